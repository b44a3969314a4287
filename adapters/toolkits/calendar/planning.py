"""Working out which event a request moves or cancels, and where to."""

from collections.abc import Sequence
from dataclasses import dataclass

from adapters.toolkits.calendar import editing
from adapters.toolkits.calendar.asked import MAX_CHARS, first_readable, is_within, now_for, reading
from adapters.toolkits.calendar.events import Event
from adapters.toolkits.calendar.finding import KEY, Choice, Finder
from adapters.toolkits.calendar.periods import ENDS
from adapters.toolkits.calendar.slots import Slot, moved_slot, shifted_slot
from adapters.toolkits.calendar.sources import Account
from adapters.toolkits.calendar.titles import topic
from adapters.toolkits.calendar.wording import guarded_line, paragraphs
from adapters.toolkits.likeness import Embed
from adapters.toolkits.mentions import without
from adapters.toolkits.sender import said
from adapters.toolkits.timing import WHICH_WAY
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.time_reading.reading import CORRECTED
from core.language.times import DAY_FIELDS, Unclear, When
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

WHOLE_SERIES = " series"
"""After an event's key."""
_MOST_OFFERED = 8
_ONLY_THIS_ONE = Phrase("The rest of the series stays as it is.")
_ALL_OF_THEM = Phrase("This holds for the whole series.")


@dataclass(frozen=True, slots=True, repr=False)
class Change:
    event: Event
    is_for_series: bool
    is_sure: bool
    slot: Slot | None
    """None cancels it."""

    @property
    def text(self) -> bytes | None:
        if self.slot:
            edit = editing.with_all_moved if self.is_for_series else editing.with_one_moved
            return edit(self.event, self.slot)
        return None if self.is_for_series else editing.with_one_removed(self.event)

    @property
    def needs_approval(self) -> bool:
        return bool(self.event.others) or self.is_for_series or not self.is_sure

    @property
    def extent(self) -> Phrase | None:
        if not self.event.series.repeats:
            return None
        return _ALL_OF_THEM if self.is_for_series else _ONLY_THIS_ONE


