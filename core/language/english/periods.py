"""Reading periods, such as "this weekend" and "the last 30 days", with the grammar of times."""

import re

from core.language.english.time_pieces import pieces_in
from core.language.english.time_wording import read_shift
from core.language.times import When

_LEAD = re.compile(r"(?:(?:on|for|at|over|right|the) )*")
_OF_A_PERIOD = frozenset(
    ("days_ahead", "days_ago", "part", "weekdays", "next", "next_week", "this", "date")
)
_OF_AN_HOUR = frozenset(("part", "half", "zone"))
_MOST_WORDS = 8
_AROUND_A_DATE = re.compile(r"^(?:(?:on|from|since|to|until|till|the) )+|(?<=\d)t\d\d:\S*$|[?!]$")
_FROM_TODAY = re.compile(r"^in (.+)|(.+) from (?:now|today)$")
_YEAR = re.compile(r"\b[12]\d{3}\b")
_OF_A_DATE = frozenset(("date", "digits", "days_ahead", "weekdays", "next", "next_week"))


def _whole(text: str) -> When:
    """Empty unless every word is about time."""
    pieces = pieces_in(text, with_periods=True)
    if " ".join(text[piece.start : piece.end] for piece in pieces) != text.replace("day, ", "day "):
        return {}
    return {name: value for piece in pieces for name, value in piece.fields.items()}


def read_period(words: str) -> When | None:
    when = _whole(_LEAD.sub("", " ".join(words.lower().split()), count=1))
    return when if when and when.keys() <= _OF_A_PERIOD else None


def read_date(words: str) -> When | None:
    text = _AROUND_A_DATE.sub("", " ".join(words.lower().split()))
    if shift := read_shift(_FROM_TODAY.sub(r"+\1\2", text)):
        return {"delay": shift}
    # The grammar knows only this century's years. 2000 has every day that a year can have.
    year, text = _YEAR.search(text), _YEAR.sub("2000", text, count=1)
    when = _whole(text) or _whole(f"on {text}")
    if not (when and when.keys() <= _OF_A_DATE):
        return None
    if year and "date" in when:
        when["date"] = (int(year[0]), *when["date"][1:])
    elif "digits" in when and (year or when["digits"][2]):
        # "89" does not say its century.
        return {"digits": (*when["digits"][:2], int(year[0]))} if year else None
    return when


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
