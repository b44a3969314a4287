"""Works out the moment that a time stands for. An unclear time raises Unclear."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from adapters.store.reminders import Recurrence
from adapters.toolkits.repetition import (
    every_in_words,
    next_after,
    repeat_pattern,
)
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import DAY_FIELDS, DAYS_IN, PARTS, Unclear, When

LEAST_INTERVAL_MINUTES = 15
MOST_YEARS_AHEAD = 10
SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}
_FIRST_DAY = frozenset(("date", "digits", "days_ahead"))
# From this hour on, "at 9" is taken by the 24-hour clock. Few mean the night by "at 5".
_EARLIEST_PLAIN_HOUR = 7
# From 24 on, they lie after midnight.
_HOURS_OF = {
    "morning": range(12),
    "afternoon": range(12, 22),
    "evening": range(15, 25),
    "night": range(18, 30),
}
_BETWEEN_DAYS = Phrase(
    "That is in the night between two days. On which day, and at what time from 00:00 to 23:59?"
)
_NEAR_HOURS = 2
_MONTHS = 12
WHICH_WAY = Phrase('Counted from when? Say, for example, "an hour later" or "in an hour".')
TOO_FAR = Phrase("I look at most {years} years ahead. When should it be?", years=MOST_YEARS_AHEAD)


@dataclass(frozen=True, slots=True, repr=False)
class Timing:
    first: float
    zone: ZoneInfo
    recurrence: Recurrence | None = None


def _in_full(day: date, language: Language) -> str:
    return language.day(day, "Monday 2 January 2006")


def in_words(moment: float, zone: ZoneInfo, language: Language) -> Phrase:
    local = datetime.fromtimestamp(moment, zone)
    return Phrase("{day} at {time}", day=_in_full(local, language), time=f"{local:%H:%M}")


def is_relative(fields: When, seconds_ahead: float) -> bool:
    """Whether it is counted from the clock, and so moves when the clock is set back.

    A long delay is not: a clock that is wrong for a minute would make it come weeks early.
    """
    if "every" in fields:
        return not fields.keys() & _FIRST_DAY
    return fields.keys() == {"delay"} and seconds_ahead < 86_400


def depends_on_zone(fields: When) -> bool:
    """True for "at 9". False for "in 20 minutes", "every 2 hours" and "at 9 CET"."""
    if fields.keys() & {"zone", "utc_offset"}:
        return False
    is_by_stopwatch = fields.get("every", (1, "hours"))[1] in SECONDS
    return bool(fields.keys() - {"delay", "every"}) or not is_by_stopwatch


def resolve(fields: When, now: float, zone: ZoneInfo, language: Language) -> Timing:
    zone = ZoneInfo(fields["zone"]) if "zone" in fields else zone
    local = datetime.fromtimestamp(now, zone)
    try:
        if "every" in fields:
            timing = _recurring(fields, local, zone, language)
        else:
            timing = Timing(_once(fields, local, language), zone)
    except (ValueError, OverflowError):
        raise Unclear(Phrase("There is no such date or time. When should it be?")) from None
    if timing.first <= now:
        moment = in_words(timing.first, zone, language)
        raise Unclear(Phrase("{moment} has passed. When should it be?", moment=moment))
    if timing.first > (local + relativedelta(years=MOST_YEARS_AHEAD)).timestamp():
        raise Unclear(TOO_FAR)
    return timing


def _once(fields: When, now: datetime, language: Language) -> float:
    if "delay" in fields:
        return after_delay(fields, now)
    if len(fields.get("weekdays", ())) > 1:
        raise Unclear(
            Phrase('That names several days. Which one is it? Or say "every" and the days.')
        )
    if not fields.keys() & {*DAY_FIELDS, "clock", "part"}:
        raise Unclear(Phrase("When should it be?"))
    days = days_meant(fields, now.date(), language)
    ahead = (moment for day in days if (moment := _moment(fields, day, now)) > now.timestamp())
    return next(ahead, None) or _moment(fields, days[0], now)


def after_delay(fields: When, now: datetime) -> float:
    """Hours are measured by a stopwatch, and days by the calendar."""
    seconds, day = 0.0, now
    for count, unit in fields["delay"]:
        if unit in SECONDS:
            seconds += count * SECONDS[unit]
        elif unit in ("months", "years"):
            day += relativedelta(months=count * (12 if unit == "years" else 1))
        else:
            day += timedelta(days=count * DAYS_IN[unit])
    has_hour = bool(fields.keys() & {"clock", "part"})
    # "A week from today".
    days = {
        name for name in fields.keys() & DAY_FIELDS if (name, fields[name]) != ("days_ahead", 0)
    }
    if days != {"delay"} or (has_hour and seconds):
        raise Unclear(Phrase("That names both a delay and a time. Which is it?"))
    return _moment(fields, day.date(), now) if has_hour else day.timestamp() + seconds


def days_meant(fields: When, today: date, language: Language) -> list[date]:
    """The days that the words can mean. The first on which the hour is yet to come counts."""
    if "date" in fields or "digits" in fields:
        year, month, day = fields.get("date") or _in_order(fields["digits"], language)
        years = [year] if year else range(today.year, today.year + 9)
        # 2000 was a leap year.
        date(year or 2000, month, day)
        days = [d for y in years if (d := date(y, month, 1) + timedelta(day - 1)).month == month]
        days = days if year else [d for d in days if d >= today][:1]
    elif "days_ahead" in fields:
        days = [today + timedelta(fields["days_ahead"])]
    elif "monthday" in fields:
        wanted = fields["monthday"]
        ahead = (today + timedelta(n) for n in range(93))
        days = [d for d in ahead if d.day == wanted or (wanted < 0 and (d + timedelta(1)).day == 1)]
    elif "month" in fields:
        ahead = (today + timedelta(n) for n in range(400))
        days = [d for d in ahead if d.month == fields["month"] and _is_in_place(d, fields)]
    elif "place" in fields:
        raise Unclear(Phrase("Which date is that?"))
    elif "weekdays" in fields:
        return _weekday(fields, today, language)
    elif "next_week" in fields:
        raise Unclear(Phrase('Which day next week? Say, for example, "next week on Tuesday".'))
    else:
        return [today, today + timedelta(1)]
    if not days:
        raise ValueError
    if days[0].weekday() not in fields.get("weekdays", range(7)):
        named = _in_full(days[0], language)
        raise Unclear(Phrase("That date is {day}. Which day do you mean?", day=named))
    return days


def _is_in_place(day: date, fields: When) -> bool:
    is_last = (day + timedelta(7)).month != day.month
    fits = is_last if fields["place"] < 0 else (day.day + 6) // 7 == fields["place"]
    return bool(fits and day.weekday() in fields["weekdays"])


def _either(one: str, other: str) -> Unclear:
    return Unclear(Phrase("Is that {one} or {other}?", one=one, other=other))


def _in_order(digits: tuple[int, int, int], language: Language) -> tuple[int, int, int]:
    first, second, year = digits
    if first != second and 1 <= min(first, second) <= max(first, second) <= _MONTHS:
        one, other = date(2000, second, first), date(2000, first, second)
        raise _either(language.day(one, "2 January"), language.day(other, "January 2"))
    return (year, first, second) if second > _MONTHS else (year, second, first)


def _weekday(fields: When, today: date, language: Language) -> list[date]:
    ahead = fields["weekdays"][0] - today.weekday()
    # Whoever means today does not just say "Tuesday".
    is_next = ahead == 0 and not fields.keys() & {"clock", "part"}
    if is_next or "next_week" in fields or ("next" in fields and ahead <= 0):
        return [today + timedelta(ahead + 7)]
    days = [today + timedelta(ahead % 7 + week) for week in (0, 7)]
    if "next" in fields:
        raise _either(_in_full(days[0], language), _in_full(days[1], language))
    return days


def _moment(fields: When, day: date, now: datetime) -> float:
    hour, minute = hour_meant(fields, now if day == now.date() else None)
    offset = fields.get("utc_offset")
    zone = now.tzinfo if offset is None else timezone(timedelta(minutes=offset))
    clock = time(hour % 24, minute, fields.get("second", 0))
    return datetime.combine(day + timedelta(hour // 24), clock, zone).timestamp()


def hour_meant(fields: When, today: datetime | None = None) -> tuple[int, int]:
    """Hour and minute; from 24 on, in the night after the day. ``today`` is now, on that day."""
    half, part = fields.get("half"), fields.get("part")
    if "clock" not in fields:
        if today and (today.hour >= PARTS[part or "morning"]) and fields.keys() & {"days_ahead"}:
            raise Unclear(Phrase("At what time?"))
        return PARTS[part or "morning"], 0
    hour, minute = fields["clock"]
    if hour > 24 or minute > 59 or (half == "a" and hour > 12):
        raise ValueError
    if half in ("a", "p") and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    if part:
        return _hour_in(part, hour, fields, today), minute
    return hour if half or hour > 12 else _plain_hour(fields, today), minute


def nearer_half(clock: tuple[int, int], due: datetime) -> When:
    """ "Make that 5" after 16:00 is 17:00. Far from both readings, nothing is settled."""
    for half, hour in (("a", clock[0] % 12), ("p", clock[0] % 12 + 12)):
        if abs(hour - due.hour) <= _NEAR_HOURS:
            return {"half": half}
    return {}


def _hour_in(part: str, hour: int, fields: When, today: datetime | None) -> int:
    is_open = 1 <= hour <= 12 and fields.get("half") not in ("a", "p")
    readings = (hour, hour + 12, hour + 24) if is_open else (hour, hour + 24)
    fitting = next((one for one in readings if one in _HOURS_OF[part]), None)
    if fitting is None:
        minute = fields["clock"][1]
        raise _either(f"{hour % 12:02}:{minute:02}", f"{hour % 12 + 12}:{minute:02}")
    if fitting < 24 or fields.get("days_ahead") == 0:
        # Said after midnight, "tonight at 3" is still this night.
        return fitting % 24 if today and today.hour < fitting - 24 else fitting
    if fitting > 24 and fields.keys() & DAY_FIELDS:
        raise Unclear(_BETWEEN_DAYS)
    return fitting if fields.keys() & DAY_FIELDS else fitting - 24


def _plain_hour(fields: When, today: datetime | None) -> int:
    hour, minute = map(int, fields["clock"])
    is_early, has_day = hour < _EARLIEST_PLAIN_HOUR, bool(fields.keys() & DAY_FIELDS)
    if hour == 12:
        return hour
    if today and (hour, minute) <= (today.hour, today.minute) < (hour + 12, minute):
        # Today's morning is over, so only tomorrow's can compete with the evening.
        if is_early or "days_ahead" in fields or "date" in fields:
            return hour + 12
        if has_day:
            return hour
    elif not is_early or (today and not has_day and 0 <= hour - today.hour <= 1):
        return hour
    raise _either(f"{hour:02}:{minute:02}", f"{hour + 12}:{minute:02}")


def _recurring(fields: When, now: datetime, zone: ZoneInfo, language: Language) -> Timing:
    count, unit = fields["every"]
    seconds = count * (SECONDS.get(unit) or DAYS_IN[unit] * 86_400)
    if seconds < LEAST_INTERVAL_MINUTES * 60:
        least = every_in_words(LEAST_INTERVAL_MINUTES, "minutes")
        raise Unclear(Phrase("I repeat at most {every}. How often?", every=least))
    if seconds > MOST_YEARS_AHEAD * 366 * 86_400:
        raise Unclear(TOO_FAR)
    if unit in SECONDS:
        rest = {name: value for name, value in fields.items() if name not in ("every", "zone")}
        if "weekdays" in rest:
            raise Unclear(Phrase("I cannot limit that to some days. How often should it be?"))
        first = _once(rest, now, language) if rest else now.timestamp() + seconds
        return Timing(
            first, zone, Recurrence(language.say(every_in_words(count, unit)), seconds=seconds)
        )
    if count % 1 or fields.keys() & {"delay", "month", "next_week"}:
        raise Unclear(
            Phrase("I repeat by whole days, from a day that you name. How often should it be?")
        )

    hour, minute = hour_meant(fields)
    if hour >= 24 and unit != "days":
        raise Unclear(_BETWEEN_DAYS)
    clock, start = time(hour % 24, minute), now.date()
    if fields.keys() & _FIRST_DAY:
        start = days_meant({k: v for k, v in fields.items() if k != "weekdays"}, start, language)[0]
    parts, days = repeat_pattern(fields, start, language)
    label = language.say(Phrase("{day} at {time}", day=days, time=f"{clock:%H:%M}"))

    def recurrence(begins: datetime, interval: int) -> Recurrence:
        rule = f"DTSTART:{begins:%Y%m%dT%H%M%S}\nRRULE:{parts};INTERVAL={interval}"
        return Recurrence(label, rule)

    # "Every other Monday" counts from the coming one.
    first = next_after(now.timestamp(), recurrence(datetime.combine(start, clock), 1), zone, 0)
    begins = datetime.combine(datetime.fromtimestamp(first, zone).date(), clock)
    return Timing(first, zone, recurrence(begins, int(count)))
