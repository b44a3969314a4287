"""Which times are free."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from adapters.toolkits.calendar.asked import is_within, length_said, now_for, reading
from adapters.toolkits.calendar.events import DAY, Event, Period, moment
from adapters.toolkits.calendar.periods import hours_of
from adapters.toolkits.calendar.questions import (
    UNREADABLE,
    asking_back,
    days_asked,
    note_days,
    time_asked,
)
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.titles import topic
from adapters.toolkits.calendar.wording import day_in_words, hours, in_words, listing, paragraphs
from adapters.toolkits.sender import said
from adapters.toolkits.timing import SECONDS
from core.language.phrases import Phrase
from core.language.times import When
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

DAYTIME = (9, 18)
_SHORTEST_GAP = timedelta(minutes=30)
_QUARTER = timedelta(minutes=15)
_WEEK = timedelta(days=7)
_MOST_FREE_DAYS = 7


def _gaps(window: Period, events: Sequence[Event], least: timedelta) -> Iterator[Period]:
    start = window.start
    for busy in (e.period for e in events if e.is_busy and e.period.overlaps(window)):
        if busy.start - start >= least:
            yield Period(start, busy.start)
        start = max(start, busy.end)
    if window.end - start >= least:
        yield Period(start, window.end)


def _windows(context: ToolContext, when: When, period: Period) -> Iterator[Period]:
    """The hours to look at on each day that is left of the period."""
    now = now_for(context)
    soonest = now + (moment(now.date(), now.tzinfo) - now) % _QUARTER
    day = moment(max(period.start, now).date(), now.tzinfo)
    while day < period.end:
        daytime = Period(*(day + timedelta(hours=hour) for hour in DAYTIME))
        window = hours_of(when, day, context.language) or daytime
        yield Period(max(window.start, soonest), window.end)
        day += DAY


def _length(context: ToolContext, when: When, words: str) -> timedelta | None:
    """A model fills in a length that nobody has named."""
    is_said = not said(context) or is_within(words, said(context))
    given = (reading(words, context.language) or {}).get("delay", ()) if is_said else ()
    lengths = when.get("length") or length_said(context) or given
    return timedelta(seconds=sum(n * SECONDS.get(unit, 0) for n, unit in lengths)) or None


@asking_back()
def find_free_time(
    context: ToolContext, accounts: Sequence[Account], period: str, length: str
) -> str:
    language, now = context.language, now_for(context)
    when = time_asked(context, period) or {}
    if not when and topic(period) and language.find_periods(period):
        raise ToolError(UNREADABLE)
    least = _length(context, when, length)
    if not when.keys() - {"length"}:
        when = {"days_ahead": 0, "length": [(_WEEK.days, "days")]}
    days = days_asked(context, when)
    found = gather(accounts, days)
    is_one_day = days.start.date() == days.last_day
    on = (
        Phrase("In your calendar:\n{events}", events=listing(context, found.events))
        if is_one_day and found.events
        else None
    )
    note_days(context, days)
    if is_one_day and not any(event.is_busy for event in found.events):
        free = Phrase("You are free: {period}.", period=in_words(context, days))
        return paragraphs(language, free, on, *found.problems)
    if is_one_day and "clock" in when and "end_hour" not in when:
        taken = Phrase("You are not free: {period}.", period=in_words(context, days))
        return paragraphs(language, taken, on, *found.problems)

    lines = [
        f"- {day_in_words(window.start.date(), now.date(), language)}: {gaps}"
        for window in _windows(context, when, days)
        if (gaps := ", ".join(map(hours, _gaps(window, found.events, least or _SHORTEST_GAP))))
    ]
    if lines:
        reply = Phrase("You are free:\n{times}", times="\n".join(lines[:_MOST_FREE_DAYS]))
    else:
        reply = Phrase(
            "I found no free time that is long enough: {period}.", period=in_words(context, days)
        )
    return paragraphs(language, reply, on, *found.problems)
