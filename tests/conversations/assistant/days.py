"""The days that the calendar and the conversations name, counted from the day of the run."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/Dublin")
TODAY = datetime.now(ZONE).date()
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def day_named(name, today=TODAY) -> date:
    monday = -today.weekday()
    ahead = {"today": 0, "tomorrow": 1, "in two days": 2, "a Monday in three weeks": monday + 21}
    ahead |= {f"next week's {day}": monday + 7 + number for number, day in enumerate(_WEEKDAYS)}
    if name not in ahead:
        raise ValueError(f"write one of: {', '.join(ahead)}")
    return today + timedelta(ahead[name])
