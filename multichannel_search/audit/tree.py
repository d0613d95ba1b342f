"""What an audit finds. It names tasks and personas, so it is private."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

Fault = Literal["edited", "lost", "outdated"]
CORRECTION = "correction"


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

    def summed_up(self) -> "Node":
        """With sound rollouts and files counted rather than listed, unless they were corrected."""
        facts, children = dict(self.facts), self.children
        if self.name in ("rollouts", "files"):
            runs = {link.facts.get("run") for child in children for link in child.children[:2]}
            facts |= {"count": len(children), "runs": ", ".join(sorted(filter(None, runs))) or None}
            children = [child for child in children if child.problems or child.is_corrected]
        return Node(self.name, facts, self.faults, [child.summed_up() for child in children])

    @property
    def is_corrected(self) -> bool:
        return any(child.name.startswith(CORRECTION) for child in self.children)

    @property
    def short_facts(self) -> dict[str, str]:
        """Those that are known, with each digest cut to 12 digits."""
        known = {name: str(value) for name, value in self.facts.items() if value is not None}
        return {name: re.sub(r"(\w{12})\w{52}", r"\1", text) for name, text in known.items()}

    @property
    def problems(self) -> list[str]:
        """Its own faults and all those below it. Each names its subject in full."""
        below = (problem for child in self.children for problem in child.problems)
        return list(dict.fromkeys([*self.faults, *below]))
