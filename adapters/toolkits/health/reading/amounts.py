"""Figures as people write them: 8,432 and 8.432, 72,5 kg, 11 st 4 lb, 7:30 and 7h 30m."""

import re
from statistics import median

from adapters.toolkits.health.metrics import SLEEP, STEPS, WEIGHT, Metric
from adapters.toolkits.health.reading.hints import Hints
from core.errors import FileRefused
from core.language.phrases import Phrase

_LONGEST = 40
_SAMPLES = 500
# No adult weighs this in pounds or in stone.
_SURELY_KG = (35, 80)
_WHOLE_NUMBERS = "no mark"
_NOTHING = {"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "no data"}
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’_](?=\d{3}(?!\d))")
_PART = re.compile(r"([+-]?(?:\d[\d.,]*|[.,]\d+)(?:e[+-]?\d+)?) ?([a-z/]*)\.? ?")
_DURATION = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?: ?(?:h|hrs?|hours))?")
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[+-]?\d{1,3}([.,])(?:\d\d\1|\d{3}\1)*\d{3}(?:(?!\1)[.,]\d+)?")
_SMALLER_UNIT = {"h": "min", "hr": "min", "st": "lb", "stone": "lb"}
_SLEEP_UNITS = ("hours", "minutes", "seconds", "milliseconds")


def is_blank(text: str) -> bool:
    return text.lower() in _NOTHING


def _parts(text: str) -> list[tuple[str, str]]:
    """Each number with its unit. Empty if anything else is there."""
    if len(text) > _LONGEST:
        return []
    text = _SPACED_THOUSANDS.sub("", text.lower().replace("−", "-"))
    if clock := _DURATION.fullmatch(text):
        return list(zip(clock.groups("0"), _SLEEP_UNITS, strict=False))
    parts: list[tuple[str, str]] = [] if _PART.sub("", text) else _PART.findall(text)
    if len(parts) == 2 and not parts[1][1]:
        parts[1] = (parts[1][0], _SMALLER_UNIT.get(parts[0][1], ""))
    return parts if len(parts) == 1 or all(unit for _, unit in parts) else []


def _number(text: str, decimal_mark: str) -> float:
    """The mark matters only where the number itself does not tell."""
    is_fraction = _EITHER_WAY.fullmatch(text) and decimal_mark in text
    if not is_fraction and text[0] != "0" and (grouped := _GROUPED.fullmatch(text)):
        text = text.replace(grouped[1], "")
    return float(text.replace(",", "."))


def _marks_shown(number: str) -> set[str]:
    marks = re.findall("[.,]", number)
    is_telling = marks and marks.count(marks[-1]) == 1 and not _EITHER_WAY.fullmatch(number)
    return {marks[-1]} if is_telling else set()


class Amounts:
    """Is shown a column, settles its decimal mark and its unit, and then reads it."""

    def __init__(self, metric: Metric, unit: str, hints: Hints) -> None:
        self._metric, self._unit, self._hints = metric, unit, hints
        self.marks: set[str] = set()
        """The decimal marks that its numbers prove."""
        self._mark = "."
        self._unitless: list[str] = []
        self._either_way: list[str] = []
        self._doubtful_line = 0

    def observe(self, text: str, line: int) -> None:
        for number, unit in _parts(text):
            self.marks |= _marks_shown(number)
            if not unit and len(self._unitless) < _SAMPLES:
                self._unitless.append(number)
            if _EITHER_WAY.fullmatch(number) and len(self._either_way) < _SAMPLES:
                self._either_way.append(text)
                self._doubtful_line = self._doubtful_line or line

    def settle(self, marks_in_file: set[str]) -> str:
        """Returns a remark, if the unit was assumed. Raises if the figures cannot be known."""
        self._mark = self._decimal_mark(marks_in_file) if self._either_way else "."
        if self._unit or not self._unitless:
            return ""
        self._unit = self._likely_unit(self._mark)
        if self._metric is not WEIGHT or self._hints.weight_unit:
            return ""
        lightest, heaviest = _SURELY_KG
        if (typical := self._typical(self._mark)) and not lightest <= typical < heaviest:
            units = ("lb", "kg") if typical >= heaviest else ("st", "lb", "kg")
            names = (
                Phrase("stone, pounds or kilograms")
                if "st" in units
                else Phrase("pounds or kilograms")
            )
            mend = self._hints.how_to_say("--weight-unit", *units)
            raise FileRefused(
                Phrase(
                    "The weights have no unit, and could be {units}. {mend}", units=names, mend=mend
                )
            )
        return Phrase("The weights have no unit, and were read as kg.")

    def read(self, text: str) -> tuple[float, str] | None:
        """In the metric's own unit, with the unit that it was written in."""
        return self._read(text, self._mark, self._unit)

    def _read(self, text: str, mark: str, default: str) -> tuple[float, str] | None:
        parts = [(number, unit or default) for number, unit in _parts(text)]
        try:
            total = sum(_number(number, mark) * self._metric.units[unit] for number, unit in parts)
        except (KeyError, ValueError):
            return None
        return (total, parts[0][1]) if parts else None

    def _decimal_mark(self, marks_in_file: set[str]) -> str:
        if self._hints.decimal:
            return "," if self._hints.decimal == "comma" else "."
        if len(self.marks) == 1:
            return min(self.marks)
        fits = {mark: self._plausible_with(mark) for mark in ".,"}
        if fits["."] != fits[","] or not fits["."]:
            return max(fits, key=lambda mark: fits[mark])
        if self._metric is STEPS and not self.marks:
            return _WHOLE_NUMBERS
        if len(marks_in_file) == 1:
            return min(marks_in_file)
        raise FileRefused(
            Phrase(
                "The {metric} on line {line} is ambiguous: its separator "
                "could mark decimals or thousands. {mend}",
                metric=self._metric.label,
                line=self._doubtful_line,
                mend=self._hints.how_to_say("--decimal", "point", "comma"),
            )
        )

    def _plausible_with(self, mark: str) -> int:
        unit = self._unit or self._likely_unit(mark)
        amounts = (self._read(text, mark, unit) for text in self._either_way)
        if self._metric is STEPS:
            # One wild count among them must not turn all the others into fractions.
            return int(any(a and self._metric.is_plausible(a[0]) for a in amounts))
        return sum(1 for amount in amounts if amount and self._metric.is_plausible(amount[0]))

    def _likely_unit(self, mark: str) -> str:
        if self._metric is WEIGHT:
            return self._hints.weight_unit or WEIGHT.unit
        if self._metric is SLEEP:
            typical = self._typical(mark)
            return next((u for u in _SLEEP_UNITS if typical * SLEEP.units[u] <= SLEEP.most), "")
        return self._metric.unit

    def _typical(self, mark: str) -> float:
        amounts = (self._read(number, mark, self._metric.unit) for number in self._unitless)
        return median([amount[0] for amount in amounts if amount and amount[0] > 0] or [0])
