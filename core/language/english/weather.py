"""How people ask for the weather, and how they answer when they are asked which place."""

import re

from core.language.english.requests import clauses
from core.language.intents import WHICH_PLACE
from core.language.ports import Previous
from core.language.time_reading.reading import read_period
from core.language.time_reading.sentences import split_period
from core.privacy.words import folded_words

_REQUEST = re.compile(
    r"""
    (?: (?:(?:what|how)(?:'s|s|\ is|\ will)\ |(?:tell|send|show|give)(?:\ me)?\ )?
        (?:the\ )?weather(?:\ forecast)?(?:\ be)?(?:\ like)?
      | will\ it\ (?:rain|snow) | is\ it\ (?:raining|snowing|going\ to\ (?:rain|snow)) )
    (?P<rest>(?:\ [^;?!]{1,100}?)?) (?:,?\ please)? [ ?!.]*""",
    re.IGNORECASE | re.VERBOSE,
)
_WHEN_AND_WHERE = re.compile(r"(?P<day>.*?)(?: (?:in|for|at) (?P<place>.+))?", re.IGNORECASE)
_UNIT = re.compile(r"(?:^|,? )(?:in )?(celsius|fahrenheit)$", re.IGNORECASE)
_HOME = ("here", "home", "my town", "my city", "my area", "my location", "current location")
_GOING_ON = re.compile(r"^(?:and )?(?:(?:what|how) about )?", re.IGNORECASE)
_FILLER = {"the", "one", "in", "i", "mean", "meant", "please"}


def read_place(text: str, code: str = "en") -> tuple[str, str, str]:
    text = " ".join(text.split())
    unit = _UNIT.search(text)
    place, day = split_period(text[: unit.start()] if unit else text, code)
    place = re.sub(r"^in\b ?", "", place)
    return "" if place.lower() in _HOME else place, day, unit[1].lower() if unit else ""


def _arguments(place: str, day: str) -> dict[str, str]:
    # A slot is masked by itself, and only after "in" is Florence taken for a town.
    return ({"place": f"in {place}"} if place else {}) | ({"day": day} if day else {})


def read_request(text: str, previous: Previous) -> dict[str, str] | None:
    if not (asked := _REQUEST.fullmatch(text.replace("’", "'"))):
        return _choice(text, previous) or _another_day(text, previous)
    if len(clauses(asked["rest"])) > 1:
        return None
    if not (parts := _WHEN_AND_WHERE.fullmatch(asked["rest"])):
        return None
    unexplained, day = split_period(parts["day"], "en")
    return None if unexplained else _arguments(parts["place"], day)


def _choice(text: str, previous: Previous) -> dict[str, str] | None:
    """A reply such as "the one in Illinois"."""
    if not (
        previous.answer.startswith(WHICH_PLACE) and (said := set(folded_words(text)) - _FILLER)
    ):
        return None
    labels = re.findall(r"^- (.+)", previous.answer, re.MULTILINE)
    fitting = [label for label in labels if said <= set(folded_words(label))]
    if len(fitting) != 1:
        return None
    return _again(previous, place=fitting[0])


def _another_day(text: str, previous: Previous) -> dict[str, str] | None:
    """ "And tomorrow?", after a forecast."""
    day = _GOING_ON.sub("", text).rstrip(" ?!.")
    return (
        _again(previous, day=day)
        if previous.tool == "get_weather" and read_period(day, "en")
        else None
    )


def _again(previous: Previous, place: str = "", day: str = "") -> dict[str, str]:
    """The last call, with another place or day."""
    given = previous.arguments
    old_place, old_day, unit = read_place(str(given.get("place") or ""))
    units = {"units": unit or given.get("units") or "local"}
    return _arguments(place or old_place, day or old_day or given.get("day", "")) | units
