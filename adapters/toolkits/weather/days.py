"""The days of a forecast that words such as "tomorrow" and "this weekend" stand for."""

from collections.abc import Sequence
from datetime import date

from core.language.phrases import Phrase
from core.language.times import When
from core.tools.declaration import ToolError

NAMING_DAYS = frozenset(("days_ahead", "part", "weekdays", "next", "next_week", "this", "date"))
_SATURDAY = 5
_WHICH_DAY = Phrase('For which day? Say, for example, "tomorrow", a weekday or "the weekend".')


def days_meant(readings: Sequence[When], covered: Sequence[date]) -> list[date]:
    """By the first reading that the forecast covers. ``covered`` starts with today."""
    if not readings:
        raise ToolError(_WHICH_DAY)
    for when in readings:
        if "date" in when:
            meant = [
                d for d in covered if when["date"] in ((y, d.month, d.day) for y in (0, d.year))
            ]
        else:
            ahead = _days_ahead(when, covered[0].weekday())
            meant = [day for day in covered if (day - covered[0]).days in ahead]
        if meant:
            return meant
    raise ToolError(
        Phrase("The forecast covers only {first} to {last}.", first=covered[0], last=covered[-1])
    )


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
