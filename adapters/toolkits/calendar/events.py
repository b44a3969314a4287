"""Events, and the occurrences that a stored series puts into a period."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cached_property
from typing import Any

import icalendar
import recurring_ical_events
import x_wr_timezone
from dateutil.rrule import rrulestr

from adapters.toolkits.calendar.parsing import parsed
from adapters.toolkits.calendar.server import Collection, Resource, Server

DAY = timedelta(days=1)
_KEY_CHARS = 10
_FREQUENCIES = ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_LATE_MONDAY = datetime.fromisocalendar(9970, 1, 1)


@dataclass(frozen=True, slots=True, repr=False)
class Period:
    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, last: date, zone: tzinfo | None) -> "Period":
        return cls(moment(first, zone), moment(last + DAY, zone))

    @property
    def last_day(self) -> date:
        return max(self.start, self.end - timedelta(seconds=1)).date()

    @property
    def length(self) -> timedelta:
        """By a stopwatch, also across a change of the clocks."""
        return timedelta(seconds=self.end.timestamp() - self.start.timestamp())

    @property
    def is_whole_days(self) -> bool:
        return self.start < self.end and self.start.time() == self.end.time() == time()

    def overlaps(self, other: "Period") -> bool:
        """One without a length overlaps what it lies in."""
        return self.start == other.start or (self.start < other.end and other.start < self.end)


def moment(value: date, zone: tzinfo | None) -> datetime:
    """In this zone. A date begins at midnight, and a time without a zone is a local one."""
    if not isinstance(value, datetime):
        return datetime.combine(value, time(), zone)
    return value.astimezone(zone) if value.tzinfo else value.replace(tzinfo=zone)


@dataclass(frozen=True, slots=True, repr=False)
class Calendar:
    server: Server
    collection: Collection

    @property
    def name(self) -> str:
        return self.collection.name or self.server.entry.label


@dataclass(frozen=True, repr=False)
class Series:
    """All that has one UID: a single event, or a repeating one with its exceptions."""

    calendar: Calendar
    resource: Resource
    uid: str
    parts: list[icalendar.Event]

    @cached_property
    def repeats(self) -> bool:
        return any("RRULE" in part or "RDATE" in part for part in self.parts)

    @cached_property
    def _query(self) -> recurring_ical_events.CalendarQuery:
        if not all(_is_tame(rule, part.start) for part in self.parts for rule in part.rrules):
            raise ValueError
        alone = icalendar.Calendar()
        alone.subcomponents += self.parts
        return recurring_ical_events.of(alone)

    def events(self, period: Period) -> "list[Event] | None":
        """In the period's zone. None if it cannot be read."""
        try:
            # The library would compare dates and floating times in another zone than the user's.
            found = self._query.between(period.start - DAY, period.end + DAY)
            events = [self._event(one, period.start.tzinfo) for one in found if self._is_on(one)]
        except Exception:  # Malformed values fail in many ways, and may be quoted by the error.
            return None
        return [event for event in events if event.period.overlaps(period)]

    def _is_on(self, part: Any) -> bool:
        answers = (one.params.get("PARTSTAT") for one in _people(part) if self._is_owner(one))
        return str(part.get("STATUS")).upper() != "CANCELLED" and "DECLINED" not in answers

    def _is_owner(self, person: icalendar.vCalAddress) -> bool:
        return _address(person).casefold() == self.calendar.server.entry.username.casefold()

    def _event(self, part: Any, zone: tzinfo | None) -> "Event":
        start, end = part["DTSTART"].dt, part["DTEND"].dt
        is_flagged = str(part.get("X-MICROSOFT-CDO-ALLDAYEVENT")).upper() == "TRUE"
        if is_flagged and isinstance(start, datetime) and start.time() == time():
            start, end = start.date(), end.date()
        if is_all_day := not isinstance(start, datetime):
            end = max(end, start + DAY)
        # A birthday or a holiday takes no time away, unless it says so.
        shown_as = str(part.get("TRANSP", "" if is_all_day else "OPAQUE")).upper()
        others = (one for one in _people(part) if not self._is_owner(one))
        return Event(
            series=self,
            part=part,
            title=" ".join(str(part.get("SUMMARY", "")).split()),
            place=" ".join(str(part.get("LOCATION", "")).split()),
            period=Period(moment(start, zone), moment(end, zone)),
            is_all_day=is_all_day,
            is_busy=shown_as == "OPAQUE",
            others={_address(one): str(one.params.get("CN", "")) for one in others},
        )


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Event:
    """One occurrence."""

    series: Series
    part: icalendar.Event
    """As it would be stored by itself. Its RECURRENCE-ID is when the series would have it."""
    title: str
    place: str
    period: Period
    is_all_day: bool
    is_busy: bool
    others: dict[str, str]
    """The names of the other people who take part, by their addresses."""

    @property
    def key(self) -> str:
        """Finds it again, until it is moved."""
        digest = hashlib.sha256(f"{self.series.uid} {self.period.start.timestamp()}".encode())
        return f"{self.period.start.date()}#{digest.hexdigest()[:_KEY_CHARS]}"

    @property
    def notes(self) -> str:
        return str(self.part.get("DESCRIPTION", ""))

    @property
    def is_foreign(self) -> bool:
        """Whether somebody else may have worded it."""
        return bool(self.others) or not self.series.calendar.collection.is_writable


def _is_tame(rule: icalendar.vRecur, start: date) -> bool:
    """A stranger's rule could make a million events in a fortnight, or search for ever for one."""
    is_fine = any(len(rule.get(name, ())) > 1 for name in ("BYMINUTE", "BYSECOND"))
    if is_fine or rule["FREQ"][0] not in _FREQUENCIES or rule.get("INTERVAL", [1])[0] < 1:
        return False
    endless: Any = icalendar.vRecur({k: v for k, v in rule.items() if k not in ("UNTIL", "COUNT")})
    # The search ends with the year 9999, so it is short from there.
    late = _LATE_MONDAY + timedelta(start.weekday())
    return next(iter(rrulestr(endless.to_ical().decode(), dtstart=late)), None) is not None


def _address(person: icalendar.vCalAddress) -> str:
    """Apple's programs give a path or an id, and the address beside it."""
    return str(person.params.get("EMAIL") or person.email)


def _people(part: Any) -> Iterator[icalendar.vCalAddress]:
    for name in ("ORGANIZER", "ATTENDEE"):
        given = part.get(name, [])
        yield from given if isinstance(given, list) else [given]


def series_in(resource: Resource, calendar: Calendar) -> list[Series]:
    """Raises ValueError."""
    parts: dict[str, list[icalendar.Event]] = defaultdict(list)
    for one in parsed(resource.text):
        # Google writes times in UTC, and names the zone in which they repeat only once.
        with suppress(Exception):
            one = x_wr_timezone.to_standard(one)
        for part in one.events:
            parts[str(part.get("UID") or f"#{len(parts)}")].append(part)
    return [Series(calendar, resource, uid, some) for uid, some in parts.items()]
