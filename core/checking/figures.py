"""The numbers, times, dates and links in a text, compared by value and not by spelling."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from itertools import combinations
from typing import TypeAlias

from core.language.grammar import CODES

Value: TypeAlias = Decimal | tuple[str, int, int] | str
"""A number, a time, a day of the year, or a spelling."""

_NO_FIGURE = re.compile(
    # A placeholder, a list's or a footnote's number, and an escape in JSON.
    r"\[?\b[A-Za-z]+\\?_[0-9a-f]+\b]?|(?m:^[\s>*#(-]{0,4}\d{1,2}[.)](?=\s))|\[\d{1,2}]|\\[nrt]"
)
_FIGURE = re.compile(
    r"""(?P<link> (?:https?://|www\.) [^\s<>()\[\]"'`*]+
        | (?<![\w.+-]) [\w.+-]{1,64} @ [\w-]{1,63} (?:\.[\w-]{1,63}){1,8} )
    | (?<![\d.]) (?P<date> \d{4}-\d\d-\d\d | \d\d? ([./]) \d\d? \3 \d\d(?:\d\d)? ) (?!\.?\d)
    | (?<!\d) (?P<hour>\d\d?) (?: :(?P<minute>\d\d) (?::\d\d)? | (?:\.(?P<dotted>\d\d))?
        (?=\s?[ap]\.?m\b) ) (?:\s?(?P<half>[ap])\.?m\b)?
    | (?P<number> \d{1,3} (?:[\x20\xa0\u202f]\d{3}){1,5} (?:,\d+)? (?!\d)
        | \d{1,30} (?:[.,]\d{1,30}){0,6} )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD_AFTER = re.compile(r"(?:st|nd|rd|th|er|[.º])?\s(?:(?:of|de)\s)?([^\W\d_]{3,})", re.I)
_WORD_BEFORE = re.compile(r"([^\W\d_]{3,})\.?\s\Z")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}")
_MOST_OPERANDS = 12


@dataclass(frozen=True, slots=True)
class Figure:
    written: str
    readings: frozenset[Value]
    """What it may mean: 1,850 is one thing in London and another in Berlin."""
    parts: frozenset[Value] = frozenset()
    """The plain numbers in a time or a date."""
    is_link: bool = False


def figures_in(text: str) -> Iterator[Figure]:
    text = _NO_FIGURE.sub(" ", text)
    for found in _FIGURE.finditer(text):
        written = found[0].rstrip(".,;:!?")
        if found["link"]:
            yield Figure(written, frozenset(), is_link=True)
        elif found["hour"]:
            yield _time(found)
        elif found["date"]:
            a, b, c = map(int, re.findall(r"\d+", written))
            days: set[Value] = {("day", b, c)} if a > 31 else {("day", b, a), ("day", a, b)}
            yield Figure(written, frozenset(days), frozenset(map(Decimal, (a, b, c))))
        elif month := _month_beside(text, found):
            day = int(written)
            yield Figure(written, frozenset({("day", month, day)}), frozenset({Decimal(day)}))
        else:
            # A version or an address has no other reading than its spelling.
            readings: frozenset[Value] = frozenset(_numbers(written)) or frozenset({written})
            yield Figure(written, readings)


def _address(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link.lower()).rstrip("/")


def _time(found: re.Match[str]) -> Figure:
    hour, minute = int(found["hour"]), int(found["minute"] or found["dotted"] or 0)
    if half := found["half"]:
        hours = {hour % 12 + 12 * (half.lower() == "p")}
    else:
        hours = {hour, hour + 12} if hour < 12 and found["hour"][0] != "0" else {hour}
    readings = frozenset(("time", one, minute) for one in hours)
    parts = {Decimal(n) for one in hours for n in (one, one % 12 or 12, f"{one}.{minute:02}")}
    return Figure(found[0], readings, frozenset(parts))


