"""A home's verdicts, as a person reviews them."""

import asyncio
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from multichannel_search.agents.rollout import Rollout
from multichannel_search.calibration.example import Axis, Example
from multichannel_search.core.errors import InputError
from multichannel_search.core.hashing import digest
from multichannel_search.judges.rules.judge import RulesJudge
from multichannel_search.models.spec import RULES_JUDGE
from multichannel_search.results.result import Result
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.keys import prompt_digest
from multichannel_search.scoring.corrections import Correction
from multichannel_search.scoring.grade import Grade, case_for, grade
from multichannel_search.store.records import Record
from multichannel_search.tasks.task import Claim, Task

AXES: tuple[Axis, ...] = ("conveyed", "grounded")


@dataclass(frozen=True)
class Item:
    """One claim of one answer."""

    model: str
    task: Task
    rollout: Record[Rollout]
    index: int
    correction: Correction | None
    result: Result | None
    """None if the rollout no longer counts towards a score."""

    @property
    def repeat(self) -> int:
        return int(self.rollout.inputs["repeat"])

    @property
    def claim(self) -> Claim:
        return self.task.claims[self.index]

    @property
    def id(self) -> str:
        """It starts with a letter, or a spreadsheet might take it for a number."""
        return f"v{digest(self.rollout.digest, self.claim)[:15]}"

    @property
    def name(self) -> str:
        return f"{self.model}, {self.task.id} #{self.repeat}, claim {self.index + 1}"


def items(bench: Bench) -> Iterator[Item]:
    """Of the answers that reach a judge, graded or not. Typed ones are graded by code."""
    tasks = {task.id: task for task in bench.tasks if not task.fields}
    for agent in bench.settings.chosen:
        for result in bench.results(agent, list(tasks.values())):
            if result.trace and result.outcome == "answered":
                rollout = bench.store.rollouts.read(result.trace.key, result.trace.digest)
                yield from _claims(bench, agent.key, tasks[result.task_id], rollout, result)


def earlier_items(bench: Bench, seals: Container[str] | None = None) -> Iterator[Item]:
    """Of every stored answer to these tasks, or those with these seals, whoever gave it."""
    tasks = {prompt_digest(task): task for task in bench.tasks if not task.fields}
    for rollout in bench.store.rollouts.ever_stored():
        inputs = rollout.inputs
        if (task := tasks.get(inputs["prompt"])) and (seals is None or rollout.digest in seals):
            name = inputs.get("agent") or inputs.get("external") or inputs["model"]["id"]
            yield from _claims(
                bench, f"{name} {inputs.get('version', '')}".strip(), task, rollout, None
            )


def corrected_items(bench: Bench) -> list[Item]:
    """Those that count towards a score, and unless models are named, then the earlier ones."""
    found = {item.id: item for item in items(bench) if item.correction}
    seals = {record.inputs["rollout"] for record in bench.store.corrections}
    seals -= {item.rollout.digest for item in found.values()}
    if seals and not bench.settings.flags.models:
        earlier = sorted(earlier_items(bench, seals), key=lambda item: item.name)
        found |= {item.id: item for item in earlier if item.correction}
    return list(found.values())


def _claims(
    bench: Bench, model: str, task: Task, rollout: Record[Rollout], result: Result | None
) -> Iterator[Item]:
    stored = bench.store.corrections_of(rollout.digest)
    for index, claim in enumerate(task.claims):
        yield Item(model, task, rollout, index, stored.value.of(claim) if stored else None, result)


class Disputes:
    """Finds the verdicts that most need a second look. It asks no model."""

    def __init__(self, bench: Bench) -> None:
        settings = bench.settings
        self._is_by_rules = settings.judge.is_free
        self._others = {}
        for key, saved in settings.home.recall().judges.items():
            if key not in (settings.judge.key, RULES_JUDGE):
                try:
                    judge, _ = settings.resolver.judge(key, None, saved)
                except InputError:  # Its table or its module is gone, and its grades with it.
                    continue
                self._others[key] = Bench(replace(settings, judge=judge), bench.dataset)
        self._opinions: dict[tuple[str, str], dict[str, Grade]] = {}

    def of(self, item: Item, result: Result, judged: Grade) -> tuple[int, str]:
        """How soon it should be looked at, 0 being first, and why."""
        has_credit = judged.earned[item.index] == 1
        others = self._other_grades(item)
        if against := [k for k, g in others.items() if (g.earned[item.index] == 1) != has_credit]:
            return 0, f"{', '.join(against)} would {'withhold' if has_credit else 'give'} credit"
        if item.correction:
            return 2, ""
        if result.causes[item.index] in ("not_conveyed", "not_grounded") and judged.cited:
            return 1, "no credit, though the agent read the evidence or stated the claim"
        gold = set(item.task.evidence)
        if has_credit and gold and gold.isdisjoint(judged.cited):
            return 1, "credit, though no gold evidence is cited"
        return 2, ""

    def _other_grades(self, item: Item) -> dict[str, Grade]:
        if (name := (item.rollout.digest, item.task.id)) not in self._opinions:
            stored = {k: b.grade(item.task, item.rollout) for k, b in self._others.items()}
            found = {key: record.value for key, record in stored.items() if record}
            if not self._is_by_rules:
                ruling = grade(item.task.claims, item.rollout.value, RulesJudge())
                found[RULES_JUDGE] = asyncio.run(ruling)
            self._opinions[name] = found
        return self._opinions[name]


def corrected_examples(bench: Bench, axis: Axis | None) -> list[Example]:
    """One for each verdict that a user has given, whether it overturns a judge or agrees."""
    found = {
        (item.id, each): Example(
            name=item.name,
            kind=each,
            group=item.task.id,
            claims=item.task.claims,
            target=item.index,
            answer=case.answer,
            seen=case.cited,
            cited=tuple(case.cited),
            axis=each,
            label=label,
            stored=item.rollout,
        )
        for item in corrected_items(bench)
        for each in ((axis,) if axis else AXES)
        if item.correction and (label := getattr(item.correction, each)) is not None
        for case in [case_for(item.task.claims, item.rollout.value)]
    }
    if not found:
        raise InputError("This home has no such corrections. Make some with `kwsb labels`.")
    return list(found.values())
