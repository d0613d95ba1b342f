"""A home's files by what they are, and which of them cost nothing to make again."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from multichannel_search.runner.replay import notes_folder
from multichannel_search.store.home import Home
from multichannel_search.store.locks import TIDYING, is_file_held

CACHES, LOCKS, SCRAPS = "caches", "stale locks", "half-written files"
FREE = (CACHES, LOCKS, SCRAPS)

# By the start of a file's path in the home. The first that fits names it.
_KINDS = {
    "store/rollouts": "rollouts",
    "store/rollouts-set-aside": "rollouts that were set aside",
    "store/journals": "unfinished rollouts",
    "store/grades": "grades",
    "store/corrections": "corrections",
    "store/corrections-set-aside": "corrections",
    "store/calibration": "calibration grades",
    "store/writer": "a writer's replies",
    "store/releases": "releases",
    "store/cards": "releases",
    "store/specs": "releases",
    "staging": "releases",
    "published": "releases",
    "selections": "selected slates",
    "dagster": "Dagster's runs and logs",
    "cache": CACHES,
    "locks": LOCKS,
}
_OTHER = "settings, ledgers and notes"


@dataclass(frozen=True)
class Holding:
    what: str
    files: list[Path]
    size: int
    """In bytes."""


def holdings(home: Home) -> list[Holding]:
    """Every file is in one of them."""
    found = defaultdict(list)
    # Without these, an edit of a dataset would pass for an upgrade, and a branch might move on.
    kept = (notes_folder(home.path / "cache"), home.path / "cache/datasets/hub")
    for path in files_in(home.path):
        parts = path.relative_to(home.path).parts
        what = _KINDS.get("/".join(parts[:2])) or _KINDS.get(parts[0], _OTHER)
        if any(map(path.is_relative_to, kept)) or parts == ("locks", f"{TIDYING}.lock"):
            what = _OTHER
        elif parts[0] != "dagster" and any(map(_is_scratch, parts)):
            what = SCRAPS
        found[what].append(path)
    order = dict.fromkeys([*_KINDS.values(), SCRAPS, _OTHER])
    return [holding(what, found[what]) for what in order if found[what]]


def holding(what: str, files: Iterable[Path]) -> Holding:
    paths, size = list(files), 0
    for path in paths:
        with suppress(FileNotFoundError):  # A run may be at work.
            size += path.lstat().st_size
    return Holding(what, paths, size)


def files_in(folder: Path) -> Iterator[Path]:
    """No link to a folder is followed, so nothing outside the home is ever among them."""
    return (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def is_busy(found: Iterable[Holding]) -> bool:
    """Whether some process holds a lock in the home."""
    files = (path for each in found if each.what in (LOCKS, CACHES) for path in each.files)
    return any(is_file_held(path) for path in files if path.suffix == ".lock")


def _is_scratch(name: str) -> bool:
    return len(name) == 37 and name.startswith(".") and name.endswith(".tmp")
