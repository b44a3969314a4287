"""Time zones as people name them."""

from functools import cache
from zoneinfo import available_timezones

from core.privacy.words import search_form


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones(), reverse=True)
    cities = {search_form(name.rpartition("/")[2]): name for name in names}
    return cities | {search_form(name): name for name in names}


def zone_named(text: str) -> str | None:
    """By its full name or its city, in any spelling."""
    return _zones().get(search_form(text))
