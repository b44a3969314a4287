"""The days that a question is about, also where it goes on from the one before."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from adapters.toolkits.calendar.asked import is_within, now_for, reading, time_words
from adapters.toolkits.calendar.events import Period
from adapters.toolkits.calendar.periods import (
    ENDS,
    HOUR_FIELDS,
    asking_about_impossible_dates,
    on_day,
    only,
    period_of,
)
from adapters.toolkits.calendar.spec import SPEC
from adapters.toolkits.sender import said
from core.language.phrases import Phrase
from core.language.times import DAYS_IN, Unclear, When
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

UNREADABLE = Phrase('Which days do you mean? Say, for example, "yesterday" or "in March".')
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_WEEKEND = (5, 6)


@contextmanager
def asking_back() -> Iterator[None]:
    try:
        yield
    except Unclear as unclear:
        raise ToolError(unclear.question) from None


def days_asked(context: ToolContext, when: When) -> Period:
    return period_of(when, now_for(context), context.language)


def note_days(context: ToolContext, days: Period) -> None:
    """After the keys of the events that were shown, for a later "and the day after?"."""
    context.enclosures.bookmark += f" {days.start.date()}/{days.last_day}"


def _days_before(context: ToolContext) -> list[date]:
    """The first and the last that the turn before was about, or the day of its first event."""
    is_ours = context.previous().tool in SPEC.tools
    bookmark = context.last_bookmark(SPEC.tools) if is_ours else ""
    days = [date.fromisoformat(day) for day in _DAY.findall(bookmark)]
    return days[-2:] if "/" in bookmark else days[:1] * 2


@asking_about_impossible_dates()
def _stepped(first: date, last: date, count: float, unit: str) -> When:
    if unit == "days":
        return on_day((last if count > 0 else first) + timedelta(count))
    if unit == "weeks":
        days = [day + timedelta(count * DAYS_IN[unit]) for day in (first, last)]
    else:
        months = relativedelta(months=int(count * (12 if unit == "years" else 1)))
        days = [first + months, last + timedelta(1) + months - timedelta(1)]
    return on_day(days[0]) | {"until": on_day(days[1])}


def _in_the_same_week(context: ToolContext, when: When, first: date, last: date) -> When | None:
    """For "and Friday?" after "next week". A weekend leads on to the week that follows it."""
    day = {name: value for name, value in when.items() if name not in HOUR_FIELDS | ENDS}
    weekdays = _WEEKEND if day == {"this": "weekend"} else day.get("weekdays")
    if not weekdays or len(day) > 1 or "until" in when or (last - first).days >= 7:
        return None
    if context.language.counts_from_today(said(context)) or not context.is_follow_up():
        return None
    days = [first + timedelta((one - first.weekday()) % 7) for one in weekdays]
    if max(days) > last and first.weekday() not in _WEEKEND:
        days = [first + timedelta(one - first.weekday()) for one in weekdays]
    if min(days) < now_for(context).date() <= last:
        return None
    until = {"until": on_day(max(days))} if len(days) > 1 else {}
    return only(when, HOUR_FIELDS | ENDS) | on_day(min(days)) | until


def time_asked(context: ToolContext, period: str) -> When | None:
    """None if the request names no time. A model may then invent one, which does not count."""
    language, message, before = context.language, said(context), _days_before(context)
    if before and (step := language.find_step(message)):
        return _stepped(before[0], before[1], *step)
    runs = language.split_stretches(message)[1]
    words = time_words(context, period)
    when, is_said = reading(words, language), runs or not message or is_within(words, message)
    own = (reading(" ".join(runs), language) if runs else is_said and when) or {}
    if len(set(before)) == 1 and own.keys() & HOUR_FIELDS and own.keys() <= HOUR_FIELDS | ENDS:
        return own | on_day(before[0])  # "And in the afternoon?"
    if before and (near := _in_the_same_week(context, own, before[0], before[1])):
        return near
    if when is None and runs:
        raise ToolError(UNREADABLE)
    if when is None or is_said:
        return when
    # A model may work out "at Easter". "Today" and old dates are its filling.
    is_ahead = days_asked(context, when).start > now_for(context)
    return when if is_ahead and (before or "date" in when) else None
