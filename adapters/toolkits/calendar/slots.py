"""When a new or a moved event takes place, from a reading of the user's words. Raises Unclear."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from adapters.toolkits.calendar.events import DAY, Event, Period, moment
from adapters.toolkits.calendar.periods import (
    ENDS,
    HOUR_FIELDS,
    MAX_DAYS,
    USUAL_LENGTH,
    asking_about_impossible_dates,
    end_of,
    is_open,
    last_day,
    on_day,
    only,
    settled,
    whole_days,
)
from adapters.toolkits.repetition import repeat_pattern
from adapters.toolkits.timing import SECONDS, after_delay, nearer_half, resolve
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import DAY_FIELDS, Unclear, When

_START = DAY_FIELDS | HOUR_FIELDS | {"month", "every", "zone", "utc_offset"}
# So that today has not passed for an event that lasts all day.
_LAST_SECOND: When = {"clock": (23, 59), "second": 59, "half": "exact"}
_NEAR_DAYS = 2
_WHICH_DAY = Phrase("On which day should it be?")
_AT_WHAT_TIME = Phrase("At what time?")


@dataclass(frozen=True, slots=True, repr=False)
class Repeat:
    rule: str
    """An RRULE without its end."""
    label: Phrase
    last_day: date | None


@dataclass(frozen=True, slots=True, repr=False)
class Slot:
    period: Period
    is_all_day: bool
    repeat: Repeat | None = None


def _by_stopwatch(lengths: Sequence[tuple[float, str]]) -> bool:
    return any(unit in SECONDS for _, unit in lengths)


def _later(start: datetime, length: timedelta) -> datetime:
    return datetime.fromtimestamp(start.timestamp() + length.total_seconds(), start.tzinfo)


def new_slot(when: When, now: datetime, language: Language) -> Slot:
    """A day without an hour is an event that lasts all day."""
    with asking_about_impossible_dates():
        if (
            "this" in when
            or "year" in when
            or when.keys() & {"next_week", "weekdays"} == {"next_week"}
        ):
            when = _with_days(when, now.date())
        if when.keys() >= {"until", "end_hour"} and "every" not in when:
            # "Monday to Wednesday from 9 to 5" leaves the nights free.
            first = _slot(only(when, _START), now, language).period.start.date()
            when = only(when, HOUR_FIELDS | ENDS) | on_day(first) | {"every": (1, "days")}
        return _slot(when, now, language)


def _with_days(when: When, today: date) -> When:
    """A week or a weekend is an event's length only if no hour is named."""
    days = None if "weekdays" in when else whole_days(when, today)
    if "weekdays" in when:
        return only(when, _START - {"month"} | ENDS)
    if (
        not days
        or when.keys() & HOUR_FIELDS
        or not (when.get("this") == "weekend" or "next_week" in when)
    ):
        raise Unclear(_WHICH_DAY)
    return on_day(days[0]) | {"until": on_day(days[1])}


def _slot(when: When, now: datetime, language: Language) -> Slot:
    assert isinstance(now.tzinfo, ZoneInfo)
    is_timed = bool(when.keys() & {"clock", "part"}) or _by_stopwatch(when.get("delay", ()))
    if not is_timed and ("end_hour" in when or _by_stopwatch(when.get("length", ()))):
        raise Unclear(_AT_WHAT_TIME)
    if when.get("every", (1, "days"))[1] in SECONDS:
        raise Unclear(Phrase("An event repeats at most every day. How often should it be?"))
    if len(when.get("weekdays", ())) > 1 and "every" not in when:
        raise Unclear(_WHICH_DAY)
    fields = only(settled(when), _START)
    if not (is_timed or fields.keys() & {*DAY_FIELDS, "every"}):
        raise Unclear(Phrase("When should it be?"))
    if not is_timed and fields.get("weekdays") == (now.weekday(),) and len(fields) == 1:
        fields["next"] = True
    timing = resolve(
        fields | ({} if is_timed else _LAST_SECOND), now.timestamp(), now.tzinfo, language
    )
    start = datetime.fromtimestamp(timing.first, timing.zone).replace(second=0, microsecond=0)
    start = start if is_timed else moment(start.date(), now.tzinfo)

    repeat, ends = None, only(when, ENDS)
    if "every" in when:
        repeat = _repeat(when, start, now.date(), language)
        is_for_each = _by_stopwatch(when.get("length", ()))
        ends = only(ends, frozenset(("end_hour", "length") if is_for_each else ("end_hour",)))
    end = end_of(ends, start, now.date(), language) or (
        _later(start, USUAL_LENGTH) if is_timed else start + DAY
    )
    period = Period(start, end)
    if not timedelta() < period.length <= timedelta(MAX_DAYS):
        raise Unclear(
            Phrase("An event ends after its start, and within a year. When should it be?")
        )
    if not is_timed and not period.is_whole_days:
        raise Unclear(_AT_WHAT_TIME)
    return Slot(period, not is_timed, repeat)


