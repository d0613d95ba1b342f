"""The store's records, by kind, and the notes that are kept beside them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import RootModel

from multichannel_search.agents.rollout import Rollout
from multichannel_search.core.hashing import digest
from multichannel_search.core.writing import write_atomically
from multichannel_search.scoring.corrections import Corrections
from multichannel_search.scoring.grade import Grade
from multichannel_search.store.home import Home, file_name
from multichannel_search.store.records import DamagedRecordError, Record, Records
from multichannel_search.tasks.task import Task

Spec = RootModel[dict[str, Any]]


class Notes:
    """Small facts by name. Nothing paid for depends on them, so a damaged one is just absent."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, name: str) -> Any:
        try:
            return json.loads(self._path(name).read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def set(self, name: str, value: Any) -> None:
        if value is None:
            self._path(name).unlink(missing_ok=True)
        elif value != self.get(name):
            write_atomically(self._path(name), json.dumps(value))

    def _path(self, name: str) -> Path:
        return self._folder / f"{file_name(name)}.json"


class Store:
    def __init__(self, home: Home) -> None:
        self._folder = home.store
        self.specs = Records(home.store / "specs", Spec)
        self.rollouts = Records(home.store / "rollouts", Rollout)
        self.grades = Records(home.store / "grades", Grade)
        self.corrections = Records(home.store / "corrections", Corrections)
        self.failures = Notes(home.store / "failures")
        """By key: why the last attempt at a rollout or grade failed."""
        self.last_inputs = Notes(home.store / "last-inputs")
        """By model: what its last rollouts and grades were made from, to say what has changed."""

    def keep_specs(self, tasks: Iterable[Task], run_id: str) -> None:
        """So that a release can be traced to its tasks after their files have changed."""
        for task in tasks:
            if self.specs.get(digest(inputs := {"task": task.digest})) is None:
                self.specs.put(inputs, Spec(task.spec), run_id)

    def corrections_of(self, seal: str) -> Record[Corrections] | None:
        """Of the rollout with this seal. They cannot be made again, so damage raises."""
        try:
            return self.corrections.read(digest({"rollout": seal}))
        except FileNotFoundError:
            return None
        except DamagedRecordError as error:
            raise DamagedRecordError(
                f"{error} It holds corrections. Restore it, or remove it and import them again."
            ) from None

    def correct(self, seal: str, corrections: Corrections, run_id: str) -> None:
        """The caller holds the lock `corrections`. The old ones are kept for past releases."""
        old = self.corrections_of(seal)
        if old and not corrections.by_claim:
            self.corrections.set_aside(old)
        elif corrections != (old.value if old else Corrections()):
            self.corrections.put({"rollout": seal}, corrections, run_id, replacing=old)

    def receipts(self, asset: str) -> Notes:
        """By partition: the data version that Dagster last materialized, and in which run."""
        return Notes(self._folder / "receipts" / asset)

    def journal(self, key: str) -> Path:
        return self._folder / "journals" / f"{key}.jsonl"

    def agent_log(self, agent: str, task_id: str, repeat: int) -> Path:
        """The error output of an outside agent's last attempt."""
        return self._folder / "agent-logs" / file_name(agent) / f"{file_name(task_id)}.{repeat}.log"
