"""Every release that a home has made. It is private: two releases together can tell too much."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from multichannel_search.agents.rollout import Rollout
from multichannel_search.core.errors import InputError, listing
from multichannel_search.core.writing import append_line
from multichannel_search.models.spec import EXACT_JUDGE
from multichannel_search.publishing.manifest import LEADERBOARD, GradedSlate, Lineage, lineages
from multichannel_search.publishing.slices import ALL
from multichannel_search.results.result import Result
from multichannel_search.store.home import Home
from multichannel_search.store.records import Record, Records

SHORT = 12
"""This many digits of a release's key name it in tables and messages."""
_RETURNS = "returns.log"


@dataclass(frozen=True)
class PastRelease:
    record: Record[Lineage]
    created: str

    @property
    def name(self) -> str:
        return self.record.key[:SHORT]

    @property
    def graded(self) -> GradedSlate:
        return self.record.value.basis

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """Its leaderboard.json, as it was published."""
        return list(json.loads(self.record.value.files[LEADERBOARD]))

    @property
    def overall(self) -> dict[str, dict[str, Any]]:
        """Each model's row for the whole slate, best first."""
        return {row["model"]: row for row in self.rows if row["slice"] == ALL}

    def results(self, model: str) -> tuple[Result, ...]:
        return self.graded.results.get(model, ())

    @property
    def judge_version(self) -> str | None:
        """None if every answer is typed, or in a release from before that was recorded."""
        results = (result for its in self.graded.results.values() for result in its)
        return next((r.judge_version for r in results if r.judge != EXACT_JUDGE), None)

    def agent_version(self, model: str, rollouts: Records[Rollout]) -> str | None:
        """Of an outside agent. An older release has it only in its rollouts."""
        first = self.results(model)[0]
        if first.agent_version or model not in self.graded.externals or not first.trace:
            return first.agent_version
        record = rollouts.find(first.trace.key, first.trace.digest)
        return record.inputs.get("version") if record else None


def note_return(home: Home, release: str) -> None:
    """For a release that is published once more. Its record knows only the first time."""
    append_line(lineages(home).folder / _RETURNS, f"{release} {time.time_ns()}")


def history(home: Home) -> list[PastRelease]:
    """Oldest first. One that was published again, after another, is there each time."""
    stored = lineages(home)
    records = {record.key: record for record in stored}
    # A record's own time is in whole seconds, so its file's settles a tie.
    events = [(r.created, stored.path(key).stat().st_mtime_ns, key) for key, r in records.items()]
    events += [event for event in _returns(home) if event[2] in records]
    return [PastRelease(records[key], created) for created, _, key in sorted(events)]


def damaged(home: Home) -> list[str]:
    """A warning for each release that cannot be read."""
    stored = lineages(home)
    paths = sorted(stored.folder.glob("??/*.json"))
    return [
        f"{path}: this release is damaged, and left out."
        for path in paths
        if not stored.get(path.stem)
    ]


def named_release(releases: list[PastRelease], name: str) -> PastRelease:
    """By the start of its key."""
    start = name.strip().lower()
    found = {
        each.record.key: each for each in releases if start and each.record.key.startswith(start)
    }
    if len(found) > 1:
        raise InputError(f"{name} could be any of {listing(e.name for e in found.values())}.")
    if not found:
        raise InputError(f"This home has no release {name!r}. `kwsb history` lists them.")
    return found.popitem()[1]


def _returns(home: Home) -> Iterator[tuple[str, int, str]]:
    with suppress(FileNotFoundError):
        for line in (lineages(home).folder / _RETURNS).read_text(errors="replace").splitlines():
            with suppress(ValueError, OverflowError):  # Torn by a kill.
                key, nanoseconds = line.split()
                created = datetime.fromtimestamp(int(nanoseconds) // 10**9, UTC)
                yield created.isoformat(timespec="seconds"), int(nanoseconds), key
