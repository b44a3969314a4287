"""Telling a home town and a time zone from the other things that people say of themselves."""

import re
from collections.abc import Callable

from core.language.ports import Statement
from core.language.time_reading.zones import spoken_zone
from core.language.times import zone_named

_MOST_WORDS_OF_A_PLACE = 5
_MOST_WORDS_OF_A_ZONE = 3
# The third person is how a model may pass it on.
_WHO = r"(?:i|we|(?:the )?user)(?:['’]ve| have| has|['’]m| am| are| is)?"
_WHOSE = r"(?:my|our|(?:the )?user['’]s)"
_HOME = re.compile(
    rf"(?:{_WHO}(?: now| just| recently| currently)? "
    r"(?:(?:lives?|living|based) in|(?:moved|relocated) to)"
    rf"|{_WHOSE} home ?(?:town|city) is(?: now)?) (.+?)"
    r"(?: now| these days| recently| last (?:week|month|year)| in \d{4})?",
    re.IGNORECASE,
)
_ZONE = re.compile(
    rf"(?:{_WHOSE} time ?zone is(?: now)?|(?:set|change) my time ?zone to) (.+?)(?: now)?"
    rf"|{_WHO} (?:in|on) (?:the )?(.+?) time ?zone",
    re.IGNORECASE,
)
_BETWEEN_CLAUSES = re.compile(
    r"((?<!\bst)(?<!\bmt)(?<!\bft)[.;!] |(?:,? and|,) (?:that )?(?=(?:i|my|we|our)\b))",
    re.IGNORECASE,
)
_PARTICLES = frozenset(("am", "an", "da", "de", "del", "der", "do", "en", "la", "on", "upon"))


def home_in(clause: str) -> str | None:
    """The name of the place. None for "I live in a flat"."""
    if not (match := _HOME.fullmatch(clause)):
        return None
    place, words = match[1], match[1].split()
    if zone_named(place):
        return place
    is_name = all(word[0].isupper() or word in _PARTICLES for word in words)
    return place if is_name and len(words) <= _MOST_WORDS_OF_A_PLACE else None


def zone_in(clause: str) -> str | None:
    """The words for the zone, whether or not there is such a zone."""
    if not (match := _ZONE.fullmatch(clause)):
        return None
    named = match[1] or match[2]
    return named if len(named.split()) <= _MOST_WORDS_OF_A_ZONE else None


def read_statements(text: str, is_town: Callable[[str], bool]) -> list[Statement] | None:
    text = re.sub(r"^remember that ", "", text, flags=re.IGNORECASE)
    parts = ["", *_BETWEEN_CLAUSES.split(text.rstrip(".! "))]
    found, rest = [], ""
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        if (town := home_in(clause)) and is_town(town):
            found.append(Statement(f"I live in {town}", town, zone_named(town) or ""))
        elif named := zone_in(clause):
            if (zone := spoken_zone(named)) is None:
                return None
            found.append(Statement(f"My time zone is {named}", time_zone=zone))
        else:
            rest += joint + clause if rest else clause
    return [*found, Statement(rest)] if rest else found
