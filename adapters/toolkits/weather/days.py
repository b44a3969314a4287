"""The days of a forecast that words such as "tomorrow" and "this weekend" stand for."""

from collections.abc import Sequence
from datetime import date

from core.language.times import When
from core.tools.declaration import ToolError

_SATURDAY = 5


def days_meant(when: When | None, covered: Sequence[date]) -> list[date]:
    """``covered`` starts with today. ``when`` is None for words that could not be read."""
    if when is None:
        raise ToolError("Give the day as today, tomorrow, a weekday, weekend, week or YYYY-MM-DD.")
    if "date" in when:
        meant = [d for d in covered if when["date"] in ((y, d.month, d.day) for y in (0, d.year))]
    else:
        ahead = _days_ahead(when, covered[0].weekday())
        meant = [day for day in covered if (day - covered[0]).days in ahead]
    if not meant:
        raise ToolError(f"The forecast covers only {covered[0]} to {covered[-1]}.")
    return meant


def _days_ahead(when: When, weekday: int) -> Sequence[int]:
    week = 7 * ("next" in when)
    match when:
        case {"next_week": _}:
            return [7 - weekday + day for day in when.get("weekdays", range(7))]
        case {"weekdays": days}:
            return [(day - weekday) % 7 or week for day in days]
        case {"this": "weekend"}:
            return range(week - weekday + _SATURDAY, week - weekday + 7)
        case {"this": "week"}:
            return range(7)
        case {"this": _} | {"days_ago": _}:
            return []
    return [when.get("days_ahead", 0)]
