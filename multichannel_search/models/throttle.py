"""Concurrency that adapts to rate limits: halved at each, and regained slowly, as TCP does."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Throttle:
    def __init__(self) -> None:
        self._limit = math.inf
        self._in_flight = 0
        self._room = asyncio.Condition()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[int]:
        """Waits for room. Gives the number of requests in flight, this one included."""
        async with self._room:
            await self._room.wait_for(lambda: self._in_flight + 1 <= self._limit)
            self._in_flight += 1
        try:
            yield self._in_flight
        finally:
            async with self._room:
                self._in_flight -= 1
                self._room.notify(2)  # One for this place, and one in case the limit has grown.

    def widen(self) -> None:
        """By about one for each full round of successes."""
        self._limit += 1 / self._limit

    def narrow(self, width: int) -> bool:
        """`width` is the refused request's, so a burst of refusals halves the limit just once.

        Returns whether that request had company, and so might succeed with less.
        """
        self._limit = min(self._limit, max(1, width / 2))
        return width > 1
