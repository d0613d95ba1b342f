"""An answer whose verdict is known."""

from dataclasses import dataclass
from typing import Literal

from multichannel_search.agents.rollout import Rollout
from multichannel_search.models.conversation import Reply, Turn
from multichannel_search.scoring.grade import Grade, earns_credit, is_grounded
from multichannel_search.store.records import Record
from multichannel_search.tasks.task import Claim
from multichannel_search.tools.result import Page

Axis = Literal["conveyed", "grounded"]


@dataclass(frozen=True)
class Example:
    name: str
    kind: str
    group: str
    """Examples of one group share a text or a task, so their errors are not independent."""
    claims: tuple[Claim, ...]
    target: int
    """The index of the claim that is labelled."""
    answer: str
    seen: dict[str, str]
    cited: tuple[str, ...]
    axis: Axis | None
    """What the label is about. None stands for credit, which takes both."""
    label: bool
    stored: Record[Rollout] | None = None
    """The home's rollout that it is about, if it is a user's correction."""

    def rollout(self) -> Rollout:
        """That of an agent which read these texts and gave this answer."""
        page = Page("")
        for id_, text in self.seen.items():
            page.show(id_, text, opened=True)
        return Rollout(
            system="",
            user="",
            turns=(Turn(reply=Reply(), results=(page.finish(1, 1),)), Turn(reply=Reply())),
            outcome="answered",
            output={"answer": self.answer, "citations": list(self.cited)},
        )

    def said_by(self, grade: Grade) -> bool:
        verdict = grade.verdicts[self.target]
        if self.axis == "conveyed":
            return verdict.conveyed
        return (is_grounded if self.axis else earns_credit)(verdict, grade.cited)
