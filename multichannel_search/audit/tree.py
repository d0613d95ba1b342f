"""What an audit finds. It names tasks and personas, so it is private."""

from dataclasses import dataclass, field
from typing import Any, Literal

Fault = Literal["edited", "lost", "outdated"]


@dataclass
class Node:
    name: str
    facts: dict[str, Any] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    def add(self, name: str, **facts: Any) -> "Node":
        self.children.append(Node(name, facts))
        return self.children[-1]

    def fail(self, fault: Fault, what: str) -> None:
        self.faults.append(f"{fault}: {what}")

    @property
    def problems(self) -> list[str]:
        """Its own faults and all those below it. Each names its subject in full."""
        below = (problem for child in self.children for problem in child.problems)
        return list(dict.fromkeys([*self.faults, *below]))
