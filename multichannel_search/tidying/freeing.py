"""Freeing space in a home, once nothing else is at work in it."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from multichannel_search.core.errors import InputError, KwsbError
from multichannel_search.core.writing import scratch_beside
from multichannel_search.store.home import Home
from multichannel_search.store.locks import TIDYING
from multichannel_search.tidying.holdings import FREE, holding, holdings, is_busy
from multichannel_search.tidying.paid import Paid, paid_files


@dataclass(frozen=True)
class Line:
    what: str
    files: int
    bytes: int
    freed_files: int
    freed_bytes: int


@dataclass(frozen=True)
class Report:
    """In a dry run, what is freed is what would be."""

    holds: list[Line]
    freed_bytes: int
    is_busy: bool


def free_space(home: Home, paid: Sequence[Paid], dry_run: bool) -> Report:
    if not any((home.path / name).exists() for name in ("home.json", "store", "locks")):
        raise InputError(f"{home.path}: there is no home here. Set KWSB_HOME.")
    home.recall()  # It refuses a home of a newer format, whose files we would not know.
    if not dry_run:
        home.create()
    with nullcontext() if dry_run else home.lock(TIDYING):
        held = holdings(home)
        if (busy := not home.is_read_only and is_busy(held)) and paid:
            raise KwsbError(
                "A run is at work in this home, so nothing was deleted. Try again later."
            )
        going = {path for each in held if each.what in FREE and not busy for path in each.files}
        going.update(path for kind in paid for path in paid_files(home, kind))
        parts = [
            (each, holding(each.what, filter(going.__contains__, each.files))) for each in held
        ]
        if not dry_run:
            _remove(home, [path for _, part in parts for path in part.files])
    lines = [Line(a.what, len(a.files), a.size, len(b.files), b.size) for a, b in parts]
    return Report(lines, sum(line.freed_bytes for line in lines), busy)


def _remove(home: Home, files: list[Path]) -> None:
    datasets = home.path / "cache/datasets"
    # A bundled dataset counts as built while its folder is there, so that goes in one step.
    for name in {p.relative_to(datasets).parts[0] for p in files if p.is_relative_to(datasets)}:
        with scratch_beside(datasets / name) as scratch:
            (datasets / name).rename(scratch)
    for path in files:
        path.unlink(missing_ok=True)
    for folder in sorted({p for path in files for p in path.parents}, reverse=True):
        if home.path in folder.parents and folder != home.path / "locks":
            with suppress(OSError):  # It is not empty.
                folder.rmdir()