def _is_time(figure: Figure) -> bool:
    return any(isinstance(one, tuple) and one[0] == "time" for one in figure.readings)


def _month_beside(text: str, found: re.Match[str]) -> int | None:
    if not (found[0].isdecimal() and 1 <= int(found[0]) <= 31):
        return None
    before = _WORD_BEFORE.search(text[max(found.start() - 12, 0) : found.start()])
    for word in (_WORD_AFTER.match(text, found.end()), before):
        # "May" and "March" are verbs too.
        if word and word[1] not in ("may", "march") and (month := _months().get(word[1].lower())):
            return month
    return None


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names  # Its data takes a while to load.

    wide = (
        get_month_names("wide", use, code) for code in CODES for use in ("format", "stand-alone")
    )
    tables = [*wide, get_month_names("abbreviated", locale="en")]
    return {name.lower(): number for table in tables for number, name in table.items()}


def _numbers(written: str) -> set[Decimal]:
    readings = {Decimal(re.sub(r"\D", "", written))} if _GROUPED.fullmatch(written) else set()
    *whole, fraction = re.split(r"[.,]", written)
    if written.isdecimal():
        readings.add(Decimal(written))
    elif whole and written.count(written[-len(fraction) - 1]) == 1:
        readings.add(Decimal(re.sub(r"\D", "", "".join(whole)) + "." + fraction))
    return readings


class KnownFigures:
    """The figures of some texts."""

    def __init__(self, texts: Iterable[str], counts: Iterable[int] = ()) -> None:
        """``counts`` are the lengths of lists, which an answer may state."""
        self._text = "\n".join(texts)
        self._counts = set(map(Decimal, counts))

    @cached_property
    def _figures(self) -> list[Figure]:
        # A number at the start of a line may be a fact here.
        return list(figures_in(self._text.replace("\n", "\nx ")))

    @cached_property
    def _values(self) -> set[Value]:
        values = {value for one in self._figures for value in one.readings | one.parts}
        numbers = [value for value in values if isinstance(value, Decimal) and value < 10**15]
        rounded = {
            number.quantize(Decimal(step), "ROUND_HALF_UP")
            for number in numbers
            for step in ("1", "0.1", "0.01")
        }
        return values | rounded | self._counts

    @cached_property
    def _plain(self) -> set[Value]:
        return {value for one in self._figures if not one.parts for value in one.readings}

    def hold(self, figure: Figure) -> bool:
        if figure.is_link:
            address = re.escape(_address(figure.written))
            return bool(re.search(rf"(?<![\w-]){address}(?!\.?[\w-])", self._text, re.IGNORECASE))
        if not self._values.isdisjoint(figure.readings):
            return True
        # "From 9 to 17" gives 5 pm.
        return _is_time(figure) and not self._plain.isdisjoint(figure.parts)

    def respell(self, text: str) -> str:
        """With each time spelled as they spell it. The judge cannot tell that 5 pm is 17:00."""
        for figure in filter(_is_time, figures_in(text)):
            same = (one.written for one in self._figures if one.readings & figure.readings)
            text = text.replace(figure.written, next(same, figure.written))
        return text

    def derived_from(self, figures: Iterable[Figure]) -> set[Decimal]:
        """The sums, differences, products and shares of the known ones among these figures."""
        known = filter(self.hold, figures)
        numbers = [n for one in known for n in one.readings if isinstance(n, Decimal) and n]
        numbers = [number for number in numbers if number < 10**9][:_MOST_OPERANDS]
        results = {sum(numbers, Decimal())}
        for a, b in combinations(numbers, 2):
            results |= {a + b, abs(a - b), a * b, a * b / 100, a / b, b / a}
        return results


def is_among(figure: Figure, numbers: set[Decimal]) -> bool:
    """To the cent."""
    readings = (one for one in figure.readings if isinstance(one, Decimal))
    return any(abs(one - number) < Decimal("0.006") for one in readings for number in numbers)
