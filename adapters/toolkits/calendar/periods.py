"""The days and hours that a reading of some words stands for in a calendar."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from adapters.toolkits.calendar.events import DAY, Period, moment
from adapters.toolkits.timing import SECONDS, after_delay, days_meant, hour_meant
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import DAY_FIELDS, Unclear, When

MAX_DAYS = 366
USUAL_LENGTH = timedelta(hours=1)
HOUR_FIELDS = frozenset(("clock", "second", "half", "part"))
ENDS = frozenset(("until", "end_hour", "length"))
_PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 24)}
# Up to this hour, "at 5" is in the afternoon.
_LATEST_AFTERNOON_HOUR = 6
_RECENT_DAYS = 31
_SATURDAY = 5
_HALF_DAY = timedelta(hours=12)


@contextmanager
def asking_about_impossible_dates() -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError):
        raise Unclear(Phrase("There is no such date or time. When should it be?")) from None


def only(when: When, names: frozenset[str]) -> When:
    return {name: value for name, value in when.items() if name in names}


def on_day(day: date) -> When:
    return {"date": (day.year, day.month, day.day)}


def is_open(when: When) -> bool:
    """Whether its hour may be in either half of the day."""
    return "clock" in when and when["clock"][0] < 12 and not when.keys() & {"half", "part"}


def _since_midnight(when: When) -> timedelta:
    hour, minute = hour_meant(only(when, HOUR_FIELDS))
    return timedelta(hours=hour, minutes=minute)


def settled(when: When) -> When:
    """With the half of the day that the end shows, or else the one in which people meet."""
    if not is_open(when):
        return when
    end, (hour, minute) = when.get("end_hour", {}), when["clock"]
    if "part" in end or end.get("half") in ("a", "p") or end.get("clock", (0,))[0] > 12:
        # Midnight and the small hours end the day before.
        last = _since_midnight(end) + DAY * (_since_midnight(end) < timedelta(hours=hour))
        fits = timedelta(hours=hour + 12, minutes=minute) < last
        return when | {"half": "p" if fits else "a"}
    return when | {"half": "p"} if hour <= _LATEST_AFTERNOON_HOUR else when


def end_of(when: When, start: datetime, today: date, language: Language) -> datetime | None:
    """None if the words name no end. A last day counts whole."""
    if "until" in when:
        until = settled(when["until"])
        day = moment(last_day(until, start.date(), today, language), start.tzinfo)
        hour = until if "clock" in until else settled(when.get("end_hour", {}))
        return day + (_since_midnight(hour) if hour else DAY)
    if "length" in when:
        return datetime.fromtimestamp(after_delay({"delay": when["length"]}, start), start.tzinfo)
    if not (hour := when.get("end_hour", {})):
        return None
    is_either = "part" not in hour and hour.get("half") not in ("a", "p") and hour["clock"][0] <= 12
    first = _since_midnight({"half": "exact"} | hour)
    ends = (
        moment(start.date(), start.tzinfo) + first + step * (_HALF_DAY if is_either else DAY)
        for step in range(3)
    )
    return next(end for end in ends if end > start)


def last_day(until: When, first: date, today: date, language: Language) -> date:
    """ "Until Friday" counts from the first day, and "until tomorrow" from today."""
    is_relative = until.keys() & {"days_ahead", "next_week"}
    return days_meant(only(until, DAY_FIELDS), today if is_relative else first, language)[0]


def whole_days(when: When, today: date) -> tuple[date, date] | None:
    """The first and the last day of "this weekend", "next week" or "in March"."""
    monday, ahead = today - timedelta(today.weekday()), int("next" in when)
    match when:
        case {"this": "weekend"}:
            saturday = monday + timedelta(_SATURDAY + 7 * ahead)
            return max(saturday, today), saturday + DAY
        case {"next_week": _} if "weekdays" not in when:
            return monday + timedelta(7), monday + timedelta(13)
        case {"this": "week"} if "weekdays" not in when:
            return today, monday + timedelta(6)
        case {"this": "month"}:
            first = today + relativedelta(months=ahead, day=1)
            return max(first, today), first + relativedelta(day=31)
        case {"this": "year"}:
            return max(date(today.year + ahead, 1, 1), today), date(today.year + ahead, 12, 31)
        case {"month": month, "year": year}:
            first = date(year or today.year + (month < today.month), month, 1)
            return first, first + relativedelta(day=31)
        case {"year": year}:
            return date(year, 1, 1), date(year, 12, 31)
        case {"last_days": count}:
            return today - timedelta(count), today
        case {"days_ago": count}:
            return today - timedelta(count), today - timedelta(count)
    return None


def _days(when: When, now: datetime, language: Language) -> tuple[date, date]:
    """Unlike a new event, a question may be about today or the recent past."""
    today, day = now.date(), only(when, DAY_FIELDS)
    if days := whole_days(when, today):
        return days
    if "delay" in when:
        named = [datetime.fromtimestamp(after_delay(day, now), now.tzinfo).date()]
    elif "weekdays" in day and day.keys() <= {"weekdays", "next", "next_week"}:
        since = today + timedelta(7 - today.weekday() if "next_week" in day else "next" in day)
        named = [since + timedelta((one - since.weekday()) % 7) for one in day["weekdays"]]
    else:
        since = today - timedelta(_RECENT_DAYS if day.keys() & {"date", "digits"} else 0)
        named = days_meant(only(when, DAY_FIELDS | {"month"}), since, language)[:1]
    return min(named), max(named)


@asking_about_impossible_dates()
def hours_of(when: When, day: datetime, language: Language) -> Period | None:
    """The hours that the words name, on the day that begins at this midnight."""
    if "clock" in when:
        start = day + _since_midnight(settled(when))
        end = end_of(only(when, ENDS - {"until"}), start, day.date(), language)
        return Period(start, end or start + USUAL_LENGTH)
    if "part" in when:
        return Period(*(day + timedelta(hours=hour) for hour in _PARTS[when["part"]]))
    return None


def coming_year(now: datetime) -> Period:
    return Period.of_days(now.date(), now.date() + timedelta(MAX_DAYS - 1), now.tzinfo)


def period_of(when: When, now: datetime, language: Language) -> Period:
    """What a question is about. Raises Unclear."""
    with asking_about_impossible_dates():
        first, last = _days(when, now, language)
        period = Period.of_days(first, last, now.tzinfo)
        if "until" in when or any(unit not in SECONDS for _, unit in when.get("length", ())):
            period = Period(
                period.start, end_of(when, period.start, now.date(), language) or period.end
            )
        elif first == last:
            period = hours_of(when, period.start, language) or period
        if not timedelta() < period.length <= timedelta(MAX_DAYS + 1):
            raise Unclear(Phrase("I look at up to one year at a time. Which days do you mean?"))
        return period
