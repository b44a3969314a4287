"""The parts of a postal address, read from its commas and the shape of its postcode."""

import re
from functools import cache

from babel import Locale

from core.privacy.words import search_form

_LONGEST = 300
_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")
_ALSO_COUNTRIES = {"us": "US", "usa": "US"} | dict.fromkeys(
    ("uk", "england", "scotland", "wales"), "GB"
)
_UNIT = re.compile(
    r"(?:\b(?:apt|apto|apartment|suite|ste|unit|flat|floor|room|piso|кв)\b\.? ?#?|#) ?\w{1,5}\b"
    r"|\b\d+(?:st|nd|rd|th) floor\b|\b\d+\.?[ºª] ?\w{0,4}\b",
    re.IGNORECASE,
)
_POSTCODE = re.compile(
    r"""(?<![\w/-]) (?:
      (?P<sure> (?i: [a-z]{1,2}\d[a-z\d]?[ ]?\d[a-z]{2} | [a-z]\d[a-z][ ]?\d[a-z]\d )
              | \d{4,5}-\d{3,4} | \d{6} | (?<=\b[A-Z]{2}[ ])\d{5} )
    | \d{4}[ ]?(?:[A-Z]{2}|[a-z]{2})
    | (?:[A-Z]{1,2}-)?\d{4,5} | \d\d-\d{3} | \d{3}[ ]\d\d ) (?![\w/-])""",
    re.VERBOSE,
)
_REGION = re.compile(r"(?:^| )\(?([A-Z]{2}|NSW|VIC|QLD|TAS|ACT)\)?$")
_HOUSE = r"\d{1,5}(?: ?(?:bis|ter)\b|[^\W\d_]| [a-h]$)?(?:[/-]\d{1,5}[^\W\d_]?)?"
_NUMBERED = rf"(?:(?:no|nr|nº|n°|д|дом)\.? ?)?(?P<number>{_HOUSE})"
_NAME = r"(?P<street>(?:\d+(?:st|nd|rd|th)\b|\D)+?)"
_LINES = [re.compile(p, re.I) for p in (rf"{_NUMBERED},? {_NAME}", rf"{_NAME},? {_NUMBERED}")]
_NUMBER_ALONE = re.compile(_NUMBERED, re.IGNORECASE)


@cache
def _countries() -> dict[str, str]:
    named = (pair for language in _LANGUAGES for pair in Locale(language).territories.items())
    return {search_form(name): code for code, name in named if code.isalpha()} | _ALSO_COUNTRIES


def split_address(address: str) -> dict[str, str]:
    """Its line, street, number, unit, postcode, city, region, country and country_code.

    A part that it lacks is empty, and one that cannot be told is left out.
    """
    if len(address) > _LONGEST:
        return {}
    parts = {"unit": ", ".join(_UNIT.findall(address)), "postcode": "", "region": ""}
    text, after_postcode = _UNIT.sub(",", address), ""
    # Digits alone are the house's number, unless that came before.
    codes = [c for c in _POSTCODE.finditer(text) if c["sure"] or _has_digit(text[: c.start()])]
    for code in codes[-1:]:
        parts["postcode"], after_postcode = code[0], text[code.end() :].partition(",")[0].strip()
        text = f"{text[: code.start()]},{text[code.end() :]}"
    pieces = _pieces(text)
    town, _, word = after_postcode.rpartition(" ")
    if town and pieces[-1:] == [after_postcode] and search_form(word) in _countries():
        pieces[-1:], after_postcode = [town, word], town
    # In "10 Main St, Atlanta, Georgia" it is a state, and in "L-1234 Luxembourg" the town.
    is_spare = pieces[2:] or (pieces[1:] and pieces[-1] != after_postcode)
    last = search_form(pieces[-1]) if is_spare else ""
    parts["country_code"] = _countries().get(last, "") if last != "georgia" else ""
    parts["country"] = pieces.pop() if parts["country_code"] else ""

    lines, towns = list(filter(_has_digit, pieces)), [p for p in pieces if not _has_digit(p)]
    if len(lines) != 1:
        return {name: part for name, part in parts.items() if part and name != "unit"}
    if lines[0][0].isdigit():
        # What stands before "27 Tanner Row" is the name of a house or a firm.
        towns = pieces[pieces.index(lines[0]) + 1 :]
    if towns and (region := _REGION.search(towns[-1])):
        parts["region"], towns[-1] = region[1], towns[-1][: region.start()]
    towns = list(filter(None, towns))
    # Of several, one may be a district or a county.
    if len(towns) < 2 or after_postcode in towns:
        town = after_postcode if towns[1:] else "".join(towns).removeprefix("г. ")
        parts["city"] = _without_verb(town) if town == after_postcode else town
    if towns[1:] and not parts["region"]:
        del parts["region"]
    line = next(filter(None, (shape.fullmatch(lines[0]) for shape in _LINES)), None)
    if not towns and not (line and line.end("number") == len(lines[0])):
        # Nothing shows where the street of "27 Tanner Row York" ends.
        del parts["city"]
        if parts["postcode"] and f"{lines[0]}," not in address:
            return parts
    return parts | {"line": lines[0]} | (line.groupdict() if line else {})


def _without_verb(town: str) -> str:
    """The detector would rather mask a word too many, as in "10115 Berlin schicken"."""
    words = town.split()
    while town[:1].isupper() and words[-1].islower():
        words.pop()
    return " ".join(words)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _pieces(text: str) -> list[str]:
    """What stands between commas. In "Calle Mayor, 5" and "5, rue Cler" the number stays."""
    pieces: list[str] = []
    for piece in filter(None, (p.strip(" \t\r>") for p in re.split(r"[,\n]| - ", text))):
        if pieces and any(map(_NUMBER_ALONE.fullmatch, (piece, pieces[-1]))):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces
