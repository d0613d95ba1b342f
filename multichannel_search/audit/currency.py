"""What a release was made from, beside what today's dataset and settings would make it from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from multichannel_search.core.errors import listing
from multichannel_search.core.hashing import digest
from multichannel_search.publishing.manifest import GradedSlate, Input
from multichannel_search.results.result import Result
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.reasons import what_is_owed

Stale = list[tuple[Result, Result]]
"""Published results, each with the one that stands in its place today."""


@dataclass(frozen=True)
class Currency:
    dataset: list[Input]
    models: dict[str, list[Input]]

    @property
    def inputs(self) -> list[Input]:
        return [*self.dataset, *(each for its in self.models.values() for each in its)]


def currency(graded: GradedSlate, today: Bench, models: Sequence[str]) -> Currency:
    roster = today.settings.roster
    now = {key: today.results(roster[key]) for key in models if key in roster}
    stale = {key: list(_stale(graded.results[key], now[key], today)) for key in now}
    gone = {key: [Input(f"{key} is no longer on the roster", key, None)] for key in models}
    return Currency(
        list(_dataset(graded, today, [then for its in stale.values() for then, _ in its])),
        gone | {key: list(_model(graded.results[key], now[key], stale[key], today)) for key in now},
    )


def _dataset(graded: GradedSlate, today: Bench, stale: list[Result]) -> Iterator[Input]:
    dataset = today.dataset
    for what, then, now in (
        # A folder's revision moves with every byte, so its tasks and worlds speak for it.
        ("the dataset's revision", graded.revision, dataset.location.revision or graded.revision),
        ("the judge", graded.judge, today.judge_key),
        ("the number of repeats", graded.repeats, today.settings.repeats),
    ):
        yield Input(f"{what} was {then}, and is now {now}", then, now)
    results = next(iter(graded.results.values()))
    worlds = {task.persona: dataset.worlds[task.persona].info.digest for task in dataset.tasks}
    # A world that an upgrade reads otherwise is no fault, while its rollouts replay alike.
    made_in = {result.persona: worlds.get(result.persona, "") for result in results}
    made_in |= {r.persona: r.world_digest for r in stale if r.world_digest != made_in[r.persona]}
    tasks = {task.id: task.digest for task in dataset.tasks}
    for kind, old, new in (
        ("task", {result.task_id: result.task_digest for result in results}, tasks),
        ("world", made_in, worlds),
    ):
        for name in sorted(old | new):
            change = "is new" if name not in old else "has changed" if name in new else "is gone"
            yield Input(f"the {kind} {name} {change}", old.get(name), new.get(name))


def _model(
    published: Sequence[Result], now: list[Result], stale: Stale, today: Bench
) -> Iterator[Input]:
    model = published[0].model
    if stale:
        tasks = listing(dict.fromkeys(then.task_id for then, _ in stale), 3)
        owed = what_is_owed(today, today.settings.roster[model], now) or "others have replaced them"
        grades = [digest([result.grade for result in side]) for side in zip(*stale, strict=True)]
        yield Input(f"the results of {model} on {tasks} are not current ({owed})", *grades)
        return
    pairs = [(a, b) for a, b in zip(published, now, strict=False) if a.trace == b.trace]
    fixed = [a.task_id for a, b in pairs if b.grade and a.corrections != b.corrections]
    change = f"the corrections of {model} on {listing(dict.fromkeys(fixed), 3)} have changed"
    yield Input(f"{change}; `kwsb run` publishes them for free", [], fixed)
    same = [(a.cost, b.cost) for a, b in pairs]
    change = f"the price of {model} has changed; `kwsb run` publishes it for free"
    yield Input(change, digest([then for then, _ in same]), digest([cost for _, cost in same]))


def _stale(
    published: Sequence[Result], now: list[Result], today: Bench
) -> Iterator[tuple[Result, Result]]:
    """Those for which today's settings lead to another trace or grade, or to none."""
    slots = today.slots(today.settings.roster[published[0].model])
    places = {(r.task_id, r.repeat): (slot, r) for slot, r in zip(slots, now, strict=True)}
    for then in published:
        trace, grade = then.trace, then.grade
        if not ((place := places.get((then.task_id, then.repeat))) and trace and grade):
            continue
        slot, result = place
        if result.trace == trace and result.grade == grade:
            continue
        current = today.rollout(slot).current
        if current and current.digest == trace.digest:
            if digest(today.grade_inputs(slot.task, current)) != grade.key:
                yield then, result
        # Otherwise it is lost, or edited.
        elif slot.key != trace.key or today.store.rollouts.find(trace.key, trace.digest):
            yield then, result
