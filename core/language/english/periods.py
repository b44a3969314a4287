"""Reading periods, such as "this weekend" and "the last 30 days", with the grammar of times."""

import re

from core.language.english.time_pieces import pieces_in
from core.language.times import When

_LEAD = re.compile(r"(?:(?:on|for|at|over|right|the) )*")
_OF_A_PERIOD = frozenset(
    ("days_ahead", "days_ago", "part", "weekdays", "next", "next_week", "this", "date")
)
_OF_AN_HOUR = frozenset(("part", "half", "zone"))
_MOST_WORDS = 8


def read_period(words: str) -> When | None:
    text = _LEAD.sub("", " ".join(words.lower().split()), count=1)
    pieces = pieces_in(text, with_periods=True)
    when = {name: value for piece in pieces for name, value in piece.fields.items()}
    is_whole = " ".join(text[piece.start : piece.end] for piece in pieces) == text
    return when if when and is_whole and when.keys() <= _OF_A_PERIOD else None


def split_period(line: str) -> tuple[str, str]:
    """Takes a period off the end, as in "Paris on Friday"."""
    for word in list(re.finditer(r"\S+", line))[-_MOST_WORDS:]:
        if read_period(line[word.start() :]):
            return line[: word.start()].rstrip(", "), line[word.start() :]
    return line, ""


def find_periods(text: str) -> list[When]:
    line = re.sub(r"['’]s\b", "", " ".join(text.split()))
    found = (piece.fields for piece in pieces_in(line, with_periods=True))
    return [when for when in found if "every" not in when and when.keys() - _OF_AN_HOUR]
