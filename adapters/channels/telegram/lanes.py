"""A queue of updates for each user, so that theirs are stored in order and hold up nobody else.

Telegram acknowledges by offset, so all that follows the first unstored update stays with it.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Self

import structlog

from adapters.channels.tasks import Tasks
from adapters.channels.telegram.cooldowns import Clock
from adapters.channels.telegram.events import Event, Incoming, Moved, author_of
from adapters.channels.telegram.reception import Reception
from adapters.store.uploads import MAX_FILES

log = structlog.get_logger()

ALBUM_SECONDS = 1.5
"""An album is one update for each file, and nothing marks the last."""
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 8.0

_Lane = deque[tuple[int, Event]]


def growing_pauses(longest: float) -> Iterator[float]:
    pause = _FIRST_PAUSE_SECONDS
    while True:
        yield pause
        pause = min(2 * pause, longest)


class Lanes:
    """They hold no more than Telegram hands out at once: a hundred updates."""

    def __init__(self, reception: Reception, clock: Clock) -> None:
        self._reception, self._clock = reception, clock
        self._seen: set[int] = set()
        self._lanes: dict[int, _Lane] = {}
        self._tasks = Tasks()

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

    async def settle(self, seconds: float) -> None:
        """Wait until all is stored, or the time is up."""
        await self._tasks.wait(seconds)

    async def _drain(self, author: int) -> None:
        lane = self._lanes[author]
        while lane:
            album = await self._whole_album(lane)
            await self._store(_as_one(album) if album else lane[0][1])
            for _ in range(len(album) or 1):
                lane.popleft()
        del self._lanes[author]

    async def _whole_album(self, lane: _Lane) -> list[Incoming]:
        count = 0
        while count < len(album := _album_at_head(lane)) < MAX_FILES:
            if len(album) < len(lane):
                break
            count = len(album)
            await self._clock.sleep(ALBUM_SECONDS)
        return album

    async def _store(self, event: Event) -> None:
        pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
        while True:
            try:
                return await self._reception.receive(event)
            except Exception as error:
                log.warning("telegram_update_not_stored", error=type(error).__name__)
            await self._clock.sleep(next(pauses))


def _album_at_head(lane: _Lane) -> list[Incoming]:
    album: list[Incoming] = []
    for _, event in lane:
        if not (isinstance(event, Incoming) and event.album and event.files) or event.is_edit:
            break
        if album and event.album != album[0].album:
            break
        album.append(event)
    return album[:MAX_FILES]


def _as_one(album: list[Incoming]) -> Incoming:
    """Under the last one's key: after a crash Telegram may hand out only the album's end again."""
    return replace(
        album[-1],
        text="\n".join(incoming.text for incoming in album if incoming.text),
        files=tuple(file for incoming in album for file in incoming.files),
    )
