"""Parsing iCalendar text as servers and editors write it."""

import re
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

import icalendar

from adapters.charsets import WESTERN, encoding_of

_TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")


def parsed(text: str | bytes) -> list[icalendar.Calendar]:
    """Raises ValueError."""
    if isinstance(text, bytes):
        # A long line may be folded in the middle of a character.
        whole = re.sub(rb"\r?\n[ \t]", b"", text)
        text = whole.decode(encoding_of(whole, WESTERN) or "utf-8", "replace")
    # The library refuses a file for spaces that an editor has left.
    lines = re.split(r"\r\n?|\n", re.sub(r"(?:\r\n?|\n)[ \t]", "", text.strip()))
    text = "\n".join(line.rstrip() for line in lines)
    try:
        # As bytes, since the library takes a string of one line for a file's name.
        found = icalendar.Calendar.from_ical(text.encode(), multiple=True)
        for calendar in found:
            _use_own_zones(calendar)
    except Exception:  # Its message may quote the text.
        raise ValueError from None
    if not found or any(one.name != "VCALENDAR" for one in found):
        raise ValueError
    return found


def _use_own_zones(calendar: Any) -> None:
    """The library keeps a zone's first definition for the whole process, whoever sent it."""
    defined = {zone.tz_name: zone.to_ical() for zone in calendar.timezones}
    for part in calendar.events if defined else ():
        for name in _TIMES:
            given = part.get(name, [])
            for field in given if isinstance(given, list) else [given]:
                if definition := defined.get(field.params.get("TZID")):
                    for value in getattr(field, "dts", [field]):
                        _rezone(value, definition)


def _rezone(value: Any, definition: bytes) -> None:
    moment = getattr(value, "dt", None)
    if isinstance(moment, datetime) and not isinstance(moment.tzinfo, ZoneInfo):
        value.dt = moment.replace(tzinfo=_zone(definition))


@lru_cache(maxsize=200)
def _zone(definition: bytes) -> tzinfo:
    component: Any = icalendar.Timezone.from_ical(definition)
    zone: tzinfo = component.to_tz(lookup_tzid=False)
    return zone
