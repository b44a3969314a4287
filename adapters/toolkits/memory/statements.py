"""Telling a home town and a time zone from the other things that people say of themselves."""

import re

from adapters.detection.alphabet import word_list
from adapters.store.facts import Fact
from core.language.english.zones import spoken_zone, zone_named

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


class UnknownZone(Exception):
    pass


def home_in(clause: str) -> str | None:
    """None for "I live in a flat" and "we moved to Docker"."""
    if not (match := _HOME.fullmatch(clause)):
        return None
    place, words = match[1], match[1].split()
    if zone_named(place):
        return place
    is_name = all(word[0].isupper() or word in _PARTICLES for word in words)
    is_software = words[0].lower() in word_list("software")
    return place if is_name and not is_software and len(words) <= _MOST_WORDS_OF_A_PLACE else None


def zone_in(clause: str) -> str | None:
    """The words for it, whether or not there is such a zone."""
    if not (match := _ZONE.fullmatch(clause)):
        return None
    named = match[1] or match[2]
    return named if len(named.split()) <= _MOST_WORDS_OF_A_ZONE else None


def _of_the_profile(clause: str) -> Fact | None:
    if town := home_in(clause):
        return Fact(f"I live in {town}", home_town=town, time_zone=zone_named(town) or "")
    if named := zone_in(clause):
        if (zone := spoken_zone(named)) is None:
            raise UnknownZone
        return Fact(f"My time zone is {named}", time_zone=zone)
    return None


def facts_in(text: str) -> list[Fact]:
    """One, but that a town or zone stands apart: a later one replaces it, and not the rest."""
    parts = ["", *_BETWEEN_CLAUSES.split(text.rstrip(".! "))]
    facts, rest = [], ""
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        if fact := _of_the_profile(clause):
            facts.append(fact)
        else:
            rest += joint + clause if rest else clause
    return [*facts, Fact(rest)] if rest else facts
