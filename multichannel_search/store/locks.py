"""Waiting for a lock between processes without blocking the event loop."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from filelock import Timeout

from multichannel_search.store.home import Home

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
    try:
        with home.lock(name).acquire(blocking=False):
            return False
    except Timeout:
        return True
