"""English: the first Language, and the one in which phrases are written."""

from collections.abc import Sequence
from datetime import date

from core.language.english import health, memory, reminders, statements, sums, weather
from core.language.english.dates import MONTHS, WEEKDAYS
from core.language.english.requests import read_numbers
from core.language.english.terms import EVERYDAY, terms
from core.language.intents import Intent
from core.language.ports import Previous, Vocabulary
from core.language.time_reading import reading, sentences
from core.language.times import DayStyle, When

_READERS = {
    Intent.REMIND: reminders.read_reminder,
    Intent.SCHEDULE: reminders.read_schedule,
    Intent.CHANGE_REMINDER: reminders.read_change,
    Intent.CANCEL_REMINDER: reminders.read_cancellation,
    Intent.REMEMBER: memory.read_fact,
    Intent.FORGET: memory.read_forgetting,
    Intent.WEATHER: weather.read_request,
    Intent.HEALTH: health.read_question,
    Intent.CALCULATE: sums.read_sum,
}


class English:
    code = "en"
    vocabulary = Vocabulary(
        everyday=EVERYDAY,
        recalling=frozenset(terms("remember recall remind")),
        home=frozenset(terms("home town hometown moved")),
        zone=frozenset(terms("timezone")),
        everything=frozenset(("all", "everything")),
        that=frozenset(("that", "this", "these", "those", "it")),
    )

    terms = staticmethod(terms)
    read_numbers = staticmethod(read_numbers)
    read_statements = staticmethod(statements.read_statements)

    def say(self, phrase: str) -> str:
        return str(phrase)

    def day(self, day: date, style: DayStyle) -> str:
        weekday, month = WEEKDAYS[day.weekday()], MONTHS[day.month - 1]
        words = {"Monday": weekday, "Mon": weekday[:3], "January": month, "Jan": month[:3]}
        words |= {"2": str(day.day), "2006": str(day.year)}
        return " ".join(words[example] for example in style.split())

    def number(self, value: float) -> str:
        return f"{value:,.10g}"

    def listed(self, items: Sequence[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def read_request(self, intent: Intent, line: str, previous: Previous) -> dict[str, str] | None:
        return _READERS[intent](line, previous)

    def read_time(self, words: str) -> When:
        return reading.read_time(words, self.code)

    def read_stretch(self, words: str) -> When:
        return reading.read_stretch(words, self.code)

    def split_stretches(self, text: str) -> tuple[str, list[str]]:
        return sentences.split_stretches(text, self.code)

    def find_shift(self, text: str) -> str:
        return sentences.find_shift(text, self.code)

    def find_length(self, text: str) -> list[tuple[float, str]]:
        return sentences.find_length(text, self.code)

    def find_step(self, text: str) -> tuple[float, str] | None:
        return sentences.find_step(text, self.code)

    def split_own_time(self, text: str) -> tuple[str, When]:
        return sentences.split_own_time(text, self.code)

    def means_a_series(self, text: str) -> bool:
        return sentences.means_a_series(text, self.code)

    def counts_from_today(self, text: str) -> bool:
        return sentences.counts_from_today(text, self.code)

    def find_position(self, text: str) -> int | None:
        return sentences.find_position(text, self.code)

    def read_shift(self, words: str) -> list[tuple[float, str]]:
        return reading.read_shift(words, self.code)

    def read_date(self, words: str) -> When | None:
        return reading.read_date(words, self.code)

    def read_period(self, words: str) -> When | None:
        return reading.read_period(words, self.code)

    def answered_zone(self, words: str) -> str:
        return reading.answered_zone(words, self.code)

    def split_time(self, text: str) -> tuple[str, str]:
        return sentences.split_time(text, self.code)

    def find_periods(self, text: str) -> list[When]:
        return sentences.find_periods(text, self.code)

    def read_place(self, text: str) -> tuple[str, str, str]:
        return weather.read_place(text, self.code)


ENGLISH = English()
