"""The weather is on once OPEN_METEO_URL is set."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.weather.days import WEEKDAYS, split_day
from adapters.toolkits.weather.open_meteo import OpenMeteo
from adapters.toolkits.weather.places import Place, places_named
from adapters.toolkits.weather.report import report
from core.checks import Check
from core.identity import Role
from core.routing.rules import Rule
from core.runs import Source
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

ATTRIBUTION = Source(title="Weather data by Open-Meteo.com", url="https://open-meteo.com/")
MAX_PLACE_CHARS = 200

_FAHRENHEIT_COUNTRIES = ("US", "PR", "GU", "VI", "AS", "MP", "BS", "BZ", "KY", "LR", "PW")
_UNIT = re.compile(r"(?:^|,? )(?:in )?(celsius|fahrenheit)$", re.IGNORECASE)
_HOME = ("", "here", "home", "my town", "my city", "my area", "my location", "current location")
_NO_PLACE = (
    'For which town? Say "weather in Lisbon", for example, '
    'or "remember that I live in Lisbon" to be asked no more.'
)

_KEYWORDS = (
    *("the weather", "weather in", "weather for", "weather at", "weather like", "weather on"),
    *("weather today", "weather tomorrow", "weather this", "weather next", "weather forecast"),
    *("weather report", "today's weather", "tomorrow's weather", "the forecast", "umbrella"),
    *("it rain", "to rain", "it snow", "to snow", "chance of rain", "be sunny", "it sunny"),
    *("be windy", "it windy", "how windy", "how cold", "how warm", "how hot", "it cold in"),
    *("it hot in", "it warm in", "temperature in", "temperature outside", "degrees outside"),
)
_OPENINGS = (
    *(
        f"{verb} the weather{like}"
        for verb in ("what's", "what is", "whats")
        for like in ("", " like")
    ),
    *(f"what will the weather be{like}" for like in ("", " like")),
    *("weather", "the weather", "weather forecast", "how's the weather", "how is the weather"),
    *("what's the weather forecast", "what is the weather forecast", "send me the weather"),
    *("tell me the weather", "send the weather"),
    *("will it rain", "is it raining", "is it going to rain", "will it snow"),
)
_DAYS = (
    *("now", "right now", "today", "tonight", "tomorrow", "this weekend", "this week", "next week"),
    *(f"on {weekday}" for weekday in WEEKDAYS),
)


def _rules() -> Iterable[Rule]:
    """A day after the place arrives as part of it, and the tool takes the two apart."""
    endings = ("", " in {place}", " for {place}")
    yield Rule(tuple(start + end for start in _OPENINGS for end in endings), reply="{weather}")
    for day in _DAYS:
        phrases = (f"{start} {day}{end}" for start in _OPENINGS for end in endings[:2])
        yield Rule(tuple(phrases), arguments={"day": day}, reply="{weather}")


def build(url: str | None, geocoding_url: str | None) -> Toolkit:
    if not url:
        return Toolkit()
    service = OpenMeteo(url, geocoding_url)

    @tool(
        tier=Tier.OPEN,
        reach=Reach.EXTERNAL,
        role=Role.MEMBER,
        group="weather",
        keywords=_KEYWORDS,
        rules=_rules(),
        destination=service.host,
    )
    def get_weather(
        context: ToolContext,
        place: Annotated[
            str, Field(description="only if the user names one", max_length=MAX_PLACE_CHARS)
        ] = "",
        day: Annotated[str, Field(description="today, tomorrow, a weekday, weekend, week")] = "",
        units: Literal["local", "celsius", "fahrenheit"] = "local",
    ) -> dict[str, str]:
        """Get the weather forecast."""
        named, named_day, unit = _taken_apart(place)
        town = context.profile().home_town if named.lower() in _HOME else named
        if not town:
            return {"weather": _NO_PLACE}
        places = places_named(town, service.search)
        if not places:
            raise ToolError("No such place was found. Ask the user for a town and its country.")
        if len(places) > 1:
            return {"weather": _which(places, named_day or day)}
        text = _forecast(service, places[0], named_day or day, unit or units)
        context.cite(ATTRIBUTION)
        return {"weather": text}

    return Toolkit(tools=(get_weather,))


def _taken_apart(text: str) -> tuple[str, str, str]:
    """The place, day and unit of "Paris tomorrow in Fahrenheit"."""
    text = " ".join(text.split())
    unit = _UNIT.search(text)
    place, day = split_day(text[: unit.start()] if unit else text)
    return place, day, unit[1].lower() if unit else ""


def _which(places: list[Place], day: str) -> str:
    example = f"weather in {places[0].label} {day}".strip()
    listed = "\n".join(f"- {place.label}" for place in places)
    return f'Which one do you mean?\n{listed}\n\nSay "{example}", for example.'


def _forecast(service: OpenMeteo, place: Place, day: str, units: str) -> str:
    is_usual = place.country_code in _FAHRENHEIT_COUNTRIES
    fahrenheit = is_usual if units == "local" else units == "fahrenheit"
    forecast = service.forecast(place.latitude, place.longitude, fahrenheit=fahrenheit)
    return "\n- ".join([f"{place.label}:", *report(forecast, day, fahrenheit=fahrenheit)])


def check(url: str | None, geocoding_url: str | None) -> Iterable[Check]:
    if not url:
        return [Check("Weather", "ok", "off; OPEN_METEO_URL switches it on")]
    service, setting = OpenMeteo(url, geocoding_url), "OPEN_METEO_URL"
    try:
        service.forecast(0, 0, fahrenheit=False)
        setting = "OPEN_METEO_GEOCODING_URL"
        service.search("Lisbon")
    except ToolError as error:
        return [Check("Weather", "warn", error.message, f"Check {setting}.")]
    return [Check("Weather", "ok", "Open-Meteo answers")]
