"""Gathering the events of a period from all of a person's calendars."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from adapters.toolkits.calendar.events import DAY, Calendar, Event, Period, Series, series_in
from adapters.toolkits.calendar.options import CalendarEntry
from adapters.toolkits.calendar.server import Collection, Server
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MAX_EVENTS = 50_000
KEPT_SECONDS = 300.0
_MOST_AT_ONCE = 8
_T = TypeVar("_T")


@dataclass(slots=True, repr=False)
class Found:
    events: list[Event] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Why some may be missing."""


class _Kept(Generic[_T]):
    """A value that is fetched again once it is some minutes old."""

    def __init__(self, fetch: Callable[[], _T]) -> None:
        self._fetch = fetch
        self._latest: tuple[float, _T] | None = None

    def __call__(self) -> _T:
        if self._latest is None or time.monotonic() - self._latest[0] >= KEPT_SECONDS:
            self._latest = (time.monotonic(), self._fetch())
        return self._latest[1]


class Account:
    def __init__(self, entry: CalendarEntry) -> None:
        self.user, self.entry, self._server = entry.user, entry, Server(entry)
        self.calendars, self._feed = _Kept(self._discover), _Kept(self._download)

    def _discover(self) -> list[Calendar]:
        if self.entry.is_feed:
            return [Calendar(self._server, Collection(self.entry.address, "", is_writable=False))]
        found = self._server.collections()
        if self.entry.name and len(found) == 1:
            found = [replace(found[0], name=self.entry.name)]
        return [Calendar(self._server, one) for one in found]

    def _download(self) -> list[Series]:
        try:
            return series_in(self._server.read(self.entry.address), self.calendars()[0])
        except ValueError:
            raise ToolError(
                Phrase("The calendar {name} sent no whole .ics file.", name=self.entry.label)
            ) from None

    def _series(self, period: Period) -> list[Series | None]:
        """None stands for one that cannot be read."""
        if self.entry.is_feed:
            return list(self._feed())
        found: list[Series | None] = []
        for calendar in self.calendars():
            # The server does not know the zone of the user's dates and floating times.
            start, end = period.start - DAY, period.end + DAY
            for resource in self._server.between(calendar.collection, start, end):
                try:
                    found += series_in(resource, calendar)
                except ValueError:
                    found.append(None)
        return found

    def between(self, period: Period) -> Found:
        """Raises ToolError."""
        found, unreadable, name = Found(), 0, self.entry.label
        for series in self._series(period):
            events = series.events(period) if series else None
            unreadable += events is None
            found.events += events or []
            if len(found.events) > MAX_EVENTS:
                raise ToolError(
                    Phrase(
                        "The calendar {name} has more than {most} events in that time.",
                        name=name,
                        most=MAX_EVENTS,
                    )
                )
        if unreadable:
            found.problems.append(
                Phrase(
                    "{n} entry of the calendar {name} cannot be read.",
                    "{n} entries of the calendar {name} cannot be read.",
                    n=unreadable,
                    name=name,
                )
            )
        return found


def gather(accounts: Sequence[Account], period: Period) -> Found:
    """In order. Raises ToolError only if no account answers."""
    with ThreadPoolExecutor(_MOST_AT_ONCE) as pool:
        answers = [pool.submit(account.between, period) for account in accounts]
    events: list[Event] = []
    problems: list[str] = []
    for answer in answers:
        try:
            events += answer.result().events
            problems += answer.result().problems
        except ToolError as error:
            if all(one.exception() for one in answers):
                raise
            problems.append(Phrase("{reason} Its events are missing here.", reason=error.message))
    # An event may be in a feed and also in a calendar, where it can be changed.
    events.sort(key=lambda event: event.series.calendar.collection.is_writable)
    distinct = {(event.key, event.title): event for event in events}.values()
    return Found(sorted(distinct, key=lambda e: (e.period.start.timestamp(), e.title)), problems)
