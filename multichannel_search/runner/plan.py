"""What is out of date by our own fingerprints, why, and about what it would cost to mend."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean

from multichannel_search.agents.named import NamedAgent
from multichannel_search.core.errors import InputError
from multichannel_search.core.hashing import digest
from multichannel_search.models.conversation import Usage
from multichannel_search.models.named import Named
from multichannel_search.models.prices import total_cost
from multichannel_search.publishing.slices import K
from multichannel_search.results.result import Result, grades_digest, traces_digest
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.eligibility import graded_slate, staging
from multichannel_search.runner.keys import Slot
from multichannel_search.runner.reasons import why_owed

# A guess, used until a model has a rollout of its own: ten turns, each with 1,500 more tokens.
_GUESSED_ROLLOUT = [Usage(input_tokens=2000 + 1500 * n, output_tokens=300) for n in range(10)]
GUESSED_GRADE = [Usage(input_tokens=4000, output_tokens=500)]


@dataclass(frozen=True)
class ModelPlan:
    model: str
    rollouts: int
    grades: int
    reasons: dict[str, int]
    cost: float | None
    cost_is_guessed: bool
    is_outdated: bool
    """Also true with nothing to pay for, if Dagster has not recorded the present versions."""

    @property
    def why(self) -> str:
        return (
            ", ".join(f"{n} {reason}" for reason, n in self.reasons.items()) or "nothing to pay for"
        )


def can_publish(bench: Bench) -> bool:
    return not bench.settings.flags.tasks and len(bench.tasks) >= K


def persona_versions(bench: Bench, persona: str) -> dict[str, str]:
    world = bench.dataset.world(persona).info
    tasks = [task.digest for task in bench.dataset.tasks_of(persona)]
    return {
        "persona_db": world.digest,
        "task_specs": digest(tasks, world.digest, bench.dataset.location.revision),
    }


def model_versions(bench: Bench, results: list[Result]) -> dict[str, str]:
    versions = {"rollout_traces": traces_digest(results), "judge_grades": grades_digest(results)}
    if can_publish(bench):
        versions["published_card"] = graded_slate(bench, {results[0].model: results}).fingerprint
    return versions


def record(bench: Bench, asset: str, partition: str, version: str, run_id: str) -> None:
    bench.store.receipts(asset).set(partition, {"version": version, "run_id": run_id})


def _is_staged(bench: Bench, results: list[Result]) -> bool:
    graded = graded_slate(bench, {results[0].model: results})
    return bool((card := staging(bench).get(graded)) and not card.refusal)


def _is_recorded(bench: Bench, partition: str, versions: dict[str, str]) -> bool:
    return all(
        (bench.store.receipts(asset).get(partition) or {}).get("version") == version
        for asset, version in versions.items()
    )


def outdated_personas(bench: Bench) -> list[str]:
    """One whose DB or tasks cannot be read counts too, so that its own run says why."""

    def is_current(persona: str) -> bool:
        with suppress(InputError):
            return _is_recorded(bench, persona, persona_versions(bench, persona))
        return False

    return [persona for persona in bench.dataset.worlds if not is_current(persona)]


def plan_model(
    bench: Bench, agent: NamedAgent, results: list[Result], redo: bool = False
) -> ModelPlan:
    last = bench.store.last_inputs.get(agent.key) or {}
    pairs = list(zip(bench.slots(agent), results, strict=True))
    reasons = Counter(
        "to be made again" if redo else why_owed(bench, slot, result, last)
        for slot, result in pairs
        if result.owes_grade
    )
    rollouts, grades = sum(not r.trace for r in results), sum(r.owes_grade for r in results)
    past = [_cost(bench, *pair) for pair in pairs]
    judge = bench.settings.judge
    judged = sum(not r.grade and r.judge == judge.key for r in results)
    parts = [
        _estimate(agent, rollouts * agent.can_run, past, _GUESSED_ROLLOUT),
        _estimate(judge, judged, [r.judge_cost for r in results], GUESSED_GRADE),
    ]
    return ModelPlan(
        model=agent.key,
        rollouts=rollouts,
        grades=grades,
        reasons=dict(reasons),
        cost=total_cost(cost for cost, _ in parts),
        cost_is_guessed=any(is_guessed for _, is_guessed in parts),
        is_outdated=bool(grades)
        or not _is_recorded(bench, agent.key, model_versions(bench, results))
        or (can_publish(bench) and not _is_staged(bench, results)),
    )


def _cost(bench: Bench, slot: Slot, result: Result) -> float | None:
    """What the rollout cost, or else the one that an upgrade has outdated."""
    outdated = bench.outdated(slot.task, result)
    return slot.agent.cost(outdated.record.value) if outdated else result.cost


def _estimate(
    asked: Named, count: int, past: list[float | None], guess: list[Usage]
) -> tuple[float | None, bool]:
    """The cost of this many, and whether that is a guess."""
    if not count or asked.is_free:
        return 0.0, False
    if known := [cost for cost in past if cost]:
        return count * fmean(known), False
    each = asked.cost_of(guess)
    return (None, False) if each is None else (count * each, True)
