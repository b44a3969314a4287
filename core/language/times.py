"""Times as every language reports them, and the names of time zones."""

import re
from functools import cache
from typing import Any, Literal, TypeAlias
from zoneinfo import available_timezones

from core.language.phrases import Phrase
from core.privacy.words import search_form

When: TypeAlias = dict[str, Any]
"""What some words say about time. The toolkits do the arithmetic, so a language does none.

A day:    days_ahead (-1 is yesterday); weekdays (a tuple, Monday is 0); next; next_week;
          date (year or 0, month, day); digits (first, second, year or 0, in unknown order);
          monthday and place (which such weekday of a month), where -1 is the last, with month.
An hour:  clock (hour, minute); second; half ("a", "p" or "exact"); part (one of PARTS);
          zone (IANA); utc_offset (minutes).
Lengths:  delay, a list of (count, unit); every (count, unit). Units are "seconds" to "years".
Periods:  last_days; days_ago; this ("weekend", "week", "month" or "year"); month; year;
          vague, where the words are about a date but do not settle it.
An end:   until (a day, with or without an hour) and end_hour, each a When;
          length, which is like delay; all_day.
"""

DAY_FIELDS = frozenset(
    ("days_ahead", "weekdays", "next", "next_week", "date", "digits", "monthday", "place", "delay")
)
PARTS = {"morning": 9, "afternoon": 15, "evening": 18, "night": 20}
"""The parts of a day, with the hour that each stands for."""
DAYS_IN = {"days": 1, "weeks": 7, "months": 30, "years": 365}

DayStyle: TypeAlias = Literal[
    "Monday 2 January 2006",
    "Monday 2 January",
    "Monday",
    "2 January",
    "January 2",
    "2 Jan 2006",
    "2 Jan",
    "Mon 2 Jan",
    "Jan 2006",
]
"""The ways to write a day, each named by its English example."""


class Unclear(Exception):
    """A time needs a question back. That may hold the user's words: show it, never log it."""

    def __init__(self, question: Phrase) -> None:
        super().__init__()
        self.question = question


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones(), reverse=True)
    cities = {search_form(name.rpartition("/")[2]): name for name in names}
    return cities | {search_form(name): name for name in names}


def zone_named(text: str) -> str | None:
    """The IANA zone with this full name or city, whatever its case and punctuation."""
    return _zones().get(search_form(text))


def zone_label(zone: str) -> str:
    """A zone's name for a reply."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"
    return zone
