"""What a group of digits can mean: "17:30", "24.12.", "1,5" or "2026-03-03T09:00Z"."""

import re
from collections.abc import Iterator

from core.language.times import When

STAMP = (
    r"(\d{4})-(\d\d)-(\d\d)[t ](\d\d):(\d\d)(?::([0-5]\d)(?:\.\d{1,9})?)?(z|[+-]\d\d(?::?\d\d)?)?"
    r"(?![\d:]| ?[ap]\.?m)"
)
# Even where people write by the 24-hour clock, few mean the night by "3:30".
EARLIEST_WRITTEN_HOUR = 5


def clock(hour: int, minute: int = 0, *, is_exact: bool = False) -> When:
    is_exact = is_exact or not 1 <= hour <= 12
    return {"clock": (hour, minute)} | ({"half": "exact"} if is_exact else {})


def meanings(
    figure: str, *, day_is_first: bool, writes_24_hours: bool
) -> Iterator[tuple[str, object]]:
    def written(hour: str, minute: str) -> When:
        by_habit = writes_24_hours and int(hour) >= EARLIEST_WRITTEN_HOUR
        return clock(int(hour), int(minute), is_exact=by_habit or hour.startswith("0"))

    if m := re.fullmatch(STAMP, figure):
        yield "piece", _stamp(m)
    if re.fullmatch(r"\d{1,5}", figure):
        yield "digits", int(figure)
    if re.fullmatch(r"0\d", figure):
        yield "padded", int(figure)
    if re.fullmatch(r"[12]\d{3}", figure):
        yield "year", int(figure)
    if re.fullmatch(r"\d{1,5}[.,]\d\d?", figure):
        yield "count", float(figure.replace(",", "."))
    if m := re.fullmatch(r"(\d\d?):(\d\d)(?::([0-5]\d))?", figure):
        yield "marked", written(m[1], m[2]) | ({"second": int(m[3])} if int(m[3] or 0) else {})
    if m := re.fullmatch(r"([01]?\d|2[0-3])([.,]?)([0-5]\d)", figure):
        yield "plain" if m[2] else "run_together", written(m[1], m[3])
    if m := re.fullmatch(r"([12]\d{3})[-/.](\d\d?)[-/.](\d\d?)", figure):
        yield "date", {"date": (int(m[1]), int(m[2]), int(m[3]))}
    if m := re.fullmatch(r"(\d\d?)([-/.])(\d\d?)(?:\2([12]\d{3}|\d\d))?", figure):
        first, second, year = int(m[1]), int(m[3]), int(m[4] or 0)
        year += 2000 * (len(m[4] or "") == 2)
        is_day_first = (day_is_first or m[2] == ".") and second <= 12
        day = {"date": (year, second, first)} if is_day_first else {"digits": (first, second, year)}
        if year:
            yield "date", day
        elif 1 <= min(first, second) <= 12 and max(first, second) <= 31:
            # "9-10" may be a span of hours, and "7.15" is no day in July.
            if m[2] == "-":
                yield "dashed_date", day
            elif is_day_first or m[2] == "/":
                yield "short_date", day


def _stamp(m: re.Match[str]) -> When:
    year, month, day, hour, minute, second = (int(part or 0) for part in m.groups()[:6])
    fields = {"date": (year, month, day)} | clock(hour, minute, is_exact=True)
    if second:
        fields["second"] = second
    if m[7] == "z":
        fields["zone"] = "UTC"
    elif m[7]:
        minutes = int(m[7][1:3]) * 60 + int(m[7][3:].lstrip(":") or 0)
        fields["utc_offset"] = -minutes if m[7][0] == "-" else minutes
    return fields
