"""Which stored rollouts still stand after an upgrade: those whose calls give the same results."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from multichannel_search.agents.rollout import Rollout
from multichannel_search.core.hashing import digest, file_digest
from multichannel_search.runner.keys import Slot
from multichannel_search.store.records import Inputs, Record, Records
from multichannel_search.store.store import Notes
from multichannel_search.tools.toolbox import WRITE_OUTPUT, Toolbox


@dataclass(frozen=True)
class Outdated:
    record: Record[Rollout]
    tool: str
    """The first whose result, as the agent saw it, is no longer given."""

    @property
    def why(self) -> str:
        return f"saw a result of {self.tool} that has since changed"


@dataclass(frozen=True)
class Found:
    """What the store holds for one rollout that is owed."""

    current: Record[Rollout] | None = None
    outdated: Outdated | None = None


def changed_tool(rollout: Rollout, toolbox: Toolbox, has_own_search: bool = False) -> str:
    """Makes the rollout's calls again. Names the first tool that answers otherwise, if any does.

    A user's retriever is not asked again: it may cost money, and its identity is in the key.
    """
    for turn in rollout.turns:
        # A turn that was refused has calls, but none was run.
        for call, then in zip(turn.reply.tool_calls, turn.results, strict=False):
            is_kept = has_own_search and call.name.endswith("__search")
            now = toolbox.shown(then) if is_kept else toolbox.call(call.name, call.arguments)
            # Nobody saw the last turn's results, but they decide whether there is an output.
            matters = turn is not rollout.turns[-1] or call.name == WRITE_OUTPUT
            if matters and (now.text, now.is_error) != (then.text, then.is_error):
                return call.name if call.name in {s.name for s in toolbox.specs} else "a tool"
    return ""


@cache
def code_digest() -> str:
    """Of all the code that a tool's result passes through, so that no change of it is missed."""
    library = Path(__file__).parents[1]
    folders = (library / name for name in ("core", "retrievers", "tasks", "tools", "worlds"))
    files = [path for folder in folders for path in sorted(folder.glob("*.*"))]
    return digest([file_digest(path) for path in files])


def notes_folder(cache_folder: Path) -> Path:
    """Of this version of the code."""
    return cache_folder / "replays" / code_digest()[:16]


class Replays:
    """Finds current rollouts. Each is replayed once for each version of the code, at no charge."""

    def __init__(self, rollouts: Records[Rollout], cache_folder: Path) -> None:
        self._rollouts = rollouts
        self._folder = notes_folder(cache_folder)

    def find(self, slot: Slot, toolbox: Callable[[], Toolbox]) -> Found:
        agent, world, outdated = slot.agent, slot.inputs["world"], None
        for record in self._candidates(slot.inputs):
            is_own = record.inputs["world"] == world
            if is_own and not agent.can_run:  # We cannot run it again, so new tools keep it.
                self.note(record, world)
                return Found(record)
            if (tool := self.changed_in(record, world, toolbox)) == "":
                return Found(record)
            if tool and not outdated:
                outdated = Outdated(record, tool)
        return Found(outdated=outdated)

    def changed_in(
        self, record: Record[Rollout], world: str, toolbox: Callable[[], Toolbox]
    ) -> str | None:
        """The first tool that answers otherwise in this world, or "" if none does. None if the
        world is not the rollout's own as read today, but an edited one."""
        changes = self._changes(record)
        if world not in changes:
            # If this code has served it in another world, the dataset was edited, and that
            # is no fix of ours. To keep just the rollouts that missed the edit would be biased.
            if record.inputs["world"] != world and "" in changes.values():
                return None
            has_own_search = "search" in record.inputs.get("variant", {})
            changes[world] = changed_tool(record.value, toolbox(), has_own_search)
            self.note(record, world, changes[world])
        return changes[world]

    def note(self, record: Record[Rollout], world: str, changed: str = "") -> None:
        """A lost note costs only a replay, so it is written without a wait for the disk."""
        known = self._changes(record)
        if known.get(world) != changed:
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                (self._folder / record.digest).write_text(json.dumps(known | {world: changed}))

    def _changes(self, record: Record[Rollout]) -> dict[str, str]:
        """For each world that this code has tried it in, the tool that answered otherwise."""
        try:
            return dict(json.loads((self._folder / record.digest).read_bytes()))
        except (OSError, ValueError):
            return {}

    def _candidates(self, inputs: Inputs) -> Iterator[Record[Rollout]]:
        """The rollout of these inputs, and then, newest first, those that differ only in world."""
        if own := self._rollouts.get(digest(inputs)):
            yield own
        worlds = set(self._earlier_worlds.get(inputs["prompt"], ())) - {inputs["world"]}
        others = (self._rollouts.get(digest(inputs | {"world": world})) for world in sorted(worlds))
        yield from sorted(filter(None, others), key=lambda record: record.created, reverse=True)

    @cached_property
    def _earlier_worlds(self) -> dict[str, list[str]]:
        """By prompt, the worlds that it had been asked in when this code first met the store."""
        notes = Notes(self._folder)
        if (found := notes.get("worlds")) is None:
            worlds = defaultdict(set)
            for record in self._rollouts:
                worlds[record.inputs["prompt"]].add(record.inputs["world"])
            found = {prompt: sorted(each) for prompt, each in worlds.items()}
            with suppress(OSError):
                notes.set("worlds", found)
        return dict(found)
