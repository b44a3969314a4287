"""A clock that tests can speed up, and timers by key."""

import asyncio
import time
from collections.abc import Hashable


class Clock:
    def now(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Cooldowns:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ends: dict[Hashable, float] = {}

    def __len__(self) -> int:
        return len(self._running())

    def start(self, key: Hashable, seconds: float) -> None:
        end = self._clock.now() + max(seconds, self.remaining(key))
        self._ends = self._running() | {key: end}

    def remaining(self, key: Hashable) -> float:
        return max(self._ends[key] - self._clock.now(), 0) if key in self._ends else 0

    def _running(self) -> dict[Hashable, float]:
        now = self._clock.now()
        return {key: end for key, end in self._ends.items() if end > now}
