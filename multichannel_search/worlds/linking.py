"""Giving artifacts their served ids, and joining them into threads."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from multichannel_search.worlds.artifact import Artifact


@dataclass(frozen=True, slots=True)
class Draft:
    """An artifact whose references are still in its DB's own terms."""

    artifact: Artifact
    family: str
    """The table's prefix. References stay within it."""
    thread: str
    parent: str
    ts: str
    """A Slack message's time stamp, by which its replies refer to it."""


def link(drafts: list[Draft], oddities: Counter[str]) -> list[Artifact]:
    named: dict[str, Draft] = {}
    for id_, draft in zip(_served_ids([d.artifact for d in drafts]), drafts, strict=True):
        if id_ in named:
            oddities[f"{draft.artifact.source_table}: rows skipped for repeating an id"] += 1
        else:
            named[id_] = draft
    targets = _Targets(named)
    threads = _threads(named, targets, oddities)
    artifacts = []
    for id_, draft in named.items():
        artifact = replace(draft.artifact, id=id_, thread=threads[id_])
        parent = targets.find(draft, draft.parent, id_)
        if artifact.surface == "attachments":
            artifact = replace(artifact, parent=parent, thread="")
            if not parent:
                oddities[f"{artifact.source_table}: attachments that no message carries"] += 1
        elif artifact.surface == "google_docs" and parent:
            artifact = replace(artifact, title=f"Comment on {named[parent].artifact.title}")
        artifacts.append(artifact)
    return artifacts


def _served_ids(artifacts: list[Artifact]) -> list[str]:
    """An artifact's own id, with the shortest prefix that leaves no doubt."""
    own = [artifact.source_id for artifact in artifacts]
    ids = [
        f"{a.surface}:{a.source_id}" if re.fullmatch(r"-?\d+", a.source_id) else a.source_id
        for a in artifacts
    ]
    prefixes: tuple[Callable[[Artifact], str], ...] = (
        lambda a: a.surface,
        lambda a: f"slack:{a.place}" if a.surface == "slack" and a.place else a.source_table,
        lambda a: a.source_table,
    )
    for prefix in prefixes:
        # Rows that repeat an id within one table and channel are one artifact, not a collision.
        owners = {
            (id_, a.source_table, a.place if a.surface == "slack" else "")
            for id_, a in zip(ids, artifacts, strict=True)
        }
        counts = Counter(id_ for id_, _, _ in owners)
        ids = [
            f"{prefix(artifact)}:{bare}" if counts[id_] > 1 else id_
            for id_, bare, artifact in zip(ids, own, artifacts, strict=True)
        ]
    return ids


class _Targets:
    """Finds what a reference names: by id, or in Slack by time stamp, in the same channel first."""

    def __init__(self, named: dict[str, Draft]) -> None:
        self._ids: dict[tuple[str, str, str], str] = {}
        # Comments go last, since their ids may repeat those of the docs that they refer to.
        for id_, draft in sorted(named.items(), key=lambda item: bool(item[1].parent)):
            if draft.artifact.surface != "attachments":
                for name in filter(None, (draft.artifact.source_id, draft.ts)):
                    self._ids.setdefault((draft.family, _channel(draft), name), id_)
                    self._ids.setdefault((draft.family, "", name), id_)

    def find(self, draft: Draft, reference: str, own_id: str) -> str:
        found = self._ids.get((draft.family, _channel(draft), reference), "")
        return "" if found == own_id else found


def _channel(draft: Draft) -> str:
    return draft.artifact.place if draft.artifact.surface == "slack" else ""


def _threads(named: dict[str, Draft], targets: _Targets, oddities: Counter[str]) -> dict[str, str]:
    """Each artifact's thread, named by its smallest id: the DB's thread names may tell tales."""
    leader: dict[str, str] = {}

    def root(node: str) -> str:
        while (up := leader.get(node, node)) != node:
            leader[node] = leader.get(up, up)
            node = up
        return node

    def join(a: str, b: str) -> None:
        low, high = sorted((root(a), root(b)))
        leader[high] = low

    first_in: dict[tuple[str, str, str], str] = {}
    for id_, draft in named.items():
        if draft.artifact.surface == "attachments":
            continue
        if draft.thread:
            join(id_, first_in.setdefault((draft.family, _channel(draft), draft.thread), id_))
            # A Slack thread is named after its first message, which need not name it in turn.
            head = targets.find(draft, draft.thread, id_) if draft.ts else ""
            if head and named[head].thread in ("", draft.thread):
                join(id_, head)
        if parent := targets.find(draft, draft.parent, id_):
            join(id_, parent)
        elif draft.parent and not draft.thread:
            oddities[f"{draft.artifact.source_table}: replies whose parent is missing"] += 1
    return {id_: root(id_) for id_ in named}
