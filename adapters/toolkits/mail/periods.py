"""The past days that a time in a search stands for."""

from contextlib import suppress
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from core.language.times import DAYS_IN, When


def past_days(when: When, today: date) -> tuple[date, date] | None:
    """The first and the last. None for a day to come, and for a number that only may be a year."""
    with suppress(ValueError, OverflowError):
        if (days := _days(when, today)) and date(1970, 1, 1) <= days[0] <= today:
            return days[0], min(days[1], today)
    return None


def _days(when: When, today: date) -> tuple[date, date] | None:
    monday = today - timedelta(today.weekday())
    starts = {"week": monday, "month": today.replace(day=1), "year": date(today.year, 1, 1)}
    match when:
        case {"days_ahead": ahead}:
            day = today + timedelta(ahead)
        case {"days_ago": ago}:
            # Nobody who says "two weeks ago" means one day.
            day, slack = today - timedelta(ago), timedelta(ago // 4)
            return day - slack, day + slack
        case {"last_days": count}:
            # "Last week" may be the last seven days or the week before this one, so it is both.
            unit = next((name for name in starts if DAYS_IN[f"{name}s"] == count), "")
            back = relativedelta(**{f"{unit}s": 1}) if unit else timedelta(count)  # type: ignore[arg-type]
            return starts.get(unit, today) - back, today
        case {"this": "weekend"}:
            day = today - timedelta((today.weekday() - 5) % 7)
            return day, day + timedelta(1)
        case {"this": unit}:
            return starts[unit], today
        case {"date": (year, month, number)}:
            day = date(
                year or today.year - ((month, number) > (today.month, today.day)), month, number
            )
        case {"weekdays": (weekday, *_)}:
            day = today - timedelta((today.weekday() - weekday) % 7)
        case {"month": month}:
            day = date(when.get("year") or today.year - (month > today.month), month, 1)
            return day, day + relativedelta(day=31)
        case {"year": year} if "vague" not in when:
            return date(year, 1, 1), date(year, 12, 31)
        case _:
            return None
    return day, day
