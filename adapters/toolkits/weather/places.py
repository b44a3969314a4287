"""Finds the places that a name such as "Springfield, IL" may mean."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from adapters.toolkits.weather.native_names import Search, natively_named
from core.jsontypes import JsonObject
from core.privacy.words import folded_words

MAX_CANDIDATES = 5
_OVERWHELMING = 8
_MOST_REGION_WORDS = 3
_SMALL_TOWN = 20_000
_MOST_NATIVE_READINGS = 2

_OTHER_NAMES = {
    "GB": "uk great britain",
    "US": "usa of america",
    "NL": "holland",
    "AE": "uae",
    "CZ": "czech republic",
    "TR": "turkey",
}
_STATES = """
    AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut,
    DE Delaware, DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois,
    IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland,
    MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana,
    NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York,
    NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania,
    RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah,
    VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming
"""
_STATE_CODES = {entry.strip()[3:]: entry.strip()[:2] for entry in _STATES.split(",")}


@dataclass(frozen=True, slots=True, repr=False)
class Place:
    label: str
    """The name, region and country. A search for it finds this place again."""
    latitude: float
    longitude: float
    country_code: str
    population: int


def places_named(text: str, search: Search) -> list[Place]:
    """One if it is clear which is meant, else the candidates, the largest first."""
    found, region = _in_english(text, search)
    # A small town may bear the name that a city abroad has in its own language.
    if not found or not (region or any(place.population >= _SMALL_TOWN for place in found)):
        found += _in_other_languages(text, search)
    return _narrowed(found) if found else []


def _in_english(text: str, search: Search) -> tuple[list[Place], str]:
    """The places, and the part of the text that was read as their region."""
    for name, region in _readings(text):
        if found := _within(region, search(name, "en")):
            # The first may match by another of its names.
            namesakes = [r for r in found[1:] if folded_words(r["name"]) == folded_words(name)]
            return [_place(result) for result in (found[0], *namesakes)], region
    return [], ""


def _in_other_languages(text: str, search: Search) -> list[Place]:
    for name, region in islice(_readings(text), _MOST_NATIVE_READINGS):
        if found := _within(region, natively_named(name, search)):
            return [_place(result) for result in found]
    return []


def _within(region: str, results: list[JsonObject]) -> list[JsonObject]:
    wanted = set(folded_words(region.replace(".", "")))
    # IN alone is Indiana.
    wanted = (wanted - {"in", "the"} or wanted) - {"city"}
    return [result for result in results if wanted <= _region_words(result)]


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Each a name and the region that it lies in. Without a comma, any last words may be that."""
    name, comma, region = text.partition(",")
    if words := name.split():
        yield " ".join(words), region
    for count in range(1, 0 if comma else min(len(words), _MOST_REGION_WORDS + 1)):
        yield " ".join(words[:-count]), " ".join(words[-count:])


def _region_words(result: JsonObject) -> set[str]:
    keys = ("country_code", "country", "admin1", "admin2", "native_country")
    names = [result.get(key) or "" for key in keys]
    names += [_OTHER_NAMES.get(names[0], ""), _STATE_CODES.get(names[2], "") * (names[0] == "US")]
    return set(folded_words(" ".join(names).replace(".", "")))


def _place(result: JsonObject) -> Place:
    names = (result.get(key) for key in ("name", "admin1", "country"))
    return Place(
        label=", ".join(dict.fromkeys(filter(None, names))),
        latitude=result["latitude"],
        longitude=result["longitude"],
        country_code=result.get("country_code", ""),
        population=result.get("population") or 0,
    )


def _narrowed(places: list[Place]) -> list[Place]:
    # Each language gives a place again, and the first one's label counts.
    located = {(place.latitude, place.longitude): place for place in reversed(places)}
    # Of two with one label, no answer could pick the smaller.
    distinct: dict[str, Place] = {}
    for place in sorted(
        located.values(), key=lambda place: (-place.population, places.index(place))
    ):
        distinct.setdefault(place.label, place)
    largest, *others = distinct.values()
    if not others or largest.population > _OVERWHELMING * others[0].population:
        return [largest]
    return [largest, *others][:MAX_CANDIDATES]
