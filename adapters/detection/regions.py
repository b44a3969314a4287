"""The countries whose phone numbers someone is likely to write without a country code."""

import locale
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from phonenumbers import SUPPORTED_REGIONS

_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})(?:[-_][A-Za-z]{4})?(?:[-_]([A-Za-z]{2}))?(?:[-.@].*)?")


def regions_of(locales: Iterable[str]) -> frozenset[str]:
    """Each is a time zone, such as Europe/Copenhagen, or a language tag, such as da or de-CH."""
    countries = (_countries_by_zone().get(name) or _country_of_language(name) for name in locales)
    return frozenset(countries) & SUPPORTED_REGIONS


def _country_of_language(tag: str) -> str:
    if not (match := _LANGUAGE_TAG.fullmatch(tag)):
        return ""
    return (match[2] or locale.normalize(match[1]).partition("_")[2][:2]).upper()


@cache
def _countries_by_zone() -> dict[str, str]:
    folder = files("tzdata") / "zoneinfo"
    table = (folder / "zone.tab").read_text(encoding="utf-8")
    countries = {zone: code for code, zone in re.findall(r"(?m)^([A-Z]{2})\t\S+\t(\S+)", table)}
    # Browsers still report former names, such as Asia/Calcutta.
    links = re.findall(r"(?m)^L (\S+) (\S+)", (folder / "tzdata.zi").read_text(encoding="utf-8"))
    former = {name: countries[zone] for zone, name in links if zone in countries and "/" in name}
    return former | countries
