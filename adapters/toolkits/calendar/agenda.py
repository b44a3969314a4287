"""Answers that only read: what is on, when something is, and which times are free."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from adapters.toolkits.calendar.asked import is_within, now_for, reading, time_words
from adapters.toolkits.calendar.events import DAY, Event, Period, moment
from adapters.toolkits.calendar.periods import coming_year, hours_of, period_of
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.titles import alike, first_of_each, mentioned, named, topic
from adapters.toolkits.calendar.wording import (
    day_in_words,
    hours,
    in_words,
    listing,
    paragraphs,
    quoted,
)
from adapters.toolkits.likeness import Embed
from adapters.toolkits.sender import said
from adapters.toolkits.timing import SECONDS
from core.language.phrases import Phrase
from core.language.times import Unclear, When
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

DAYTIME = (9, 18)
_SHORTEST_GAP = timedelta(minutes=30)
_QUARTER = timedelta(minutes=15)
_WEEK = timedelta(days=7)
_MOST_UPCOMING = 5
_MOST_FREE_DAYS = 7
_UNREADABLE = Phrase('Which days do you mean? Say, for example, "yesterday" or "in March".')


def _asked(context: ToolContext, period: str) -> When | None:
    """None if the request names no time. A model may then invent one, which does not count."""
    language, message = context.language, said(context)
    words = time_words(context, period)
    when, is_in_message = reading(words, language), bool(language.split_stretches(message)[1])
    if when is None and is_in_message:
        raise ToolError(_UNREADABLE)
    if when is None or not message or is_in_message or is_within(words, message):
        return when
    # A model may work out "the day after" or "at Easter". "Today" and old dates are its filling.
    goes_on = context.previous().tool in ("list_events", "find_free_time")
    is_ahead = _period(context, when).start > now_for(context)
    return when if is_ahead and (goes_on or "date" in when) else None


def _period(context: ToolContext, when: When) -> Period:
    return period_of(when, now_for(context), context.language)


@contextmanager
def _asking_back() -> Iterator[None]:
    try:
        yield
    except Unclear as unclear:
        raise ToolError(unclear.question) from None


@_asking_back()
def list_events(
    context: ToolContext, accounts: Sequence[Account], embed: Embed | None, period: str, about: str
) -> str:
    language, message = context.language, said(context)
    # "When is the dentist?" may come as the period.
    words = topic(
        language.split_stretches(f"{about} | {'' if reading(period, language) else period}")[0]
    )
    words = [word for word in words if not message or is_within(word, message)]
    when = _asked(context, period)
    if when is None or (words and not language.split_stretches(message or period)[1]):
        return _upcoming(context, accounts, embed, words)
    days = _period(context, when)
    found = gather(accounts, days)
    # A few days are shown whole, since a word may name only some of what is meant.
    events = (words and days.length > _WEEK and named(words, found.events)) or found.events
    nothing = Phrase("Nothing is in your calendar: {period}.", period=in_words(context, days))
    return paragraphs(language, listing(context, events) or nothing, *found.problems)


def _upcoming(
    context: ToolContext, accounts: Sequence[Account], embed: Embed | None, words: list[str]
) -> str:
    language, now = context.language, now_for(context)
    found = gather(accounts, coming_year(now))
    events = [event for event in found.events if event.period.end > now]
    firsts = first_of_each(events, now)
    fitting = (named(words, events) or alike(words, events, embed, language)) if words else []
    fitting = fitting or mentioned(said(context), firsts)
    if fitting:
        reply = listing(context, fitting[:_MOST_UPCOMING])
    elif words:
        reply = Phrase(
            'I found no event about "{words}" in the coming year.', words=quoted(" ".join(words))
        )
    elif events:
        reply = Phrase("Coming up:\n{events}", events=listing(context, events[:_MOST_UPCOMING]))
    else:
        reply = Phrase("Nothing is in your calendar in the coming year.")
    return paragraphs(language, reply, *found.problems)


def today(context: ToolContext, accounts: Sequence[Account]) -> str:
    """For the briefing."""
    found = gather(accounts, _period(context, {"days_ahead": 0}))
    nothing = Phrase("Nothing is in your calendar today.")
    return paragraphs(context.language, listing(context, found.events) or nothing, *found.problems)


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
    lengths = when.get("length") or (reading(words, context.language) or {}).get("delay", ())
    return timedelta(seconds=sum(n * SECONDS.get(unit, 0) for n, unit in lengths)) or None


@_asking_back()
def find_free_time(
    context: ToolContext, accounts: Sequence[Account], period: str, length: str
) -> str:
    language, now = context.language, now_for(context)
    when = _asked(context, period) or {}
    if not when and topic(period) and language.find_periods(period):
        raise ToolError(_UNREADABLE)
    least = _length(context, when, length)
    if not when.keys() - {"length"}:
        when = {"days_ahead": 0, "length": [(_WEEK.days, "days")]}
    days = _period(context, when)
    found = gather(accounts, days)
    is_one_day = days.start.date() == days.last_day
    on = (
        Phrase("In your calendar:\n{events}", events=listing(context, found.events))
        if is_one_day and found.events
        else None
    )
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
