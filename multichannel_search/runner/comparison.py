"""Two models under one judge, or two judges on the same rollouts."""

from collections.abc import Iterator
from dataclasses import dataclass

from multichannel_search.core.errors import KwsbError
from multichannel_search.judges.verdict import Verdict
from multichannel_search.models.spec import EXACT_JUDGE
from multichannel_search.results.result import Result
from multichannel_search.results.scores import difference, gaps, passed, score
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.reasons import EARLIER_GRADE
from multichannel_search.scoring.accuracy import estimate, kappa
from multichannel_search.scoring.intervals import Difference, Estimate, is_by_persona, share


@dataclass(frozen=True)
class Comparison(Difference):
    """Of mean reward, A minus B."""

    a: str
    b: str
    n_tasks: int
    n_personas: int
    by_persona: bool
    mean_reward_a: Estimate
    mean_reward_b: Estimate
    pass_at_1: Difference


@dataclass(frozen=True)
class ModelComparison(Comparison):
    judge: str


@dataclass(frozen=True)
class Opinion:
    credit: bool
    verdict: Verdict


@dataclass(frozen=True)
class JudgedClaim:
    model: str
    persona: str
    task_id: str
    repeat: int
    claim: int
    """Counted from 1."""
    text: str
    a: Opinion
    b: Opinion


@dataclass(frozen=True)
class JudgeComparison:
    a: str
    b: str
    n_claims: int
    agreement: Estimate | None
    """The share of claims that get credit from both or from neither. None with no claims."""
    kappa: Estimate | None
    """None if a judge gave every claim the same."""
    models: dict[str, Comparison]
    left_out: dict[str, str]
    disagreements: list[JudgedClaim]


def compare_models(bench: Bench, a: str, b: str) -> ModelComparison:
    results = {key: bench.results(bench.settings.roster[key]) for key in (a, b)}
    if problems := [why for found in results.values() if (why := why_no_score(found))]:
        raise KwsbError(" ".join(problems))
    versions = {r.judge_version for rs in results.values() for r in rs if r.judge != EXACT_JUDGE}
    if len(versions) > 1:
        raise KwsbError(f"Some rollouts were {EARLIER_GRADE}. `kwsb run` regrades them for free.")
    found = compared(a, b, results[a], results[b])
    return ModelComparison(**vars(found), judge=bench.judge_key)


def compare_judges(a: Bench, b: Bench) -> JudgeComparison:
    """The benches differ only in their judge. Claims are as judged, and scores as corrected."""
    names = a.settings.judge.key, b.settings.judge.key
    models, left_out = {}, dict(a.settings.unusable)
    claims: list[JudgedClaim] = []
    for agent in a.settings.chosen:
        first, second = a.results(agent), b.results(agent)
        if why := why_no_score(first) or why_no_score(second):
            left_out[agent.key] = why
            continue
        models[agent.key] = compared(*names, first, second)
        # No output, or a typed one, reaches neither judge, and would only flatter their agreement.
        pairs = [
            pair
            for pair in zip(first, second, strict=True)
            if pair[0].outcome == "answered" and pair[0].judge != EXACT_JUDGE
        ]
        claims += [claim for pair in pairs for claim in _claims(a, *pair)]
    if not models:
        raise KwsbError(f"No model is graded by both judges. {' '.join(left_out.values())}")
    credits = _credits(claims)
    return JudgeComparison(
        *names,
        n_claims=len(claims),
        agreement=share([(cluster, x == y) for cluster, x, y in credits]) if claims else None,
        kappa=_kappa(credits),
        models=models,
        left_out=left_out,
        disagreements=[claim for claim in claims if claim.a.credit != claim.b.credit],
    )


def why_no_score(results: list[Result]) -> str:
    model, judge, missing = results[0].model, results[0].judge, gaps(results)
    return missing and (
        f"{model} has no score under {judge}: {missing}. "
        f"See `kwsb run --models {model}{f' --judge {judge}' * (judge != EXACT_JUDGE)}`."
    )


def compared(a: str, b: str, first: list[Result], second: list[Result]) -> Comparison:
    personas = {result.task_id: result.persona for result in first}
    return Comparison(
        **vars(difference(first, second)),
        a=a,
        b=b,
        n_tasks=len(personas),
        n_personas=len(set(personas.values())),
        by_persona=is_by_persona(list(personas.values())),
        mean_reward_a=score(first),
        mean_reward_b=score(second),
        pass_at_1=difference(first, second, passed),
    )


def _claims(bench: Bench, first: Result, second: Result) -> Iterator[JudgedClaim]:
    grades = [bench.store.grades.read(r.grade.key).value for r in (first, second) if r.grade]
    for index, claim in enumerate(grades[0].claims):
        a, b = (Opinion(g.earned[index] == 1, g.verdicts[index]) for g in grades)
        yield JudgedClaim(
            first.model, first.persona, first.task_id, first.repeat, index + 1, claim.text, a, b
        )


def _credits(claims: list[JudgedClaim]) -> list[tuple[str, bool, bool]]:
    """Each claim's cluster, which is its persona or with few of those its task, and its credits."""
    by_persona = is_by_persona([claim.persona for claim in claims])
    return [(c.persona if by_persona else c.task_id, c.a.credit, c.b.credit) for c in claims]


def _kappa(credits: list[tuple[str, bool, bool]]) -> Estimate | None:
    found = estimate(kappa, credits) if len({b for _, _, b in credits}) > 1 else None
    return Estimate(*found) if found else None
