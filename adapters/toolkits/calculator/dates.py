"""The tool that counts days. It takes words, since a model neither counts well nor knows today."""

import re
from datetime import date, datetime, timedelta
from typing import Annotated

from dateutil.relativedelta import relativedelta
from pydantic import Field

from adapters.toolkits.sender import said
from core.identity import Role
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

MAX_CHARS = 100
_REQUEST_CHARS = 500
_MONTHS = 12
# From one 29 February to the next are at most eight years.
_YEARS_AROUND = range(-8, 9)
_NO_SUCH_DATE = Phrase("There is no such date.")


def _words(description: str) -> object:
    return Field(description=description, max_length=MAX_CHARS)


@tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.GUEST, group="time", replies=True)
def calculate_date(
    context: ToolContext,
    day: Annotated[str, _words('the user\'s own words for it, or "today"')],
    until: Annotated[str, _words("a second date, only if the user names two")] = "",
    add: Annotated[str, _words("days, weeks or months to add, with a minus to go back")] = "",
) -> dict[str, str]:
    """Count the days to, since or between dates, add to a date, or get its weekday."""
    language, today = context.language, datetime.now(context.zone()).date()
    try:
        starts, ends = _days(context, day, today), _days(context, until, today)
        # Beside two dates, a small model fills add with the unit that was asked for.
        is_unit = until and not any(map(str.isdigit, add))
        if not is_unit and (shift := _span(add, language)):
            start = min(starts, key=lambda one: abs(one - today))
            reply: str = _sum(start, _shifted(start, shift), language)
        elif [today] in (starts, ends):
            reply = _from_today(ends if starts == [today] else starts, today, language)
        else:
            reply = _between(*_ends(starts, ends, today), language)
    except (ValueError, OverflowError):
        raise ToolError(_NO_SUCH_DATE) from None
    return {"reply": language.say(reply)}


def _span(words: str, language: Language) -> list[tuple[float, str]]:
    """Empty for nothing and for zero. A bare number counts days."""
    if not words.strip("0 "):
        return []
    for reading in (words, f"+{words}", f"{words} days", f"+{words} days"):
        if shift := language.read_shift(reading):
            return shift if any(count for count, _ in shift) else []
    raise ToolError("Give add as a number of days, weeks, months or years, or leave it out.")


def _shifted(day: date, shift: list[tuple[float, str]]) -> date:
    for count, unit in shift:
        months = count * {"months": 1, "years": _MONTHS}.get(unit, 0)
        days = count * {"days": 1, "weeks": 7}.get(unit, 0)
        if months % 1 or days % 1 or (count and not (months or days)):
            raise ToolError(Phrase("I count only whole days, weeks, months and years."))
        day += relativedelta(months=int(months), days=int(days))
    return day


def _days(context: ToolContext, words: str, today: date) -> list[date]:
    """The days that the words can mean, in order: many for a date without a year."""
    if not words.strip():
        return [today]
    match when := context.language.read_date(words) or {}:
        case {"date": (year, month, day)}:
            return _dated(0 if _was_yearless(context, month, day) else year, month, day, today)
        case {"digits": (first, second, year)}:
            if first != second and max(first, second) <= _MONTHS:
                raise ToolError(Phrase("Which is the month in {date}? Please name it.", date=words))
            return _dated(year, min(first, second), max(first, second), today)
        case {"delay": shift}:
            return [_shifted(today, shift)]
        case {"days_ahead": ahead}:
            return [today + timedelta(ahead)]
        case {"weekdays": (weekday,), "next_week": _}:
            return [today + timedelta(weekday - today.weekday() + 7)]
        case {"weekdays": (weekday,)}:
            return [today + timedelta((weekday - today.weekday()) % 7 or 7 * ("next" in when))]
    # For the model, which may know on which day a feast falls.
    raise ToolError("Give each date in English, as a day and a month, with its year if known.")


def _was_yearless(context: ToolContext, month: int, day: int) -> bool:
    """Whether the user named this day and no year, so that any year is a model's invention."""
    written = context.language.find_periods(said(context)[:_REQUEST_CHARS])
    is_plain = all(
        when.keys() <= {"date", "days_ahead"} or when == {"vague": True} for when in written
    )
    dates = [when["date"] for when in written if "date" in when]
    has_year = re.search(r"\d{4}", said(context))
    return is_plain and (0, month, day) in dates and not has_year


def _dated(year: int, month: int, day: int, today: date) -> list[date]:
    if year:
        return [date(year, month, day)]
    in_leap_year = date(2000, month, day)
    days = (in_leap_year + relativedelta(year=today.year + n) for n in _YEARS_AROUND)
    return [one for one in days if one.day == day]


def _ends(starts: list[date], ends: list[date], today: date) -> tuple[date, date]:
    """A date without a year takes the one that keeps the two in order."""
    if len(ends) == 1:
        start = max((day for day in starts if day <= ends[0]), default=starts[0])
    else:
        start = min(starts, key=lambda one: abs(one - today))
    return start, next((day for day in ends if day >= start), ends[-1])


def _named(day: date, language: Language) -> str:
    return language.day(day, "Monday 2 January 2006")


def _count(count: int, unit: str) -> Phrase:
    return {
        "days": Phrase("{n} day", "{n} days", n=count),
        "weeks": Phrase("{n} week", "{n} weeks", n=count),
        "months": Phrase("{n} month", "{n} months", n=count),
        "years": Phrase("{n} year", "{n} years", n=count),
    }[unit]


def _distance(one: date, other: date, language: Language) -> Phrase:
    """In days, and in the larger units too: the question may have asked for weeks or an age."""
    days, apart = abs(other - one).days, relativedelta(max(one, other), min(one, other))
    parts = {"years": apart.years, "months": apart.months, "days": apart.days}
    if not apart.years:
        parts = {"weeks": days // 7, "days": days % 7}
    if parts["days"] == days:
        return _count(days, "days")
    larger = language.listed([language.say(_count(n, unit)) for unit, n in parts.items() if n])
    return Phrase("{days} ({larger})", days=_count(days, "days"), larger=larger)


def _sum(start: date, end: date, language: Language) -> Phrase:
    values = {"start": _named(start, language), "end": _named(end, language)}
    distance = _distance(start, end, language)
    if end < start:
        return Phrase("{distance} before {start} is {end}.", distance=distance, **values)
    return Phrase("{distance} after {start} is {end}.", distance=distance, **values)


def _between(start: date, end: date, language: Language) -> Phrase:
    return Phrase(
        "From {start} to {end} is {distance}.",
        start=_named(min(start, end), language),
        end=_named(max(start, end), language),
        distance=_distance(start, end, language),
    )


def _from_today(days: list[date], today: date, language: Language) -> str:
    """A date without a year gets the next and the last, since either may be meant."""
    if today in days:
        return Phrase("{day} is today.", day=_named(today, language))
    coming, past = [day for day in days if day > today], [day for day in days if day < today]
    sentences = []
    for day in (*coming[:1], *past[-1:]):
        values = {"day": _named(day, language), "distance": _distance(today, day, language)}
        ahead = Phrase("{day} is in {distance}.", **values)
        sentences.append(ahead if day > today else Phrase("{day} was {distance} ago.", **values))
    return " ".join(map(language.say, sentences))
