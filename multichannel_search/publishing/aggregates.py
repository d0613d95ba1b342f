"""The published frame: one row per model and slice."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from functools import partial
from itertools import combinations
from math import floor, log10
from typing import Any

import polars as pl

from multichannel_search.core.contracts import frame_of
from multichannel_search.publishing.columns import COLUMNS, LOST
from multichannel_search.publishing.manifest import DECIMALS, GradedSlate
from multichannel_search.publishing.rules import ROWS
from multichannel_search.publishing.slices import ALL, K, Slices, safe_slices
from multichannel_search.results.diagnosis import CAUSES, Cause
from multichannel_search.results.formatting import ends
from multichannel_search.results.result import Result
from multichannel_search.results.scores import Measure, by_task, difference, passed, score
from multichannel_search.scoring.intervals import Estimate, amount, is_by_persona

Row = dict[str, Any]

_DOLLAR_DECIMALS = 6  # A cost is no score, and with three a cheap model would seem free.


def slices_of(graded: GradedSlate) -> Slices:
    labels = {
        result.task_id: {"shape": result.shape, "difficulty": result.difficulty}
        for results in graded.results.values()
        for result in results
    }
    return safe_slices(labels, graded.vocabulary)


def published_frame(graded: GradedSlate, slices: Slices, decimals: int = DECIMALS) -> pl.DataFrame:
    """Best model first. A model with a missing grade has no score, so is refused."""
    rows: list[Row] = [
        dict.fromkeys(COLUMNS)
        | {
            "model": model,
            "slice": name,
            "control": model in graded.controls,
            "external": model in graded.externals,
            "varied": graded.varied.get(model, ""),
            "judge": graded.judge,
            "slate": graded.slate,
            **_scores([result for result in results if result.task_id in tasks], decimals),
            **(_diagnosis(results, decimals) if name == ALL else {}),
        }
        for model, results in graded.results.items()
        for name, tasks in slices.items()
    ]
    return ranked(graded, rows)


def ranked(graded: GradedSlate, rows: Iterable[Row]) -> pl.DataFrame:
    """These rows, which may come from several cards, in order and with their ranks."""
    rows = [dict(row) for row in rows]
    overall = {r["model"]: (-r["mean_reward"], -r["pass_at_1"]) for r in rows if r["slice"] == ALL}
    rows.sort(key=lambda row: (overall[row["model"]], row["model"]))
    _rank(graded, [row for row in rows if row["slice"] == ALL])
    return frame_of(ROWS, rows)


def withheld(results: Sequence[Result]) -> set[str]:
    """The figures of a model's diagnosis that would speak of fewer than k tasks."""
    tasks = {r.task_id for r in results}
    with_gold = {r.task_id for r in results if r.evidence_recall is not None}
    with_citations = {r.task_id for r in results if r.citation_precision is not None}
    # Some causes arise only with gold evidence and one only without, and all add up to the loss.
    parts = (with_gold, tasks - with_gold)
    causes_are_safe = all(r.causes for r in results) and not any(0 < len(p) < K for p in parts)
    return {
        *(() if causes_are_safe else LOST),
        *(["evidence_recall"] if len(with_gold) < K else ()),
        *(["citation_precision"] if len(with_citations) < K else ()),
    }


def _rank(graded: GradedSlate, best_first: list[Row]) -> None:
    tied: list[list[str]] = [[] for _ in best_first]
    results = [graded.results[row["model"]] for row in best_first]
    for a, b in combinations(range(len(best_first)), 2):
        if not difference(results[a], results[b]).is_clear:
            tied[a].append(str(b + 1))
            tied[b].append(str(a + 1))
    for index, row in enumerate(best_first):
        row.update(rank=index + 1, tied_with=" ".join(tied[index]))


def _scores(results: Sequence[Result], decimals: int) -> Row:
    personas = {result.task_id: result.persona for result in results}
    row: Row = {
        "n_tasks": len(personas),
        "n_rollouts": len(results),
        "by_persona": is_by_persona(list(personas.values())),
        **_share("mean_reward", score(results), decimals),
        **_share("pass_at_1", score(results, passed), decimals),
        **_amount("cost_per_task", results, lambda result: result.cost, _DOLLAR_DECIMALS),
    }
    if len(results) > len(personas):
        row |= _share("pass_at_k", score(results, passed, max), decimals)
        row |= _share("pass_hat_k", score(results, passed, min), decimals)
    return row


def _diagnosis(results: Sequence[Result], decimals: int) -> Row:
    shares: dict[str, Measure] = {f"lost_{cause}": partial(_lost_to, cause) for cause in CAUSES}
    shares["evidence_recall"] = lambda result: result.evidence_recall
    shares["citation_precision"] = lambda result: result.citation_precision
    row = {
        **_amount("turns", results, lambda result: result.turns, decimals),
        **_amount("input_tokens", results, lambda result: result.input_tokens, decimals),
        **_amount("output_tokens", results, lambda result: result.output_tokens, decimals),
        **_amount("seconds", results, lambda result: result.seconds, decimals),
        "n_corrected": sum(result.corrected or 0 for result in results),
    }
    for figure in shares.keys() - withheld(results):
        row |= _share(figure, score(results, shares[figure]), decimals)
    return row


def _lost_to(cause: Cause, result: Result) -> float:
    parts = zip(result.causes, result.credits or [0] * len(result.causes), strict=True)
    return sum(1 - credit for lost_to, credit in parts if lost_to == cause) / len(result.causes)


def _share(figure: str, estimate: Estimate, decimals: int) -> Row:
    return _columns(figure, estimate.rounded(decimals))


def _amount(figure: str, results: Sequence[Result], measure: Measure, decimals: int) -> Row:
    """Nothing unless it is known for every rollout."""
    if any(measure(result) is None for result in results):
        return {}
    estimate = amount(list(by_task(results, measure).values()))
    return _columns(figure, estimate.rounded(decimals, 2 - floor(log10(estimate.ci_high or 1))))


def _columns(figure: str, estimate: Estimate) -> Row:
    return dict(zip((figure, *ends(figure)), astuple(estimate), strict=True))
