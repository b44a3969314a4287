"""How people ask for the weather, and how they answer when they are asked which place."""

import re

from adapters.toolkits.weather.days import split_day
from core.language.english.requests import clauses
from core.language.ports import Previous
from core.privacy.words import folded_words
from core.routing.rules import Rule

WHICH = "Which one do you mean?"
KEYWORDS = (
    *("weather", "the forecast", "umbrella", "it rain", "to rain", "it snow", "to snow"),
    *("chance of rain", "be sunny", "it sunny", "be windy", "it windy", "how windy", "how cold"),
    *("how warm", "how hot", "it cold in", "it hot in", "it warm in", "temperature in"),
    *("temperature outside", "degrees outside"),
)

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
_FILLER = {"the", "one", "in", "i", "mean", "meant", "please"}


def taken_apart(text: str) -> tuple[str, str, str]:
    """The place, day and unit of "in Paris tomorrow in Fahrenheit"."""
    text = " ".join(text.split())
    unit = _UNIT.search(text)
    place, day = split_day(text[: unit.start()] if unit else text)
    return re.sub(r"^in\b ?", "", place), day, unit[1].lower() if unit else ""


def _arguments(place: str, day: str) -> dict[str, str]:
    # A slot is masked by itself, and only after "in" is Florence taken for a town.
    return ({"place": f"in {place}"} if place else {}) | ({"day": day} if day else {})


def _request(text: str, _previous: Previous) -> dict[str, str] | None:
    asked = _REQUEST.fullmatch(text.replace("’", "'"))
    if not asked or len(clauses(asked["rest"])) > 1:
        return None
    if not (parts := _WHEN_AND_WHERE.fullmatch(asked["rest"])):
        return None
    unexplained, day = split_day(parts["day"])
    return None if unexplained else _arguments(parts["place"], day)


def _choice(text: str, previous: Previous) -> dict[str, str] | None:
    """A reply such as "the one in Illinois"."""
    if not (previous.answer.startswith(WHICH) and (said := set(folded_words(text)) - _FILLER)):
        return None
    labels = re.findall(r"^- (.+)", previous.answer, re.MULTILINE)
    fitting = [label for label in labels if said <= set(folded_words(label))]
    if len(fitting) != 1:
        return None
    _, day, unit = taken_apart(previous.arguments.get("place", ""))
    units = {"units": unit or previous.arguments.get("units", "local")}
    return _arguments(fitting[0], day or previous.arguments.get("day", "")) | units


RULES = (Rule(read=_request, reply="{weather}"), Rule(read=_choice, reply="{weather}"))
