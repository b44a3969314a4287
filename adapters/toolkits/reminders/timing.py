"""From what was said to a moment, and from one moment to the next. What is unclear is asked."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from adapters.store.reminders import Recurrence, Reminder
from core.language.english.dates import MONTHS, WEEKDAYS
from core.language.english.time_pieces import PARTS, PLACES, Fields
from core.language.english.time_wording import DAY_FIELDS, Unclear
from core.language.english.zones import zone_label

LEAST_INTERVAL_MINUTES = 15
MOST_YEARS_AHEAD = 10
_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}
_DAYS = {"days": 1, "weeks": 7, "months": 30, "years": 365}
_FREQUENCIES = {"days": "DAILY", "weeks": "WEEKLY", "months": "MONTHLY", "years": "YEARLY"}
_FIRST_DAY = frozenset(("date", "digits", "days_ahead"))
# From this hour on, "at 9" is taken by the 24-hour clock. Few mean the night by "at 5".
_EARLIEST_PLAIN_HOUR = 7
_SHORTEST_MONTH = 28
# A clock that is set back by less must not make the same 09:00 come twice.
_SMALL_CORRECTION_SECONDS = 2 * 3600


@dataclass(frozen=True, slots=True, repr=False)
class Timing:
    first: float
    zone: ZoneInfo
    recurrence: Recurrence | None = None


def day_in_words(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]} {day.year}"


def in_words(moment: float, zone: ZoneInfo) -> str:
    local = datetime.fromtimestamp(moment, zone)
    return f"{day_in_words(local)} at {local:%H:%M}"


def due_in_words(reminder: Reminder) -> str:
    zone = reminder.plan.zone
    label = "your time" if reminder.plan.hides_zone else zone_label(zone)
    return f"{in_words(reminder.due_at, ZoneInfo(zone))} ({label})"


def next_after(moment: float, recurrence: Recurrence, zone: ZoneInfo, last: float) -> float:
    """An hour that the clocks skip is taken an hour later; one that they repeat, the first time."""
    if recurrence.seconds:
        return last + ((moment - last) // recurrence.seconds + 1) * recurrence.seconds
    stamps = (local.replace(tzinfo=zone).timestamp() for local in rrulestr(recurrence.rule))
    return next(stamp for stamp in stamps if stamp > moment)


def next_due(reminder: Reminder, now: float) -> float | None:
    plan, zone = reminder.plan, ZoneInfo(reminder.plan.zone)
    if (recurrence := plan.recurrence) is None:
        return None
    if recurrence.rule and plan.is_relative:
        recurrence = _begun_by(recurrence, datetime.fromtimestamp(now, zone))
    return next_after(now, recurrence, zone, reminder.due_at)


def _begun_by(recurrence: Recurrence, now: datetime) -> Recurrence:
    """The same days, for a rule that was set while the clock was ahead."""
    if not (parts := re.fullmatch(r"DTSTART:(\w+)(\n.*;INTERVAL=(\d+))", recurrence.rule)):
        raise ValueError
    begins, interval = datetime.fromisoformat(parts[1]), int(parts[3]) or 1
    by_days = re.search("DAILY|WEEKLY", parts[2])
    while begins > now.replace(tzinfo=None):
        begins -= relativedelta(weeks=interval) if by_days else relativedelta(years=interval)
    return replace(recurrence, rule=f"DTSTART:{begins:%Y%m%dT%H%M%S}{parts[2]}")


def recounted(reminder: Reminder, now: float, set_back: float) -> float:
    """When it is due, now that the clock reads less than when that was worked out."""
    plan = reminder.plan
    if plan.recurrence is None:
        return reminder.due_at - set_back * plan.is_relative
    is_small = plan.recurrence.rule and set_back < _SMALL_CORRECTION_SECONDS
    if is_small or not (plan.is_relative or reminder.has_fired):
        return reminder.due_at
    return next_due(reminder, now) or reminder.due_at


def is_relative(fields: Fields, seconds_ahead: float) -> bool:
    """A long delay is not: a clock that is wrong for a minute would make it come weeks early."""
    if "every" in fields:
        return not fields.keys() & _FIRST_DAY
    return fields.keys() == {"delay"} and seconds_ahead < 86_400


def depends_on_zone(fields: Fields) -> bool:
    """As "at 9" does, and "in 20 minutes", "every 2 hours" and "at 9 CET" do not."""
    if fields.keys() & {"zone", "utc_offset"}:
        return False
    is_by_stopwatch = fields.get("every", (1, "hours"))[1] in _SECONDS
    return bool(fields.keys() - {"delay", "every"}) or not is_by_stopwatch


def resolve(fields: Fields, now: float, zone: ZoneInfo) -> Timing:
    zone = ZoneInfo(fields["zone"]) if "zone" in fields else zone
    local = datetime.fromtimestamp(now, zone)
    try:
        if "every" in fields:
            timing = _recurring(fields, local, zone)
        else:
            timing = Timing(_once(fields, local), zone)
    except (ValueError, OverflowError):
        raise Unclear("There is no such date or time. When should it be?") from None
    if timing.first <= now:
        raise Unclear(f"{in_words(timing.first, zone)} has passed. When should it be?")
    if timing.first > (local + relativedelta(years=MOST_YEARS_AHEAD)).timestamp():
        raise _too_far()
    return timing


def _too_far() -> Unclear:
    return Unclear(f"I look at most {MOST_YEARS_AHEAD} years ahead. When should it be?")


def _once(fields: Fields, now: datetime) -> float:
    if "delay" in fields:
        return _after_delay(fields, now)
    if len(fields.get("weekdays", ())) > 1:
        raise Unclear('That names several days. Which one is it? Or say "every" and the days.')
    if not fields.keys() & {*DAY_FIELDS, "clock", "part"}:
        raise Unclear("When should it be?")
    days = _days(fields, now.date())
    ahead = (moment for day in days if (moment := _moment(fields, day, now)) > now.timestamp())
    return next(ahead, None) or _moment(fields, days[0], now)


def _after_delay(fields: Fields, now: datetime) -> float:
    """Hours are measured by a stopwatch, and days by the calendar."""
    seconds, day = 0.0, now
    for count, unit in fields["delay"]:
        if unit in _SECONDS:
            seconds += count * _SECONDS[unit]
        elif unit in ("months", "years"):
            day += relativedelta(months=count * (12 if unit == "years" else 1))
        else:
            day += timedelta(days=count * _DAYS[unit])
    has_hour = bool(fields.keys() & {"clock", "part"})
    if fields.keys() & DAY_FIELDS != {"delay"} or (has_hour and seconds):
        raise Unclear("That names both a delay and a time. Which is it?")
    return _moment(fields, day.date(), now) if has_hour else day.timestamp() + seconds


def _days(fields: Fields, today: date) -> list[date]:
    """The days that the words can mean. The first on which the hour is yet to come counts."""
    if "date" in fields or "digits" in fields:
        year, month, day = fields.get("date") or _in_order(*fields["digits"])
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
    elif "place" in fields:
        raise Unclear("Which date is that?")
    elif "weekdays" in fields:
        return _weekday(fields, today)
    elif "next_week" in fields:
        raise Unclear('Which day next week? Say, for example, "next week on Tuesday".')
    else:
        return [today, today + timedelta(1)]
    if not days:
        raise ValueError
    if days[0].weekday() not in fields.get("weekdays", range(7)):
        raise Unclear(f"That date is {day_in_words(days[0])}. Which day do you mean?")
    return days


def _in_order(first: int, second: int, year: int) -> tuple[int, int, int]:
    if first != second and 1 <= min(first, second) <= max(first, second) <= len(MONTHS):
        raise Unclear(f"Is that {first} {MONTHS[second - 1]} or {MONTHS[first - 1]} {second}?")
    return (year, first, second) if second > len(MONTHS) else (year, second, first)


def _weekday(fields: Fields, today: date) -> list[date]:
    ahead = fields["weekdays"][0] - today.weekday()
    if "next_week" in fields or ("next" in fields and ahead <= 0):
        return [today + timedelta(ahead + 7)]
    days = [today + timedelta(ahead % 7 + week) for week in (0, 7)]
    if "next" in fields:
        raise Unclear(f"Is that {day_in_words(days[0])} or {day_in_words(days[1])}?")
    return days


def _moment(fields: Fields, day: date, now: datetime) -> float:
    hour, minute = _hour(fields, now if day == now.date() else None)
    offset = fields.get("utc_offset")
    zone = now.tzinfo if offset is None else timezone(timedelta(minutes=offset))
    clock = time(hour % 24, minute, fields.get("second", 0))
    return datetime.combine(day + timedelta(hour // 24), clock, zone).timestamp()


def _hour(fields: Fields, today: datetime | None = None) -> tuple[int, int]:
    """From 24 on, it lies in the night after the day. ``today`` is now, if that is the day."""
    half, part = fields.get("half"), fields.get("part")
    if "clock" not in fields:
        if today and (today.hour >= PARTS[part or "morning"]) and fields.keys() & {"days_ahead"}:
            raise Unclear("At what time?")
        return PARTS[part or "morning"], 0
    hour, minute = fields["clock"]
    if (hour, minute) > (24, 0) or minute > 59 or (half == "a" and hour > 12):
        raise ValueError
    if part == "night" and half != "p" and (hour < 5 or hour == 12):
        return hour % 12 + 24, minute
    if half == "exact" or hour > 12:
        return hour, minute
    if half or part:
        return hour % 12 + (0 if (half or part) in ("a", "morning") else 12), minute
    return _plain_hour(fields, today), minute


def _plain_hour(fields: Fields, today: datetime | None) -> int:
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
    elif not is_early:
        return hour
    morning, evening = f"{hour:02}:{minute:02}", f"{hour + 12}:{minute:02}"
    raise Unclear(f"Is that {morning} or {evening}?")


def _recurring(fields: Fields, now: datetime, zone: ZoneInfo) -> Timing:
    count, unit = fields["every"]
    seconds = count * (_SECONDS.get(unit) or _DAYS[unit] * 86_400)
    if seconds < LEAST_INTERVAL_MINUTES * 60:
        raise Unclear(f"I repeat at most every {LEAST_INTERVAL_MINUTES} minutes. How often?")
    if seconds > MOST_YEARS_AHEAD * 366 * 86_400:
        raise _too_far()
    every = f"every {unit[:-1]}" if count == 1 else f"every {count:g} {unit}"
    if unit in _SECONDS:
        rest = {name: value for name, value in fields.items() if name not in ("every", "zone")}
        if "weekdays" in rest:
            raise Unclear("I cannot limit that to some days. How often should it be?")
        first = _once(rest, now) if rest else now.timestamp() + seconds
        return Timing(first, zone, Recurrence(every, seconds=seconds))
    if count % 1 or "delay" in fields:
        raise Unclear("I repeat by whole days, from a day that you name. How often should it be?")

    hour, minute = _hour(fields)
    if hour >= 24 and unit != "days":
        raise Unclear("That is in the night between two days. At what time, from 00:00 to 23:59?")
    clock, start = time(hour % 24, minute), now.date()
    if fields.keys() & _FIRST_DAY:
        start = _days({k: v for k, v in fields.items() if k != "weekdays"}, start)[0]
    parts, label = _pattern(fields, unit, start, every)

    def recurrence(begins: datetime, interval: int) -> Recurrence:
        rule = f"DTSTART:{begins:%Y%m%dT%H%M%S}\nRRULE:{parts};INTERVAL={interval}"
        return Recurrence(f"{label} at {clock:%H:%M}", rule)

    # "Every other Monday" counts from the coming one.
    first = next_after(now.timestamp(), recurrence(datetime.combine(start, clock), 1), zone, 0)
    begins = datetime.combine(datetime.fromtimestamp(first, zone).date(), clock)
    return Timing(first, zone, recurrence(begins, int(count)))


def _pattern(fields: Fields, unit: str, start: date, every: str) -> tuple[str, str]:
    """The RRULE's parts, and the same in words."""
    frequency, weekdays = f"FREQ={_FREQUENCIES[unit]}", fields.get("weekdays")
    if unit == "weeks" or (weekdays and every == "every day"):
        days = [WEEKDAYS[day] for day in weekdays or [start.weekday()]]
        names = "weekday" if days == list(WEEKDAYS[:5]) else ", ".join(days)
        label = f"every {names}" if every in ("every week", "every day") else f"{every} on {names}"
        return f"FREQ=WEEKLY;BYDAY={','.join(day[:2].upper() for day in days)}", label
    if "place" in fields:
        place, name = fields["place"], WEEKDAYS[fields["weekdays"][0]]
        word = next(word for word, number in PLACES.items() if number == place)
        return f"{frequency};BYDAY={place:+}{name[:2].upper()}", f"{every} on the {word} {name}"
    if weekdays or ("monthday" in fields and unit != "months"):
        raise Unclear('On which days? Say, for example, "the first Monday of every month".')
    if unit == "days":
        return frequency, every
    day = 31 if fields.get("monthday") == -1 else fields.get("monthday", start.day)
    if not 1 <= day <= 31:
        raise ValueError
    # The last of these that the month has: the 31st is the 30th in April.
    candidates = ",".join(map(str, range(min(day, _SHORTEST_MONTH), day + 1)))
    parts = f"{frequency};BYMONTHDAY={candidates};BYSETPOS=-1"
    if unit == "years":
        return f"{parts};BYMONTH={start.month}", f"{every} on {day} {MONTHS[start.month - 1]}"
    shorter = " (or the last of a shorter month)" if day > _SHORTEST_MONTH else ""
    return parts, f"{every} on day {day}{shorter}"
