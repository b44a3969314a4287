"""Which events some words mean: "the dentist", "Tuesday's yoga", "that" or "the second one"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache

from adapters.library.query import telling_words
from adapters.toolkits.calendar.asked import now_for
from adapters.toolkits.calendar.events import Event, Period
from adapters.toolkits.calendar.periods import MAX_DAYS, only, period_of
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.spec import SPEC
from adapters.toolkits.calendar.wording import quoted
from adapters.toolkits.likeness import Embed, most_alike
from adapters.toolkits.sender import said
from core.language.ports import Language
from core.language.search_words import forms_of
from core.language.times import DAY_FIELDS, When
from core.tools.context import ToolContext

KEY = re.compile(r"(\d{4}-\d\d-\d\d)#\w+")
_MOST_COMPARED = 200
_SHORTEST_PART = 5
# They say that an event is meant, and not which.
_ANY_EVENT = """
    one next last event appointment meeting entry calendar schedule agenda plan series whole
    termin kalender eintrag nächste serie ganze cita evento reunión calendario próxima próximo
    rendez rdv événement réunion calendrier prochain appuntamento riunione impegno prossimo
    afspraak vergadering volgende reeks compromisso reunião встреча событие календарь запись
    следующая серия
"""


@dataclass(frozen=True, slots=True, repr=False)
class Choice:
    events: list[Event]
    """One for each series. Several if the words do not tell them apart."""
    is_sure: bool = True
    """False if neither the message nor the reply before it names the event."""


@cache
def _any_event() -> frozenset[str]:
    return frozenset(forms_of(word)[0] for word in telling_words(_ANY_EVENT))


def topic(text: str) -> list[str]:
    """The words that may name an event."""
    return [word for word in telling_words(text) if forms_of(word)[0] not in _any_event()]


def _names(word: str, event: Event) -> bool:
    """Also as the start of a compound: "Zahnarzttermin" names "Zahnarzt"."""
    text = " ".join((event.title, event.place, *event.others.values()))
    own = telling_words(text)
    if any(forms_of(word)[0] == forms_of(one)[0] for one in own):
        return True
    pairs = (sorted((word, one), key=len) for one in own)
    return any(len(part) >= _SHORTEST_PART and part[:-1] in whole for part, whole in pairs)


def first_of_each(events: Sequence[Event], now: datetime) -> list[Event]:
    """Of each series the next occurrence, or one of the past if none is left."""
    firsts: dict[tuple[str, str], Event] = {}
    for event in sorted(events, key=lambda one: one.period.end <= now):
        firsts.setdefault((event.series.uid, event.title), event)
    return list(firsts.values())


def named(words: Sequence[str], events: Sequence[Event]) -> list[Event]:
    """Those that all the words name."""
    kinds = {(event.series.uid, event.title): event for event in events}
    fitting = {kind for kind, one in kinds.items() if all(_names(word, one) for word in words)}
    return [event for event in events if (event.series.uid, event.title) in fitting]


def mentioned(text: str, events: Sequence[Event]) -> list[Event]:
    """Those of whose title the text has the most words."""
    words = topic(text)
    counts = [sum(_names(word, event) for word in words) for event in events]
    return [event for event, n in zip(events, counts, strict=True) if n and n == max(counts)]


def alike(
    words: Sequence[str], events: Sequence[Event], embed: Embed | None, language: Language
) -> list[Event]:
    titles = list(dict.fromkeys(event.title for event in events if event.title))[:_MOST_COMPARED]
    close = most_alike(" ".join(words), titles, str, embed, language) if embed and words else []
    return [event for event in events if event.title in close]


def coming_year(now: datetime) -> Period:
    return Period.of_days(now.date(), now.date() + timedelta(MAX_DAYS - 1), now.tzinfo)


def _starts_at(event: Event, when: When) -> bool:
    hour, minute = when["clock"]
    start = event.period.start
    return start.minute == minute and start.hour % 12 == hour % 12


class Finder:
    def __init__(
        self, context: ToolContext, accounts: Sequence[Account], embed: Embed | None
    ) -> None:
        self._context, self._accounts, self._embed = context, accounts, embed
        self._now = now_for(context)
        self.problems: list[str] = []
        self._gathered: dict[Period, list[Event]] = {}

    def _between(self, period: Period) -> list[Event]:
        if period not in self._gathered:
            found = gather(self._accounts, period)
            self._gathered[period], self.problems = found.events, found.problems
        return self._gathered[period]

    def _with_keys(self, text: str) -> list[Event]:
        keys = {match[0]: match[1] for match in KEY.finditer(text)}
        try:
            days = sorted(map(date.fromisoformat, keys.values()))
        except ValueError:
            return []
        period = days and Period.of_days(days[0], days[-1], self._now.tzinfo)
        found = {event.key: event for event in self._between(period)} if period else {}
        return [found[key] for key in keys if key in found]

    def _at(self, when: When) -> list[Event]:
        """Raises Unclear."""
        if not when.keys() & {*DAY_FIELDS, "this", "month"} or "every" in when:
            events, days = self._between(coming_year(self._now)), when.get("weekdays", range(7))
            events = [event for event in events if event.period.start.weekday() in days]
        else:
            day = {name: value for name, value in when.items() if name != "clock"}
            events = self._between(period_of(day, self._now, self._context.language))
        return [event for event in events if "clock" not in when or _starts_at(event, when)]

    def find(self, which: str, when: When) -> Choice:
        """``which`` is without its time, which is ``when``."""
        context, language = self._context, self._context.language
        if KEY.search(which):
            return Choice(self._with_keys(which))
        message, previous = said(context), context.previous()
        words, shown = topic(which), self._with_keys(context.last_bookmark(SPEC.tools))
        just_shown = [event for event in shown if quoted(event.title) in previous.answer]
        position = language.find_position(which)
        if position and shown and not when and not (words and named(words, shown)):
            picked = shown[position - 1 : position] if position > 0 else shown[-1:]
            is_said = not message or language.find_position(message) == position
            return Choice(picked, is_said and previous.tool == "list_events")
        if not (words or when):
            # A model may give "that" or nothing, although the message names the event.
            if own := mentioned(message, first_of_each(self._at({}), self._now)):
                return Choice(own, is_sure=False)
            return Choice(just_shown or shown, bool(just_shown))

        events = self._at(when)
        fitting, is_sure = named(words, events), True
        if not fitting:
            among = first_of_each(events, self._now)
            fitting = alike(words, among, self._embed, language) or mentioned(message, among)
            is_sure = False
        # "Cancel yoga", after a look at Tuesday, means Tuesday's.
        seen = {event.key for event in just_shown}
        if not only(when, DAY_FIELDS) and (again := [e for e in fitting if e.key in seen]):
            return Choice(first_of_each(again, self._now), is_sure)
        chosen = first_of_each(fitting, self._now)
        is_named = not (message and words) or bool(mentioned(message, chosen))
        return Choice(chosen, is_sure and is_named)
