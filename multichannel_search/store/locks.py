"""Locks between processes, which are waited for without blocking the event loop."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from multichannel_search.core.hashing import digest
from multichannel_search.store.home import Home
from multichannel_search.store.records import Inputs, Record, Records, T

TIDYING = "gc"
_POLL_SECONDS = 0.2


@asynccontextmanager
async def holding_one(home: Home, names: Sequence[str]) -> AsyncIterator[None]:
    """Hold whichever of these locks is free first. With n names, that is a semaphore of n."""
    while True:
        for name in names:
            lock = home.lock(name)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                continue
            try:
                yield
            finally:
                lock.release()
            return
        await asyncio.sleep(_POLL_SECONDS)


def is_held(home: Home, name: str) -> bool:
    """It leaves no file behind for a lock that has never been taken."""
    return is_file_held(Path(home.lock(name).lock_file))


def is_file_held(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with FileLock(path).acquire(blocking=False):
            return False
    except Timeout:
        return True


@contextmanager
def in_use(home: Home) -> Iterator[None]:
    """Keeps `kwsb gc` from freeing what this command is about to read."""
    home.create(to_read=True)
    if home.is_read_only:
        yield
        return
    own = home.lock(f"commands/{uuid.uuid4().hex}")
    with home.lock(TIDYING):
        own.acquire()
    try:
        yield
    finally:
        Path(own.lock_file).unlink(missing_ok=True)
        own.release()


async def made_once(
    home: Home,
    records: Records[T],
    inputs: Inputs,
    make: Callable[[], Awaitable[T]],
    run_id: str,
    find: Callable[[], Record[T] | None] | None = None,
) -> Record[T]:
    """The record of these inputs. However many processes ask, only one pays to make it.

    `find` is for records that may stand under another key than their own.
    """
    key = digest(inputs)
    async with holding_one(home, [work_lock(key)]):
        found = find() if find else records.get(key)
        return found or records.put(inputs, await make(), run_id)


def work_lock(key: str) -> str:
    return f"work/{key}"


def recording_lock(inputs: Inputs) -> str:
    """Held while any repeat with these inputs is being recorded."""
    return f"recordings/{digest(inputs)}"