class Planner:
    """Works out one call's change, and changes nothing. A question back is a ToolError."""

    def __init__(
        self, context: ToolContext, accounts: Sequence[Account], embed: Embed | None
    ) -> None:
        self._context, self._language = context, context.language
        self._finder = Finder(context, accounts, embed)

    def cancelling(self, which: str) -> Change:
        rest, runs = self._language.split_stretches(which)
        _, own = self._language.split_stretches(said(self._context))
        old = self._time_among(own, runs)
        return self._change(which, self._find(which, rest, old), old, {})

    def moving(self, which: str, when: str) -> Change:
        language, now = self._language, now_for(self._context)
        rest, runs = language.split_stretches(which)
        words, others = _new_and_old_time(said(self._context), when[: MAX_CHARS + 1], language)
        old, target = self._from_and_to(which, reading(words, language) or {})
        old = old or self._time_among(others, runs)
        choice = self._find(which, rest, old)
        change = self._change(which, choice, old, {"when": words})
        try:
            if not target and (shift := _shift(words, language)):
                slot = shifted_slot(change.event, shift, now)
            elif _is_a_length(words, language):
                raise Unclear(WHICH_WAY)
            else:
                slot = moved_slot(
                    change.event, target or language.read_stretch(words), now, language
                )
        except Unclear as unclear:
            key = change.event.key + WHOLE_SERIES * change.is_for_series
            question = Phrase("Nothing is changed yet. {question}", question=unclear.question)
            again = {"which": key, "when": "" if target else words}
            raise ToolError(question, {"asks_for": "when", "again": again}) from None
        return Change(change.event, change.is_for_series, change.is_sure, slot)

    def _from_and_to(self, which: str, when: When) -> tuple[When, When]:
        """ "From 3 to 5" is a move to 5 if the event is at 3. Otherwise both are empty."""
        target = when.get("until") or when.get("end_hour")
        old = {name: value for name, value in when.items() if name not in ENDS}
        if not (target and old) or KEY.search(which):
            return {}, {}
        rest, runs = self._language.split_stretches(which)
        there = {event.key for event in self._find(which, rest, old).events}
        # "It" is no other event that happens to be at that time.
        if not (topic(rest) or runs) and (shown := self._finder.just_shown()):
            there &= {event.key for event in shown}
        return (old, target) if there else ({}, {})

    def _time_among(self, own: list[str], given: list[str]) -> When:
        """When the event is now: by the message, or else by what a model has carried over."""
        message, previous = said(self._context), self._context.previous()
        given = [
            run
            for run in given
            if not message or is_within(run, f"{previous.request} {previous.answer}")
        ]
        wordings = (" ".join(own), *own[:1], " ".join(given))
        return reading(first_readable(wordings, self._language), self._language) or {}

    def _find(self, which: str, rest: str, when: When) -> Choice:
        language = self._language
        in_message = language.split_stretches(said(self._context))[0] or rest
        rest, own = language.split_own_time(rest)[0], language.split_own_time(in_message)[1]
        when = own | when
        try:
            return self._finder.find(which if KEY.search(which) else rest, when)
        except Unclear as unclear:
            raise ToolError(
                Phrase("Nothing is changed yet. {question}", question=unclear.question)
            ) from None

    def _change(self, which: str, choice: Choice, when: When, again: dict[str, str]) -> Change:
        context, language = self._context, self._language
        if KEY.search(which):
            is_for_series = which.endswith(WHOLE_SERIES)
        else:
            names_a_day = when.keys() & {*DAY_FIELDS, "this"} and "every" not in when
            words = said(context) or which
            for event in choice.events:
                words = without(words, event.title)
            is_for_series = not names_a_day and language.means_a_series(words)
        if not choice.events:
            missing = Phrase(
                "Nothing was changed: I found no such event. Name its title or its day."
            )
            raise ToolError(
                Phrase("{text}", text=paragraphs(language, missing, *self._finder.problems))
            )
        if len(choice.events) > 1:
            offered = choice.events[:_MOST_OFFERED]
            lines = (f"{n}. {guarded_line(context, one)}" for n, one in enumerate(offered, 1))
            question = Phrase(
                "Nothing is changed yet. Which event do you mean?\n{events}",
                events="\n".join(lines),
            )
            choices = [one.key + WHOLE_SERIES * is_for_series for one in offered]
            detail = {
                "asks_for": "which",
                "again": again,
                "choices": choices,
                "language": language.code,
            }
            raise ToolError(question, detail)
        (event,) = choice.events
        if not event.series.calendar.collection.is_writable:
            raise ToolError(
                Phrase(
                    "Nothing was changed: I can only read the calendar of this event.\n- {event}",
                    event=guarded_line(context, event),
                )
            )
        return Change(event, is_for_series and event.series.repeats, choice.is_sure, None)


def _shift(words: str, language: Language) -> list[tuple[float, str]]:
    """Also "the day after", but not "the day after the party"."""
    step = language.find_step(words) if len(topic(words)) <= 1 else None
    return language.read_shift(words) or ([step] if step else [])


def _is_a_length(words: str, language: Language) -> bool:
    """ "An hour" is, and "in an hour" and "15h" are not."""
    may_be_an_hour = "clock" in (reading(words, language) or {})
    return bool(language.read_shift(f"+{words}")) and not may_be_an_hour


def _new_and_old_time(message: str, given: str, language: Language) -> tuple[str, list[str]]:
    """The words for where an event goes, and those for the other times in the message."""
    if CORRECTED in given:
        return given, []
    _, runs = language.split_stretches(message)
    is_quoted = is_within(given, message)
    shift = language.find_shift(message)
    # "Postpone the 2 hour workshop to Friday" names a length, and is no shift.
    if shift and not (is_quoted and reading(given, language) and not is_within(given, shift)):
        return shift, language.split_stretches(without(message, shift[2:]))[1]
    # A model may give a part of the time, or more: "Monday same time".
    core = "" if reading(given, language) else " ".join(language.split_stretches(given)[1])
    own = [run for run in runs if is_within(core or given, run)] if is_quoted else runs
    if own and (reading(own[-1], language) or language.read_shift(own[-1])):
        return own[-1], [run for run in runs if run != own[-1]]
    return given, language.split_stretches(without(message, given))[1] if is_quoted else []
