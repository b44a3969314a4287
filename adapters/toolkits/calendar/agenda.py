"""What is on, and when, where and with whom something is."""

from collections.abc import Sequence
from datetime import timedelta

from adapters.toolkits.calendar.asked import is_within, now_for, reading
from adapters.toolkits.calendar.events import Event, Period
from adapters.toolkits.calendar.finding import Finder
from adapters.toolkits.calendar.periods import MAX_DAYS, coming_year
from adapters.toolkits.calendar.questions import (
    UNREADABLE,
    asking_back,
    days_asked,
    note_days,
    time_asked,
)
from adapters.toolkits.calendar.seeking import seeks_one_event
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.titles import (
    alike,
    first_of_each,
    mentioned,
    named,
    says_next,
    spelt_out,
    topic,
)
from adapters.toolkits.calendar.wording import in_words, listing, paragraphs, quoted
from adapters.toolkits.likeness import Embed
from adapters.toolkits.sender import said
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.context import ToolContext

_WEEK = timedelta(days=7)
_MOST_UPCOMING = 5


@asking_back()
def list_events(
    context: ToolContext, accounts: Sequence[Account], embed: Embed | None, period: str, about: str
) -> JsonObject:
    """The reply, and whether an event was ``found`` if one was asked for."""
    language, message = context.language, said(context)
    # "When is the dentist?" may come as the period.
    given = topic(
        language.split_stretches(f"{about} | {'' if reading(period, language) else period}")[0]
    )
    words = [word for word in dict.fromkeys(given) if not message or is_within(word, message)]
    when = time_asked(context, period)
    names_time = language.split_stretches(message or period)[1] or language.find_step(message)
    # A small model often leaves the subject out, or invents a day for it.
    seeks_one = not (words or names_time) and seeks_one_event(context, embed)
    if when is not None and (names_time or not (words or seeks_one or context.refers_back())):
        return _on_days(context, accounts, days_asked(context, when), words)
    if (
        (sought := topic(message) if seeks_one else words)
        and language.find_position(message) == -1
        and (past := _latest(context, accounts, sought))
    ):
        return {"reply": listing(context, past, past), "found": True}
    return _upcoming(context, accounts, embed, words, given, seeks_one=seeks_one)


def _on_days(
    context: ToolContext, accounts: Sequence[Account], days: Period, words: list[str]
) -> JsonObject:
    found = gather(accounts, days)
    # A few days are shown whole, since a word may name only some of what is meant.
    events = (words and days.length > _WEEK and named(words, found.events)) or found.events
    in_full = events if len(events) == 1 else mentioned(said(context), events)
    lines = listing(context, events, in_full)
    note_days(context, days)
    nothing = Phrase("Nothing is in your calendar: {period}.", period=in_words(context, days))
    result: JsonObject = {"reply": paragraphs(context.language, lines or nothing, *found.problems)}
    return result | ({"found": True} if spelt_out(said(context), events) else {})


def _latest(context: ToolContext, accounts: Sequence[Account], words: list[str]) -> list[Event]:
    """For "when was my last haircut"."""
    now = now_for(context)
    return named(words, gather(accounts, Period(now - timedelta(MAX_DAYS), now)).events)[-1:]


def _upcoming(
    context: ToolContext,
    accounts: Sequence[Account],
    embed: Embed | None,
    words: list[str],
    given: list[str],
    *,
    seeks_one: bool,
) -> JsonObject:
    """``words`` are those of the model's words, ``given``, that stand in the message."""
    language, now, message = context.language, now_for(context), said(context)
    found = gather(accounts, coming_year(now))
    events = [event for event in found.events if event.period.end > now]
    firsts = first_of_each(events, now)
    fitting = (
        (named(words, events) if words else [])
        or spelt_out(message, events)
        or _pointed_at(context, accounts)
        or alike(topic(message) if seeks_one else words, events, embed, language)
        # A model mends a typing error, translates, and carries a subject over.
        or (named(given, events) if given and not (words or says_next(message)) else [])
    )[:_MOST_UPCOMING]
    reply: str
    if fitting:
        reply = listing(context, fitting, fitting)
    elif near := mentioned(message, firsts)[:_MOST_UPCOMING]:
        reply = Phrase(
            "The closest in your calendar:\n{events}", events=listing(context, near, near)
        )
    elif words and (language.find_periods(message) or language.find_step(message)):
        reply = UNREADABLE
    elif words:
        reply = Phrase(
            'I found no event about "{words}" in the coming year.', words=quoted(" ".join(words))
        )
    elif seeks_one:
        reply = Phrase("I found no such event in the coming year.")
    elif events:
        first = events[:_MOST_UPCOMING]
        reply = Phrase("Coming up:\n{events}", events=listing(context, first, first[:1]))
    else:
        reply = Phrase("Nothing is in your calendar in the coming year.")
    result: JsonObject = {"reply": paragraphs(language, reply, *found.problems)}
    return result | ({"found": bool(fitting)} if fitting or words or seeks_one else {})


def _pointed_at(context: ToolContext, accounts: Sequence[Account]) -> list[Event]:
    """By "where is it" or "the second one"."""
    place = context.language.find_position(said(context))
    if not (place or context.refers_back()):
        return []
    shown = Finder(context, accounts, None).just_shown()
    return shown if not place else shown[place - 1 : place] if place > 0 else shown[-1:]


def today(context: ToolContext, accounts: Sequence[Account]) -> str:
    """For the briefing."""
    found = gather(accounts, days_asked(context, {"days_ahead": 0}))
    nothing = Phrase("Nothing is in your calendar today.")
    return paragraphs(context.language, listing(context, found.events) or nothing, *found.problems)
