"""Who has to wait, and for how long."""

from collections.abc import Callable, Hashable

Clock = Callable[[], float]


class Cooldowns:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ends: dict[Hashable, float] = {}

    def __len__(self) -> int:
        return len(self._running())

    def start(self, key: Hashable, seconds: float) -> None:
        end = self._clock() + max(seconds, self.remaining(key))
        self._ends = self._running() | {key: end}

    def remaining(self, key: Hashable) -> float:
        return max(self._ends[key] - self._clock(), 0) if key in self._ends else 0

    def _running(self) -> dict[Hashable, float]:
        now = self._clock()
        return {key: end for key, end in self._ends.items() if end > now}
