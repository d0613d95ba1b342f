"""Artifacts as the viewer shows them, each with links to its attachments and its thread."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from math import inf

from multichannel_search.tools.display import header
from multichannel_search.viewer.summary import Document
from multichannel_search.worlds.artifact import Artifact
from multichannel_search.worlds.world import World

NEIGHBOURS = 15
"""Of a long thread, this many messages on either side are listed, and its first."""

_WHOLE = 10**9
_PREVIEW = 240
_LONGEST_NAME = 128


def artifact_path(id_: str) -> str:
    """The id's bytes in hex, which a page can work out, cut to fit a file system's names."""
    digits = id_.encode().hex()
    return "/".join(digits[n : n + _LONGEST_NAME] for n in range(0, len(digits), _LONGEST_NAME))


def id_at(path: str) -> str | None:
    try:
        return bytes.fromhex(path.replace("/", "")).decode()
    except ValueError:
        return None


def in_order(world: World, ids: Iterable[str]) -> list[Artifact]:
    """Oldest first, and those with no date last."""

    def place(artifact: Artifact) -> tuple[float, bool]:
        time = _time(world, artifact)
        return datetime.fromisoformat(time).timestamp() if time else inf, bool(artifact.parent)

    return sorted(filter(None, map(world.get, ids)), key=place)


def brief(world: World, artifact: Artifact) -> Document:
    """Enough for a link."""
    return {
        "id": artifact.id,
        "surface": artifact.surface,
        "time": _time(world, artifact),
        "title": artifact.title,
        "sender": artifact.sender,
        "place": artifact.place,
    }


def artifact_document(world: World, artifact: Artifact) -> Document:
    thread, size = _thread(world, artifact)
    carrier = world.get(artifact.parent) if artifact.parent else None
    return brief(world, artifact) | {
        "header": header(artifact, world, longest=_WHOLE),
        "body": artifact.body,
        "unreadable": artifact.unreadable,
        "attachments": [brief(world, each) for each in world.attachments(artifact)],
        "carrier": carrier and brief(world, carrier),
        "thread": [brief(world, each) | {"preview": _preview(each.body)} for each in thread],
        "thread_size": size,
    }


def reachable(world: World, ids: Iterable[str]) -> Iterator[str]:
    """These, and every artifact that links lead to from them."""
    waiting, seen, threads = list(ids), set(), set()
    while waiting:
        if (id_ := waiting.pop()) in seen or (artifact := world.get(id_)) is None:
            continue
        seen.add(id_)
        yield id_
        waiting += [artifact.parent, *(each.id for each in world.attachments(artifact))]
        if artifact.thread and artifact.thread not in threads:
            threads.add(artifact.thread)
            waiting += [other for other, *_ in world.thread_sizes(artifact)]


def _thread(world: World, artifact: Artifact) -> tuple[list[Artifact], int]:
    ids = [id_ for id_, *_ in world.thread_sizes(artifact)] if artifact.thread else []
    if len(ids) < 2:
        return [], 0
    place = ids.index(artifact.id)
    near = dict.fromkeys([ids[0], *ids[max(0, place - NEIGHBOURS) : place + NEIGHBOURS + 1]])
    return list(filter(None, map(world.get, near))), len(ids)


def _preview(body: str) -> str:
    text = " ".join(body[: 2 * _PREVIEW].split())
    return text if len(text) <= _PREVIEW else f"{text[:_PREVIEW]}…"


def _time(world: World, artifact: Artifact) -> str:
    """An attachment is dated by the message that carries it."""
    carrier = world.get(artifact.parent) if artifact.parent else None
    return artifact.time or (carrier.time if carrier else "")
