"""What is known about one rollout of one model."""

from collections.abc import Iterable
from typing import Any, Literal

from multichannel_search.agents.rollout import Outcome
from multichannel_search.core.frozen import Frozen
from multichannel_search.core.hashing import digest
from multichannel_search.results.diagnosis import Cause

Status = Literal["graded", "not_run", "agent_error", "not_graded", "judge_error"]
# What went wrong is mostly the provider's doing, so people are not told "agent error".
STATUS_WORDS: dict[Status, str] = {
    "graded": "graded",
    "not_run": "not run",
    "agent_error": "failed to run",
    "not_graded": "not graded",
    "judge_error": "failed to grade",
}
_INTERNAL = {"credits", "task_digest", "world_digest", "trace", "grade", "corrections"}
_INTERNAL |= {"task_version", "judge_version", "agent_version", "has_earlier_grade"}


class Link(Frozen):
    """Names a stored record exactly."""

    key: str
    digest: str
    run_id: str


class Result(Frozen):
    model: str
    task_id: str
    repeat: int
    status: Status
    reward: float | None = None
    persona: str
    shape: str | None
    difficulty: str | None
    judge: str
    outcome: Outcome | None = None
    error: str | None = None
    causes: tuple[Cause | None, ...] = ()
    """For each claim, why it was lost, or None if it earned credit. Empty unless graded."""
    evidence_recall: float | None = None
    citation_precision: float | None = None
    turns: int | None = None
    oddities: dict[str, int] = {}
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """The agent's, in US dollars."""
    judge_cost: float | None = None
    seconds: float | None = None
    """How long the agent and its tools worked."""
    missed_link: str | None = None
    missed_link_kind: str | None = None
    """Of a typed answer that lost credit, the id and kind of the first link that was not read."""
    corrected: int | None = None
    """How many of the judge's verdicts a user's corrections overturn, if any do."""
    credits: tuple[float, ...] | None = None
    """What each field of a typed answer earned."""
    task_digest: str
    world_digest: str
    trace: Link | None = None
    grade: Link | None = None
    corrections: Link | None = None
    task_version: str | None = None
    """Of the task and its world as they were when this was read."""
    judge_version: str | None = None
    agent_version: str | None = None
    """Of an outside agent."""
    has_earlier_grade: bool | None = None
    """Its grade is by an earlier version of a free judge, so the next run makes it again."""

    @property
    def owes_grade(self) -> bool:
        return not self.grade or bool(self.has_earlier_grade)

    def exported(self) -> dict[str, Any]:
        """As `kwsb results` gives it."""
        return self.model_dump(exclude=_INTERNAL)


def traces_digest(results: Iterable[Result]) -> str:
    return digest([(r.task_id, r.repeat, r.trace and r.trace.digest) for r in results])


def grades_digest(results: Iterable[Result]) -> str:
    """It covers their corrections too."""
    return digest(
        [
            (r.task_id, r.repeat, r.grade and r.grade.digest)
            + ((r.corrections.digest,) if r.corrections else ())
            for r in results
        ]
    )
