"""Noticing that the clock was set forward, so that a wrong date deletes nobody's data."""

from collections import deque

_TRUSTED_AFTER_SECONDS = 86_400


class ClockJumps:
    def __init__(self) -> None:
        self._offsets: deque[tuple[float, float]] = deque()

    def recent_gain(self, wall: float, monotonic: float) -> float:
        """How many seconds the wall clock has jumped ahead within the last day."""
        self._offsets.append((monotonic, wall - monotonic))
        while self._offsets[0][0] < monotonic - _TRUSTED_AFTER_SECONDS:
            self._offsets.popleft()
        return wall - monotonic - min(offset for _, offset in self._offsets)
