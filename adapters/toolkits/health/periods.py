"""Which days a question is about. A model does not know the date, so the user's words decide."""

import calendar
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from core.language.english.dates import MONTHS, NUMBERS
from core.tools.declaration import ToolError

MAX_DAYS = 3660

_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_MONTHS = [month.lower() for month in MONTHS]
_UNIT, _MONTH = "|".join(_DAYS_IN), "|".join(_MONTHS)
_COUNT = rf"[1-9]\d{{0,3}}|{'|'.join(NUMBERS)}"
_PHRASE = re.compile(
    rf"""\b(?: (?P<today>today|last\ night|this\ morning) | (?P<yesterday>yesterday)
    | (?:last|past)\ (?:(?P<count>{_COUNT})\ )? (?P<unit>{_UNIT})s?
    | this\ (?P<current>week|month|year)
    | (?:in|during|for)\ (?: (?P<month>{_MONTH}) (?:\ (?P<of>20\d\d))? | (?P<year>20\d\d) (?!-) )
    )\b""",
    re.VERBOSE,
)
_NAMES_A_MONTH = re.compile(rf"\b(?:{_MONTH}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b")
_OTHER_DATE = re.compile(
    rf"\d|{_NAMES_A_MONTH.pattern}|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|weekend|ago"
    r"|before|earlier|previous|prior|since|until|ending|christmas|easter|summer|winter|spring"
    r"|autumn)\b"
)
_AGO = re.compile(rf"(\d{{1,3}}) ({_UNIT})s? ago")


@dataclass(frozen=True, slots=True)
class Period:
    last: date
    days: int

    @property
    def first(self) -> date:
        return self.last - timedelta(days=self.days - 1)

    def __contains__(self, day: date) -> bool:
        return 0 <= (self.last - day).days < self.days

    def before(self) -> "Period":
        return Period(self.first - timedelta(days=1), self.days)

    def __str__(self) -> str:
        return span(self.first, self.last)


def spelled(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def span(first: date, last: date) -> str:
    if first == last:
        return f"on {spelled(last)}"
    start = f"{first.day} {first:%b}" if first.year == last.year else spelled(first)
    return f"from {start} to {spelled(last)}"


def period_for(
    request: str, days: int, end_date: str, today: date, known: Collection[date]
) -> tuple[Period, bool]:
    """With it, whether the question was about the present, which old data answers only in part."""
    text, latest = " ".join(request.lower().split()), max(known)
    phrases = list(_PHRASE.finditer(text))
    names_a_date = _OTHER_DATE.search(_PHRASE.sub(" ", text)) is not None
    if len(phrases) == 1 and not names_a_date:
        return _from_phrase(phrases[0], today, latest)
    end = _end_date(end_date, today)
    if text and not phrases and not names_a_date:
        # The user gave no date, so one from long ago or without data is the model's invention.
        is_recent = end and 0 <= (latest - end).days < _DAYS_IN["year"]
        end = end if end and is_recent and any(day in Period(end, days) for day in known) else None
    elif end is None and end_date.strip():
        raise ToolError(f"Give end_date as YYYY-MM-DD, or leave it out. Today is {today}.")
    elif end and _NAMES_A_MONTH.search(text) and not re.search(r"\d{4}|year", text):
        end = _most_recent(end.month, end.day, today)
    if end is None or (end >= today and days > 1):
        return Period(min(latest, today), days), True
    return Period(min(end, today), days), end >= today - timedelta(days=1)


def _from_phrase(phrase: re.Match[str], today: date, latest: date) -> tuple[Period, bool]:
    if phrase["today"] or phrase["yesterday"]:
        return Period(today - timedelta(days=1 if phrase["yesterday"] else 0), 1), True
    if phrase["unit"]:
        word = phrase["count"] or "one"
        count = int(word) if word.isdigit() else NUMBERS[word]
        return Period(min(latest, today), min(count * _DAYS_IN[phrase["unit"]], MAX_DAYS)), True
    if current := phrase["current"]:
        passed = {"week": today.isoweekday(), "month": today.day, "year": today.timetuple().tm_yday}
        return Period(today, passed[current]), True
    if phrase["year"]:
        first, last = date(int(phrase["year"]), 1, 1), date(int(phrase["year"]), 12, 31)
    else:
        month = _MONTHS.index(phrase["month"]) + 1
        first = date(int(phrase["of"]), month, 1) if phrase["of"] else _most_recent(month, 1, today)
        last = first.replace(day=calendar.monthrange(first.year, month)[1])
    last = min(last, today) if first <= today else last
    return Period(last, (last - first).days + 1), False


def _most_recent(month: int, day: int, today: date) -> date:
    year = today.year - ((month, day) > (today.month, today.day))
    return date(year, month, min(day, calendar.monthrange(year, month)[1]))


def _end_date(text: str, today: date) -> date | None:
    text = text.strip().lower()
    if text in ("today", "now", "yesterday"):
        return today - timedelta(days=1 if text == "yesterday" else 0)
    if ago := _AGO.fullmatch(text):
        return today - timedelta(days=int(ago[1]) * _DAYS_IN[ago[2]])
    try:
        end = date.fromisoformat(text[:10])
    except ValueError:
        return None
    return end if end.year >= 1900 else None
