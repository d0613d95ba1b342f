"""Telling when what a page shows is no longer what the home holds."""

from collections.abc import Mapping

from multichannel_search.audit.changes import inputs_stamp, stamp
from multichannel_search.core.hashing import digest
from multichannel_search.runner.bench import Bench
from multichannel_search.store.locks import is_held


def files_stamp(bench: Bench) -> str:
    """Changes with the store, the settings, the dataset's files and kwsb's own code."""
    home, config = bench.home, bench.settings.config
    places = (home.store, home.path / "home.json", *([config] if config else []))
    return digest(inputs_stamp(bench), stamp(*places))


def under_way(bench: Bench, pending: Mapping[str, list[str]]) -> list[str]:
    """Of the rollouts that are `pending`, each with its locks, those that a process is making."""
    try:
        return [name for name, its in pending.items() if any(is_held(bench.home, x) for x in its)]
    except OSError:  # The locks of a read-only home, or of another user's run, cannot be tried.
        return []
