"""The days that words such as "tomorrow" and "this weekend" stand for."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from core.language.english import dates as english
from core.tools.declaration import ToolError

WEEKDAYS = [day.lower() for day in english.WEEKDAYS]
_SATURDAY = WEEKDAYS.index("saturday")
_AHEAD = {
    **dict.fromkeys(("now", "today", "tonight", "morning", "afternoon", "evening"), 0),
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_NAMES = "|".join([*_AHEAD, *WEEKDAYS, "weekend", "week", r"\d{4}-\d\d-\d\d"])
_DAY = re.compile(
    rf"(?:^|,? )(?:(?:on|for|at|over|right|this|the) )*(?P<next>next )?(?P<name>{_NAMES})"
    r"(?: (?:morning|afternoon|evening|night))?$",
    re.IGNORECASE,
)


def split_day(text: str) -> tuple[str, str]:
    """Takes a day off the end, as in "Paris on Friday"."""
    found = _DAY.search(text)
    return (text[: found.start()], found[0].strip(", ")) if found else (text, "")


def days_meant(words: str, covered: Sequence[date]) -> list[date]:
    """``covered`` starts with today."""
    today = covered[0]
    found = _DAY.fullmatch(words.strip() or "today")
    if found is None:
        raise ToolError("Give the day as today, tomorrow, a weekday, weekend, week or YYYY-MM-DD.")
    name, is_next = found["name"].lower(), bool(found["next"])
    monday = (7 if is_next else 0) - today.weekday()
    if name == "week":
        ahead = range(monday, monday + 7) if is_next else range(7)
    elif name == "weekend":
        ahead = range(monday + _SATURDAY, monday + 7)
    elif name in WEEKDAYS:
        until = (WEEKDAYS.index(name) - today.weekday()) % 7 or 7 * is_next
        ahead = range(until, until + 1)
    else:
        ahead = range(_AHEAD[name], _AHEAD[name] + 1) if name in _AHEAD else range(0)
    wanted = {today + timedelta(days) for days in ahead}
    if meant := [day for day in covered if day in wanted or day.isoformat() == name]:
        return meant
    raise ToolError(f"The forecast covers only {today} to {covered[-1]}.")
