"""Time zones as people name them."""

import re
from functools import cache
from zoneinfo import available_timezones

from core.privacy.words import search_form

# Whoever says EST in July means New York's clock. CST and IST have several meanings.
_ABBREVIATED = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "cdt central",
    "America/Denver": "mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "bst uk british",
    "Europe/Paris": "cet cest",
    "Asia/Kolkata": "india",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
    "UTC": "utc gmt z",
}
_ZONES = {word: zone for zone, words in _ABBREVIATED.items() for word in words.split()}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-]) ?(\d{1,2})(?::?(\d\d))?")
_TIME = re.compile(r"(?: standard| daylight)? time$")


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones(), reverse=True)
    cities = {search_form(name.rpartition("/")[2]): name for name in names}
    return cities | {search_form(name): name for name in names}


def zone_named(text: str) -> str | None:
    """By its full name or its city, in any spelling."""
    return _zones().get(search_form(text))


def spoken_zone(text: str) -> str | None:
    """By an abbreviation or an offset too, for a person who says which is theirs."""
    words = _TIME.sub("", text.strip().lower())
    if offset := _OFFSET.fullmatch(words):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        if minutes or hours > (14 if sign == "+" else 12):
            return None
        # The database of zones counts these the other way round.
        return f"Etc/GMT{'-' if sign == '+' else '+'}{hours}" if hours else "UTC"
    return None if words.startswith("etc/") else _ZONES.get(words) or zone_named(words)


def zone_label(zone: str) -> str:
    """The name for a reply."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"
    return zone
