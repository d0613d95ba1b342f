"""An external agent's attempt, kept call by call, and stored as a rollout when it ends."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count

from filelock import Timeout
from pydantic import ValidationError

from multichannel_search.agents.attempt import Attempt
from multichannel_search.agents.named import NamedAgent
from multichannel_search.core.errors import InputError
from multichannel_search.core.writing import write_atomically
from multichannel_search.models.conversation import Turn
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.keys import Slot
from multichannel_search.store.locks import recording_lock
from multichannel_search.tasks.task import Task

RUN_ID = "external"
"""Stands where a rollout of our own names its Dagster run."""
# A client that restarts its server may start the new one before the old one has gone.
_HANDOVER_SECONDS = 3.0


class Recording:
    def __init__(self, bench: Bench, slot: Slot) -> None:
        self.repeat = slot.repeat
        self._bench = bench
        self._inputs = slot.inputs
        self._journal = bench.store.journal(slot.key)

    def earlier_turns(self) -> list[Turn]:
        try:
            lines = self._journal.read_bytes().splitlines()
            return [Turn.model_validate_json(line) for line in lines]
        except FileNotFoundError:
            return []
        except ValidationError:
            raise InputError(
                f"{self._journal}: damaged. Remove it to begin this attempt again."
            ) from None

    def keep(self, attempt: Attempt) -> None:
        if attempt.outcome is None:
            lines = (f"{turn.model_dump_json()}\n" for turn in attempt.turns)
            write_atomically(self._journal, "".join(lines))
            return
        record = self._bench.store.rollouts.put(self._inputs, attempt.rollout(), RUN_ID)
        self._bench.replays.note(record, self._inputs["world"])
        self._journal.unlink(missing_ok=True)


@contextmanager
def recording(bench: Bench, task: Task, name: str) -> Iterator[Recording]:
    """Of the first repeat that has no rollout yet. So none is ever replaced or skipped."""
    agent = _enrolled(bench, name)
    with ExitStack() as stack:
        try:
            lock = bench.home.lock(recording_lock(bench.slot(agent, task, 0).shared))
            stack.enter_context(lock.acquire(timeout=_HANDOVER_SECONDS))
        except Timeout:
            raise InputError(
                f"Another `kwsb mcp` is recording {task.id} as {name}. Stop that one first."
            ) from None
        slots = (bench.slot(agent, task, repeat) for repeat in count())
        yield Recording(bench, next(s for s in slots if not bench.rollout(s).current))


def _enrolled(bench: Bench, name: str) -> NamedAgent:
    """From now on this home takes the name for an external agent's, and calls no model for it."""
    home, settings = bench.home, bench.settings
    home.create()
    agent = settings.resolver.recorded(name)
    if not (mark := home.external_mark(name)).exists():
        if name in (*settings.roster, *settings.unusable) or bench.store.last_inputs.get(name):
            raise InputError(f"--record-as: {name} is a model that kwsb runs. Choose another name.")
        write_atomically(mark, f"{name}\n")
    remembered = {"dataset": settings.dataset, "config": settings.config}
    home.remember(lambda memory: memory.model_copy(update=remembered))
    return agent
