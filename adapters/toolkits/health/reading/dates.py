"""Dates as apps and spreadsheets spell them."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from adapters.toolkits.health.reading.hints import ORDER_NAMES, DateOrder, Hints, either
from core.errors import FileRefused
from core.language.phrases import Phrase
from core.privacy.words import search_form

_LONGEST = 80
_CLOCK = re.compile(
    r"""T? (?<![\d:]) (\d\d?) : (\d\d) (?: : (\d\d) (?:[.,]\d+)? )? \s* (?: ([ap]) \.? \s? m \.? )?
    \s* (?: (Z|UTC|GMT)? \s* ([+-]\d\d (?: :? \d\d )?)? )""",
    re.VERBOSE | re.IGNORECASE,
)
_STAMP = re.compile(r"\d{5}(?:[.,]\d+)?|\d{10}(?:\d{3})?(?:\.\d+)?")
_PIECE = re.compile(r"[0-9]+|[^\W\d_]+")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MONTHS = (
    "january januar janvier enero ene gennaio janeiro januari",
    "february februar fevrier febrero febbraio fevereiro februari",
    "march marz mrz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
_MONTH_NUMBERS = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, start=1)
    for name in names.split()
    for length in (3, 4, len(name))
    if name[:length] != "jui"
}

_Numbers = tuple[str, ...]


def _in_order(numbers: _Numbers, order: str) -> date | None:
    parts = dict(zip(order, numbers, strict=True))
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 2000 if year < 70 else 1900
    try:
        return date(year, int(parts["m"]), int(parts["d"])) if year >= 1000 else None
    except (ValueError, OverflowError):
        return None


@lru_cache(maxsize=64)
def _calendar_part(text: str) -> date | _Numbers | None:
    """Three numbers, where only their order can tell."""
    pieces = _PIECE.findall(text)
    numbers = tuple(piece for piece in pieces if piece.isascii() and piece.isdigit())
    months = [_MONTH_NUMBERS[word] for word in map(search_form, pieces) if word in _MONTH_NUMBERS]
    if months and len(numbers) == 2:
        return _in_order((*numbers, str(months[-1])), "ydm" if len(numbers[0]) == 4 else "dym")
    if len(numbers) == 1 and len(digits := numbers[0]) == 8:
        numbers = (digits[:4], digits[4:6], digits[6:])
    if len(numbers) != 3:
        return None
    return _in_order(numbers, "ymd") if len(numbers[0]) == 4 else numbers


class Dates:
    """Is shown all of a file's dates, settles their order, and then reads them."""

    def __init__(self, hints: Hints) -> None:
        self._hints = hints
        self._order = hints.date_order
        self._open: dict[_Numbers, int] = {}
        self._all_dotted = True

    def observe(self, text: str, line: int = 0) -> None:
        part = _calendar_part(day := _CLOCK.sub(" ", text[:_LONGEST]))
        if not isinstance(part, tuple) or part in self._open:
            return
        if any(_in_order(part, o) for o in ORDER_NAMES):
            self._open[part] = line
            self._all_dotted &= day.count(".") >= 2

    def settle(self) -> str:
        """Returns a remark, if the order rests on custom. Raises if it cannot be known."""
        if self._order or not self._open:
            return ""
        orders: list[DateOrder] = ["dmy", "mdy"]
        firsts, _, lasts = map(set, zip(*self._open, strict=True))
        # Years change more slowly than days do.
        if len(firsts) < len(lasts) and all(len(last) <= 2 for last in lasts):
            orders.append("ymd")
        read = {order: [_in_order(numbers, order) for numbers in self._open] for order in orders}
        readable = [any(days) for days in zip(*read.values(), strict=True)]
        fitting = [order for order in orders if list(map(bool, read[order])) == readable]
        if fitting and all(read[order] == read[fitting[0]] for order in fitting):
            self._order = fitting[0]
            return ""
        if fitting == ["dmy", "mdy"] and self._all_dotted:
            self._order = "dmy"
            return Phrase("Dates with dots were read day first.")
        line = next(iter(self._open.values()))
        names = either(*(ORDER_NAMES[order] for order in fitting)) if fitting else ""
        mixed = Phrase("some are day first and some month first")
        raise FileRefused(
            Phrase(
                "The date order is ambiguous{where}: {fault}. {mend}",
                where=Phrase(" from line {line} on", line=line) if line else "",
                fault=Phrase("they could be {orders}", orders=names) if fitting else mixed,
                mend=self._hints.how_to_say("--date-order", *(fitting or orders)),
            )
        )

    def read(self, text: str) -> datetime | None:
        """Where it was measured: as written, or for universal time, in the user's zone."""
        if len(text) > _LONGEST:
            return None
        try:
            moment = self._stamp(text) if _STAMP.fullmatch(text) else self._written(text)
            # Midnight in universal time is how programs write a plain date.
            if moment and moment.tzinfo is UTC and moment.time() != time.min:
                return moment.astimezone(self._hints.zone)
        except (ValueError, OverflowError, OSError):
            return None
        return moment

    def _stamp(self, text: str) -> datetime:
        number = float(text.replace(",", "."))
        if number < 10**5:
            epoch = datetime.combine(_SPREADSHEET_EPOCH, time.min, self._hints.zone)
            return epoch + timedelta(seconds=round(number * 86400))
        return datetime.fromtimestamp(number / 1000 if number >= 10**11 else number, UTC)

    def _written(self, text: str) -> datetime | None:
        day = _calendar_part(_CLOCK.sub(" ", text))
        if isinstance(day, tuple):
            day = _in_order(day, self._order) if self._order else None
        if day is None:
            return None
        if (clock := _CLOCK.search(text)) is None:
            return datetime.combine(day, time.min, self._hints.zone)
        hour, minute, second, half, universal, offset = clock.groups()
        hours = int(hour) % 12 + (12 if half.lower() == "p" else 0) if half else int(hour)
        zone = offset or ("Z" if universal else "")
        at = time.fromisoformat(f"{hours:02}:{minute}:{second or '00'}{zone}")
        return datetime.combine(day, at, at.tzinfo or self._hints.zone)
