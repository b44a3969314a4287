"""Finding a place by its name in a language other than English.

The geocoder matches names in one language at a time, so each likely one is asked.
"""

import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib.resources import files
from typing import TypeAlias

from core.jsontypes import JsonObject
from core.privacy.words import folded_words

Search: TypeAlias = Callable[[str, str], list[JsonObject]]
"""From a name and a language to the geocoder's results."""

_LANGUAGES_BY_SCRIPT = {
    "LATIN": "de fr it es pt nl pl cs da sv no fi tr ro hu",
    "CYRILLIC": "ru uk bg sr",
    "GREEK": "el",
    "ARABIC": "ar fa",
    "HEBREW": "he",
    "DEVANAGARI": "hi",
    "THAI": "th",
    "CJK": "zh ja",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "HANGUL": "ko",
}


def natively_named(name: str, search: Search) -> list[JsonObject]:
    """Those with exactly this name. ``country`` is in English, beside ``native_country``."""
    script = unicodedata.name(name[0], "").partition(" ")[0]
    languages = _LANGUAGES_BY_SCRIPT.get(script, "").split()
    with ThreadPoolExecutor(len(languages) or 1) as pool:
        pages = list(pool.map(partial(search, name), languages))
    return [
        result
        | {"native_country": result.get("country")}
        | {"country": _countries().get(result.get("country_code", ""))}
        for page in pages
        for result in page
        if folded_words(result["name"]) == folded_words(name)
    ]


@cache
def _countries() -> dict[str, str]:
    table = files("tzdata.zoneinfo").joinpath("iso3166.tab").read_text(encoding="utf-8")
    return {line[:2]: line[3:] for line in table.splitlines() if not line.startswith("#")}
