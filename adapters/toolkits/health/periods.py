"""Which days a question is about. A model does not know the date, so the user's words decide."""

import calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import DAYS_IN, When
from core.tools.declaration import ToolError

MAX_DAYS = 3660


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


def span(first: date, last: date, language: Language) -> Phrase:
    end = language.day(last, "2 Jan 2006")
    if first == last:
        return Phrase("on {day}", day=end)
    start = language.day(first, "2 Jan" if first.year == last.year else "2 Jan 2006")
    return Phrase("from {start} to {end}", start=start, end=end)


def period_for(
    request: str, days: int, end_date: str, today: date, known: Collection[date], language: Language
) -> tuple[Period, bool]:
    """The period, and whether the question was about the present, which old data cannot answer."""
    said, latest = language.find_periods(request), max(known)
    end = _end_date(end_date, today, language)
    # A model may pass the whole period as the last day.
    for words in (said, [] if end else language.find_periods(end_date)):
        if len(words) == 1 and (settled := _settled(words[0], today, latest)):
            return settled
    if request.strip() and not said:
        # The user gave no date, so one from long ago or without data is the model's invention.
        is_recent = end and 0 <= (latest - end).days < DAYS_IN["years"]
        end = end if end and is_recent and any(day in Period(end, days) for day in known) else None
    elif end is None and end_date.strip():
        raise ToolError(
            Phrase('Which days do you mean? Say, for example, "yesterday" or "in March".')
        )
    elif end and _names_month_without_year(said):
        end = _most_recent(end.month, end.day, today)
    if end is None or (end >= today and days > 1):
        return Period(min(latest, today), days), True
    return Period(min(end, today), days), end >= today - timedelta(days=1)


def _settled(when: When, today: date, latest: date) -> tuple[Period, bool] | None:
    """None if the words alone do not settle the period."""
    match when:
        case {"vague": _}:
            return None
        case {"days_ahead": 0 | -1 as ahead}:
            return Period(today + timedelta(ahead), 1), True
        case {"last_days": count}:
            return Period(min(latest, today), min(count, MAX_DAYS)), True
        case {"this": "week" | "month" | "year" as unit}:
            passed = {"week": today.isoweekday(), "month": today.day}
            return Period(today, passed.get(unit, today.timetuple().tm_yday)), True
        case {"month": month, "year": year}:
            first = date(year, month, 1) if year else _most_recent(month, 1, today)
            last = first.replace(day=calendar.monthrange(first.year, month)[1])
        case {"year": year}:
            first, last = date(year, 1, 1), date(year, 12, 31)
        case _:
            return None
    last = min(last, today) if first <= today else last
    return Period(last, (last - first).days + 1), False


def _names_month_without_year(said: list[When]) -> bool:
    def has_year(when: When) -> bool:
        days = when.get("last_days") or when.get("days_ago", 0)
        is_numbered = when.get("year") or when.get("date", (0,))[0]
        return bool(is_numbered) or days >= DAYS_IN["years"] or when.get("this") == "year"

    return any(when.keys() & {"month", "date"} for when in said) and not any(map(has_year, said))


def _most_recent(month: int, day: int, today: date) -> date:
    year = today.year - ((month, day) > (today.month, today.day))
    return date(year, month, min(day, calendar.monthrange(year, month)[1]))


def _end_date(text: str, today: date, language: Language) -> date | None:
    when = language.read_period(text) or {}
    if when.keys() & {"days_ahead", "days_ago"}:
        ago = min(when.get("days_ago", 0), MAX_DAYS * 10)
        return today + timedelta(when.get("days_ahead", 0) - ago)
    if len(weekdays := when.get("weekdays", ())) == 1 and "date" not in when:
        return today - timedelta((today.weekday() - weekdays[0]) % 7)
    try:
        if "date" in when:
            year, month, day = when["date"]
            return date(year, month, day) if year else _most_recent(month, day, today)
        end = date.fromisoformat(text.strip()[:10])
    except ValueError:
        return None
    return end if end.year >= 1900 else None