def _repeat(when: When, start: datetime, today: date, language: Language) -> Repeat:
    parts, label = repeat_pattern(when, start.date(), language)
    # Calendar programs show only the plainest form of a rule as one that can be edited.
    parts = re.sub(r"(BYMONTHDAY=\d+);BYSETPOS=-1", r"\1", parts)
    last = None
    if "until" in when:
        last = last_day(when["until"], start.date(), today, language)
    elif "length" in when and not _by_stopwatch(when["length"]):
        end = after_delay({"delay": when["length"]}, start)
        last = datetime.fromtimestamp(end, start.tzinfo).date() - DAY
    if last and last < start.date():
        raise ValueError
    return Repeat(f"{parts};INTERVAL={int(when['every'][0])}", label, last)


def shifted_slot(event: Event, shift: Sequence[tuple[float, str]], now: datetime) -> Slot:
    if event.is_all_day and _by_stopwatch(shift):
        raise Unclear(_WHICH_DAY)
    with asking_about_impossible_dates():
        start = datetime.fromtimestamp(
            after_delay({"delay": shift}, event.period.start), now.tzinfo
        )
        return Slot(_as_long_as(event, start), event.is_all_day)


def _as_long_as(event: Event, start: datetime) -> Period:
    if event.is_all_day:
        return Period(start, start + (event.period.end.date() - event.period.start.date()))
    return Period(start, _later(start, event.period.length))


def moved_slot(event: Event, when: When, now: datetime, language: Language) -> Slot:
    """It keeps the length, and the day or the hour that the words do not name."""
    old = event.period.start
    if "every" in when:
        if len(when.get("weekdays", (0,))) > 1 or when["every"] not in ((1, "days"), (1, "weeks")):
            raise Unclear(_WHICH_DAY)
        when = {name: value for name, value in when.items() if name != "every"}
    if not when.keys() & {*DAY_FIELDS, "this", "year"}:
        when = when | on_day(old.date())
    elif only(when, DAY_FIELDS).keys() == {"next_week"}:
        when = when | {"weekdays": (old.weekday(),)}
    elif only(when, DAY_FIELDS).keys() == {"weekdays"} and len(when["weekdays"]) == 1:
        day = _near(old.date(), when["weekdays"][0], now.date())
        when = {name: value for name, value in when.items() if name != "weekdays"} | on_day(day)
    names_hour = when.keys() & {"clock", "part", "all_day"} or _by_stopwatch(when.get("delay", ()))
    if not (names_hour or event.is_all_day):
        when = when | {"clock": (old.hour, old.minute), "half": "exact"}
    elif is_open(when) and not event.is_all_day and "end_hour" not in when:
        when = when | nearer_half(when["clock"], old)
    slot = new_slot(when, now, language)
    if when.keys() & {*ENDS, "this"} or slot.is_all_day != event.is_all_day:
        return replace(slot, repeat=None)
    return replace(slot, period=_as_long_as(event, slot.period.start))


def _near(day: date, weekday: int, today: date) -> date:
    """A weekday counts from the event: a day or two before it in its week, or else after it."""
    ahead = weekday - day.weekday()
    is_just_before = -_NEAR_DAYS <= ahead < 0 and day + timedelta(ahead) >= today
    return day + timedelta(ahead if is_just_before else ahead % 7)
