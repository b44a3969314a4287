"""Which events some words mean: "the dentist", "Tuesday's yoga", "that" or "the second one"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from adapters.library.query import telling_words
from adapters.toolkits.calendar.asked import is_within, now_for, reading
from adapters.toolkits.calendar.events import Event, Period
from adapters.toolkits.calendar.periods import (
    HOUR_FIELDS,
    MAX_DAYS,
    asking_about_impossible_dates,
    coming_year,
    is_open,
    only,
    period_of,
)
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.spec import SPEC
from adapters.toolkits.calendar.titles import (
    alike,
    first_of_each,
    mentioned,
    named,
    says_next,
    topic,
)
from adapters.toolkits.calendar.wording import quoted
from adapters.toolkits.likeness import Embed
from adapters.toolkits.sender import said
from adapters.toolkits.timing import hour_meant
from core.language.reminder_words import correction_in
from core.language.times import DAY_FIELDS, When
from core.tools.context import ToolContext

KEY = re.compile(r"(\d{4}-\d\d-\d\d)#\w+")


@dataclass(frozen=True, slots=True, repr=False)
class Choice:
    events: list[Event]
    """One for each series. Several if the words do not tell them apart."""
    is_sure: bool = True
    """False if neither the message nor the reply before it names the event."""


@asking_about_impossible_dates()
def _starts_at(event: Event, when: When) -> bool:
    start = event.period.start
    if is_open(when):
        return bool((start.hour % 12, start.minute) == when["clock"])
    return (start.hour, start.minute) == hour_meant(only(when, HOUR_FIELDS))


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
        if not days or (days[-1] - days[0]).days > 2 * MAX_DAYS:
            return []
        period = Period.of_days(days[0], days[-1], self._now.tzinfo)
        found = {event.key: event for event in self._between(period)}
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

    def just_shown(self) -> list[Event]:
        answer = self._context.previous().answer
        return [event for event in self._shown() if quoted(event.title) in answer]

    def _shown(self) -> list[Event]:
        """In the last few turns."""
        return self._with_keys(self._context.last_bookmark(SPEC.tools))

    def find(self, which: str, when: When) -> Choice:
        """``which`` is without its time, which is ``when``."""
        if KEY.search(which):
            return Choice(self._with_keys(which))
        if not when and (pointed_at := self._by_place(which) or self._by_pointing(which)):
            return pointed_at
        message, words, events = said(self._context), topic(which), self._at(when)
        # "The meeting" prefers what is called so, and may be any event.
        fitting = named(telling_words(which), events) or named(words, events)
        is_sure = bool(fitting and (words or when))
        if not (fitting and (words or when)):
            among = first_of_each(events, self._now)
            guessed = alike(words, among, self._embed, self._context.language)
            fitting = guessed or mentioned(message, among) or fitting
        elif not (words or is_within(which, message) or self._has_only_a_verb()):
            # A model may give "that" for "lunch tomorrow".
            meant = mentioned(message, fitting)
            fitting, is_sure = meant or fitting, bool(meant)
        chosen = first_of_each(self._likeliest(fitting, when), self._now)
        if says_next(which):
            chosen, is_sure = chosen[:1], is_sure or (not words and says_next(message))
        is_named = not (message and words) or bool(mentioned(message, chosen))
        if not is_named and self._context.refers_back():
            is_named = [one.key for one in chosen] == [one.key for one in self.just_shown()]
        return Choice(chosen, is_sure and is_named)

    def _by_place(self, which: str) -> Choice | None:
        context, message = self._context, said(self._context)
        place, shown = context.language.find_position(which), self._shown()
        if not (place and shown) or (topic(which) and named(topic(which), shown)):
            return None
        is_said = not message or context.language.find_position(message) == place
        picked = shown[place - 1 : place] if place > 0 else shown[-1:]
        return Choice(picked, is_said and context.previous().tool == "list_events")

    def _by_pointing(self, which: str) -> Choice | None:
        """A model may give "that" although the message names another event."""
        message, shown = said(self._context), self.just_shown()
        if topic(which) or says_next(which) or not shown:
            return None
        is_correction = reading(correction_in(message), self._context.language)
        if self._has_only_a_verb() or is_correction or is_within(which, message):
            return Choice(shown)
        return None if mentioned(message, self._at({})) else Choice(shown, is_sure=False)

    def _has_only_a_verb(self) -> bool:
        return len(topic(self._context.language.split_stretches(said(self._context))[0])) <= 1

    def _likeliest(self, events: list[Event], when: When) -> list[Event]:
        """Without a day, "yoga" is the one that was just shown, and "my 3pm" is today's."""
        if when.keys() & DAY_FIELDS:
            return events
        seen = {event.key for event in self.just_shown()}
        todays = [one for one in events if when and one.period.start.date() == self._now.date()]
        return [event for event in events if event.key in seen] or todays or events
