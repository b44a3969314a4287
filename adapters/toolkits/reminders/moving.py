"""A reminder's new time, from its old one and words that may name only what changes."""

import re
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from adapters.store.reminders import Reminder
from adapters.toolkits.repetition import FREQUENCIES, WEEKDAY_CODES
from adapters.toolkits.timing import SECONDS, TOO_FAR, after_delay, nearer_half
from core.language.phrases import Phrase
from core.language.times import DAY_FIELDS, Unclear, When


def shifted(reminder: Reminder, shift: Sequence[tuple[float, str]]) -> When:
    """The time that lies so far from the reminder's own."""
    due = local_due(reminder)
    try:
        moment = datetime.fromtimestamp(after_delay({"delay": shift}, due), due.tzinfo)
    except (ValueError, OverflowError):
        raise Unclear(TOO_FAR) from None
    recurrence = reminder.plan.recurrence
    if not (recurrence and recurrence.rule):
        return _day_of(moment) | _hour_of(moment) | _repetition(reminder)
    if moment.date() != due.date() and _repetition(reminder) != {"every": (1, "days")}:
        raise Unclear(Phrase("That reminder repeats. On which days and at what time should it be?"))
    return kept(reminder, _hour_of(moment)) | _day_of(moment)


def kept(reminder: Reminder, said: When) -> When:
    """A new time, with the day, hour and repetition that it does not name taken from the old."""
    due, old = local_due(reminder), _repetition(reminder)
    fields = dict(said)
    counts_seconds = any(unit in SECONDS for _, unit in said.get("delay", ()))
    by_stopwatch = "every" in said and said["every"][1] in SECONDS
    if said.keys() & {"clock", "part"}:
        if "clock" in said and not said.keys() & {"half", "part"}:
            fields |= nearer_half(said["clock"], due)
    elif not (counts_seconds or by_stopwatch):
        fields = _hour_of(due) | fields
    if said.keys() & DAY_FIELDS and "every" not in said:
        is_weekly = "weekdays" in old and said.keys() & DAY_FIELDS == {"weekdays"}
        is_monthly = old.keys() & {"monthday", "place"} and said.keys() & {"monthday", "place"}
        if is_weekly or is_monthly:
            return {"every": old["every"]} | fields
        if old:
            raise Unclear(
                Phrase('That reminder repeats. Name an hour, or say "every" and the days.')
            )
        return fields
    if "every" in said:
        return fields if by_stopwatch or said.keys() & DAY_FIELDS else _day_of(due) | fields
    # From its own day on, so that every other Monday stays the same Mondays.
    return _day_of(due) | old | fields


def local_due(reminder: Reminder) -> datetime:
    return datetime.fromtimestamp(reminder.due_at, ZoneInfo(reminder.plan.zone))


def _day_of(moment: datetime) -> When:
    return {"date": (moment.year, moment.month, moment.day)}


def _hour_of(moment: datetime) -> When:
    return {"clock": (moment.hour, moment.minute), "second": moment.second, "half": "exact"}


def _repetition(reminder: Reminder) -> When:
    """Reads back what `_recurring` in timing.py has written."""
    if (recurrence := reminder.plan.recurrence) is None:
        return {}
    if recurrence.seconds:
        unit = "minutes" if recurrence.seconds % 3600 else "hours"
        return {"every": (recurrence.seconds / SECONDS[unit], unit)}
    parts = dict(re.findall(r"(\w+)=([^;]+)", recurrence.rule))
    unit = next(unit for unit, name in FREQUENCIES.items() if name == parts["FREQ"])
    fields: When = {"every": (int(parts["INTERVAL"]), unit)}
    if days := parts.get("BYDAY"):
        fields["weekdays"] = tuple(WEEKDAY_CODES.index(day[-2:]) for day in days.split(","))
        if days[0] in "+-":
            fields["place"] = int(days[:2])
    elif unit == "months":
        fields["monthday"] = int(parts["BYMONTHDAY"].rpartition(",")[2])
    return fields
