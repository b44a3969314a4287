"""A queue of updates for each user, so that theirs are stored in order and hold up nobody else.

Telegram acknowledges by offset, so all that follows the first unstored update stays with it.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import structlog

from adapters.channels.tasks import Tasks, wait_at_most
from adapters.channels.telegram.cooldowns import Clock
from adapters.channels.telegram.events import Event, Incoming, Moved, author_of
from adapters.channels.telegram.joining import as_one, burst_at_head, patience
from adapters.channels.telegram.reception import Reception

log = structlog.get_logger()

_LONGEST_POLL_WAIT_SECONDS = 2.0
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 8.0

_Lane = deque[tuple[int, Event]]


def growing_pauses(longest: float) -> Iterator[float]:
    pause = _FIRST_PAUSE_SECONDS
    while True:
        yield pause
        pause = min(2 * pause, longest)


class Lanes:
    """All users' queues. They hold no more than Telegram hands out at once: a hundred updates."""

    def __init__(self, reception: Reception, clock: Clock) -> None:
        self._reception, self._clock = reception, clock
        self._seen: set[int] = set()
        self._lanes: dict[int, _Lane] = {}
        self._tasks = Tasks()
        self._poll_is_due, self._awaiting_poll = asyncio.Event(), list[asyncio.Event]()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()

    @property
    def first_unstored(self) -> int | None:
        """None when there is nothing to acknowledge: ids start anew after an idle week."""
        after_all = max(self._seen) + 1 if self._seen else None
        return min((lane[0][0] for lane in self._lanes.values()), default=after_all)

    def forget_before(self, offset: int | None) -> None:
        self._seen = {number for number in self._seen if number >= (offset or 0)}

    def has(self, number: int) -> bool:
        return number in self._seen

    async def add(self, number: int, event: Event | None) -> None:
        if isinstance(event, Moved):
            # Before anybody's next message, which must find its history.
            await self._reception.receive(event)
        elif event is not None:
            if (author := author_of(event)) not in self._lanes:
                self._lanes[author] = deque()
                self._tasks.start(self._drain(author))
            self._lanes[author].append((number, event))
        self._seen.add(number)

    @contextmanager
    def polling(self) -> Iterator[None]:
        """Around a poll, and the adding of what it brings."""
        waiting, self._awaiting_poll = self._awaiting_poll, []
        self._poll_is_due.clear()
        try:
            yield
        finally:
            for polled in waiting:
                polled.set()

    async def settle(self, seconds: float) -> None:
        """Wait until all is stored, a lane asks for a poll, or the time is up."""
        if self._lanes:
            await wait_at_most(self._poll_is_due, seconds)

    async def _drain(self, author: int) -> None:
        lane = self._lanes[author]
        while lane:
            for _ in range(await self._store(await self._whole_burst(lane), lane[0][1])):
                lane.popleft()
        del self._lanes[author]
        if not self._lanes:
            self._poll_is_due.set()

    async def _whole_burst(self, lane: _Lane) -> list[Incoming]:
        count = 0
        while count < len(burst := burst_at_head(event for _, event in lane)) == len(lane):
            if not (seconds := patience(burst)):
                break
            count = len(burst)
            await self._clock.sleep(seconds)
            await self._next_poll()
        return burst

    async def _next_poll(self) -> None:
        """Waits for a poll that begins after now, unless Telegram is slow to answer."""
        self._awaiting_poll.append(polled := asyncio.Event())
        self._poll_is_due.set()
        await wait_at_most(polled, _LONGEST_POLL_WAIT_SECONDS)

    async def _store(self, burst: list[Incoming], first: Event) -> int:
        """Tries until it has succeeded, and returns how many of the lane's updates that took."""
        pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
        while True:
            try:
                burst = await self._reception.as_first_stored(burst)
                await self._reception.receive(as_one(burst) if burst else first)
                return len(burst) or 1
            except Exception as error:
                log.warning("telegram_update_not_stored", error=type(error).__name__)
            await self._clock.sleep(next(pauses))
