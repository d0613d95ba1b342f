"""What a rollout and a grade are made from. The digest of those inputs is the record's key.

Users have paid for what is stored under these keys, so a new input enters one only when it is set.
Nothing here reads a file or opens a world.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from multichannel_search.agents.named import NamedAgent
from multichannel_search.agents.rollout import Rollout
from multichannel_search.core.hashing import digest
from multichannel_search.judges.named import NamedJudge
from multichannel_search.store.records import Inputs, Record
from multichannel_search.tasks.task import Claim, Task
from multichannel_search.tools.result import ToolSpec


@dataclass(frozen=True)
class Slot:
    """One rollout that an agent owes."""

    agent: NamedAgent
    task: Task
    repeat: int
    shared: Inputs
    """The inputs that all repeats of the task have in common."""

    @property
    def inputs(self) -> Inputs:
        return self.shared | {"repeat": self.repeat}

    @cached_property
    def key(self) -> str:
        return digest(self.inputs)

    @property
    def name(self) -> str:
        return f"{self.task.id} #{self.repeat}"


def prompt_digest(task: Task) -> str:
    return digest(task.system, task.user)


def rollout_inputs(agent: NamedAgent, task: Task, world: str, tools: Sequence[ToolSpec]) -> Inputs:
    """`world` is the served world's digest, and `tools` are as they come, before any variant."""
    inputs = {"prompt": prompt_digest(task), "world": world}
    variant = {"variant": agent.variant.identity} if agent.variant.identity else {}
    return inputs | agent.inputs(task, tools) | agent.identity | variant


def grade_inputs(judge: NamedJudge, claims: Sequence[Claim], rollout: Record[Rollout]) -> Inputs:
    return {
        "rollout": [rollout.key, rollout.digest],
        "claims": digest(claims),
    } | judge.identity
