"""Time zones as people name them."""

import re

from core.language.times import zone_named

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


def spoken_zone(text: str) -> str | None:
    """The zone that a name, a city, an abbreviation or an offset stands for."""
    words = _TIME.sub("", text.strip().lower())
    if offset := _OFFSET.fullmatch(words):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        if minutes or hours > (14 if sign == "+" else 12):
            return None
        # The database of zones counts these the other way round.
        return f"Etc/GMT{'-' if sign == '+' else '+'}{hours}" if hours else "UTC"
    return None if words.startswith("etc/") else _ZONES.get(words) or zone_named(words)
