"""A dataset and a store under one set of settings: what is owed, and what is known of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from multichannel_search.agents.named import NamedAgent
from multichannel_search.agents.rollout import Rollout
from multichannel_search.core.hashing import digest
from multichannel_search.datasets.dataset import Dataset
from multichannel_search.judges.named import EXACTLY, NamedJudge, judge_version
from multichannel_search.models.spec import EXACT_JUDGE
from multichannel_search.results.derive import derived_fields
from multichannel_search.results.result import Link, Result
from multichannel_search.retrievers.retriever import Retriever
from multichannel_search.runner import keys
from multichannel_search.runner.keys import Slot
from multichannel_search.runner.replay import Found, Outdated, Replays
from multichannel_search.runner.sources import open_dataset
from multichannel_search.scoring.grade import Grade
from multichannel_search.settings.settings import Settings
from multichannel_search.store.records import Inputs, Record
from multichannel_search.store.store import Store
from multichannel_search.tasks.task import Task
from multichannel_search.tools.toolbox import Toolbox


class Bench:
    """Making one is cheap. The dataset is fetched, and each world built, when first needed."""

    def __init__(
        self, settings: Settings, dataset: Dataset | None = None, refresh: bool = False
    ) -> None:
        self.settings = settings
        self.home = settings.home
        self.home.create(to_read=True)
        self.store = Store(self.home)
        self.replays = Replays(self.store.rollouts, self.home.cache)
        self._dataset = dataset
        self._refresh = refresh
        self._shared_inputs: dict[tuple[str, str], Inputs] = {}

    @cached_property
    def dataset(self) -> Dataset:
        return self._dataset or open_dataset(self.settings.dataset, self.home.cache, self._refresh)

    @cached_property
    def tasks(self) -> list[Task]:
        """The named tasks, else the slate."""
        return self.dataset.select(self.settings.flags.tasks)

    @property
    def whole(self) -> "Bench":
        """The same, for the whole roster and the whole slate."""
        flags = self.settings.flags.model_copy(update={"models": (), "tasks": ()})
        return Bench(replace(self.settings, flags=flags), self.dataset)

    @property
    def needs_judge(self) -> bool:
        """False if every task has a typed answer. No judge is then called, proved or pinned."""
        return not all(task.fields for task in self.tasks)

    @property
    def judge_key(self) -> str:
        """Whom cards name as the slate's judge."""
        is_typed = all(task.fields for task in self.dataset.tasks)
        return EXACT_JUDGE if is_typed else self.settings.judge.key

    def judge_of(self, task: Task) -> NamedJudge:
        return EXACTLY if task.fields else self.settings.judge

    def slots(self, agent: NamedAgent, tasks: Sequence[Task] | None = None) -> Iterator[Slot]:
        for task in self.tasks if tasks is None else tasks:
            for repeat in range(self.settings.repeats):
                yield self.slot(agent, task, repeat)

    def slot(self, agent: NamedAgent, task: Task, repeat: int) -> Slot:
        if (name := (agent.key, task.id)) not in self._shared_inputs:
            world = self.dataset.worlds[task.persona]
            tools = Toolbox.for_task(task, world).specs
            self._shared_inputs[name] = keys.rollout_inputs(agent, task, world.info.digest, tools)
        return Slot(agent, task, repeat, self._shared_inputs[name])

    def toolbox(self, slot: Slot, retriever: Retriever | None = None) -> Toolbox:
        task, descriptions = slot.task, slot.agent.variant.tool_descriptions
        world = self.dataset.worlds[task.persona]
        return Toolbox.for_task(task, world, retriever, descriptions)

    def rollout(self, slot: Slot) -> Found:
        """Not always the one under the slot's key: that may be outdated, and another may stand."""
        return self.replays.find(slot, lambda: self.toolbox(slot))

    def outdated(self, task: Task, result: Result) -> Outdated | None:
        """For a result that has no trace, one that an upgrade has outdated."""
        if result.trace:
            return None
        agent = self.settings.roster[result.model]
        return self.rollout(self.slot(agent, task, result.repeat)).outdated

    def grade_inputs(self, task: Task, rollout: Record[Rollout]) -> Inputs:
        return keys.grade_inputs(self.judge_of(task), task.claims, rollout)

    def grade(self, task: Task, rollout: Record[Rollout]) -> Record[Grade] | None:
        """The judge's, without corrections. An earlier version's stands in for a free judge."""
        inputs = self.grade_inputs(task, rollout)
        wanted = (inputs | identity for identity in ({}, *self.judge_of(task).earlier))
        return next(filter(None, (self.store.grades.get(digest(each)) for each in wanted)), None)

    def results(self, agent: NamedAgent, tasks: Sequence[Task] | None = None) -> list[Result]:
        """Under today's keys, so nothing out of date is ever among them."""
        return [self.result(slot) for slot in self.slots(agent, tasks)]

    def whole_slate(self, agent: NamedAgent, known: list[Result]) -> list[Result]:
        """`known` holds the results of `tasks`, which may be just a part of it."""
        return self.results(agent, self.dataset.tasks) if self.settings.flags.tasks else known

    def result(self, slot: Slot) -> Result:
        task, judge = slot.task, self.judge_of(slot.task)
        rollout = self.rollout(slot).current
        last_key = digest(self.grade_inputs(task, rollout)) if rollout else slot.key
        grade = self.grade(task, rollout) if rollout else None
        fixes = self.store.corrections_of(rollout.digest) if rollout and grade else None
        error = None if grade else self.store.failures.get(last_key)
        row = derived_fields(
            task,
            rollout.value if rollout else None,
            grade.value if grade else None,
            fixes.value if fixes else None,
        )
        row |= {
            "model": slot.agent.key,
            "repeat": slot.repeat,
            "judge": judge.key,
            "world_digest": (rollout or slot).inputs["world"],
            "task_version": f"t{digest(task.digest, slot.inputs['world'])[:16]}",
            "error": error,
        }
        if rollout is None:
            return Result(**row, status="agent_error" if error else "not_run")
        row |= {"trace": _link(rollout), "cost": slot.agent.cost(rollout.value)}
        row["agent_version"] = rollout.inputs.get("version")
        if grade is None:
            return Result(**row, status="judge_error" if error else "not_graded")
        return Result(
            **row,
            status="graded",
            judge_cost=judge.cost_of(grade.value.usages),
            grade=_link(grade),
            corrections=_link(fixes) if fixes else None,
            judge_version=judge_version(grade.inputs),
            has_earlier_grade=grade.key != last_key or None,
        )


def _link(record: Record[Any]) -> Link:
    return Link(key=record.key, digest=record.digest, run_id=record.run_id)
