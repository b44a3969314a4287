"""A language other than English: texts from its catalogue, and dates and numbers from Babel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from string import Formatter

from babel import Locale, dates, lists, numbers

from core.language import reminder_words
from core.language.english.language import English
from core.language.intents import REMINDER_HEADING, WHICH_PLACE, Intent
from core.language.phrases import Phrase
from core.language.ports import Previous
from core.language.times import DayStyle

# Which parts a date has, in CLDR's notation. The locale knows their order and punctuation.
_SKELETONS: dict[DayStyle, str] = {
    "2 January": "MMMMd",
    "January 2": "MMMMd",
    "2 Jan 2006": "yMMMd",
    "2 Jan": "MMMd",
    "Mon 2 Jan": "MMMEd",
    "Jan 2006": "yMMM",
}


@dataclass(frozen=True, slots=True)
class Translations:
    forms: Mapping[str, tuple[str, ...]]
    """By gettext id: one text, or one for each plural form."""
    form_for: Callable[[int], int]


class Translated(English):
    """It words replies, and reads times and reminders. It reads other requests in English."""

    def __init__(self, code: str, load: Callable[[], Translations]) -> None:
        self.code, self._load = code, load

    @cached_property
    def _translations(self) -> Translations:
        return self._load()

    @cached_property
    def _locale(self) -> Locale:
        return Locale.parse(self.code)

    @cached_property
    def _separators(self) -> dict[int, str]:
        group, point = numbers.get_group_symbol, numbers.get_decimal_symbol
        return {ord(","): group(self._locale), ord("."): point(self._locale)}

    def say(self, phrase: str) -> str:
        if not isinstance(phrase, Phrase):
            return phrase
        template = self._template(phrase)
        if not phrase.values:
            return template
        said = ""
        for literal, name, spec, _ in Formatter().parse(template):
            # The point of "2 janv." or "2026 г." also ends the sentence.
            said += literal.removeprefix(".") if said.endswith(".") else literal
            said += self._field(phrase.values[name], spec or "") if name else ""
        return said

    def _template(self, phrase: Phrase) -> str:
        forms, count = self._translations.forms.get(phrase.id), phrase.values.get("n")
        if not (phrase.plural and isinstance(count, int | float)):
            return forms[0] if forms else phrase.id
        if not forms:
            return phrase.id if count == 1 else phrase.plural
        # A fraction takes the form of 2: "1,5 Stunden", "1,5 часа".
        return forms[self._translations.form_for(int(count) if count == int(count) else 2)]

    def _field(self, value: object, spec: str) -> str:
        if isinstance(value, int | float):
            return format(value, spec).translate(self._separators)
        return format(self.say(value) if isinstance(value, str) else value, spec)

    def read_request(self, intent: Intent, line: str, previous: Previous) -> dict[str, str] | None:
        """The readers know the replies that a request may refer to by their English openings."""
        for opening in (REMINDER_HEADING, WHICH_PLACE):
            if previous.answer.startswith(said := self.say(opening)):
                previous = replace(previous, answer=opening + previous.answer.removeprefix(said))
        in_own_words = reminder_words.read(intent, line, previous, self.code)
        return in_own_words or super().read_request(intent, line, previous)

    def day(self, day: date, style: DayStyle) -> str:
        pattern: object
        if style == "Monday":
            pattern = "EEEE"
        elif style == "Monday 2 January 2006":
            pattern = self._locale.date_formats["full"]
        elif style == "Monday 2 January":
            # Few locales list this one, so the weekday is set off as in a full date.
            weekday = "EEEE," if "EEEE," in str(self._locale.date_formats["full"]) else "EEEE"
            pattern = f"{weekday} {self._locale.datetime_skeletons['MMMMd']}"
        else:
            pattern = self._locale.datetime_skeletons[_SKELETONS[style]]
        return dates.format_date(day, str(pattern), self._locale)

    def number(self, value: float) -> str:
        return super().number(value).translate(self._separators)

    def listed(self, items: Sequence[str]) -> str:
        return lists.format_list([self.say(item) for item in items], locale=self._locale)
