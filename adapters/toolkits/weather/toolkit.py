"""The weather tool. It is on once OPEN_METEO_URL is set."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.weather.open_meteo import OpenMeteo
from adapters.toolkits.weather.places import Place, places_named
from adapters.toolkits.weather.report import report
from core.checks import Check
from core.identity import Role
from core.language.intents import WHICH_PLACE, Intent
from core.language.phrases import Phrase
from core.language.ports import Language
from core.routing.rules import Rule
from core.runs import Source
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

ATTRIBUTION = Source(title="Weather data by Open-Meteo.com", url="https://open-meteo.com/")
MAX_PLACE_CHARS = 200

_FAHRENHEIT_COUNTRIES = ("US", "PR", "GU", "VI", "AS", "MP", "BS", "BZ", "KY", "LR", "PW")
_KEYWORDS = (
    *("weather", "the forecast", "umbrella", "it rain", "to rain", "it snow", "to snow"),
    *("chance of rain", "be sunny", "it sunny", "be windy", "it windy", "how windy", "how cold"),
    *("how warm", "how hot", "it cold in", "it hot in", "it warm in", "temperature in"),
    *("temperature outside", "degrees outside"),
)
_NO_PLACE = Phrase(
    'For which town? Say "weather in Lisbon", for example, '
    'or "remember that I live in Lisbon" to be asked no more.'
)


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
        rules=[Rule(read=Intent.WEATHER, reply="{weather}")],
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
        language = context.language
        named, named_day, unit = language.read_place(place)
        if not (town := named or context.profile().home_town):
            return {"weather": language.say(_NO_PLACE)}
        places = places_named(town, service.search)
        if not places:
            raise ToolError("No such place was found. Ask the user for a town and its country.")
        if len(places) > 1:
            return {"weather": "\n- ".join([language.say(WHICH_PLACE), *(p.label for p in places)])}
        text = _forecast(service, places[0], named_day or day, unit or units, language)
        context.cite(ATTRIBUTION)
        return {"weather": text}

    return Toolkit(tools=(get_weather,))


def _forecast(service: OpenMeteo, place: Place, day: str, units: str, language: Language) -> str:
    is_usual = place.country_code in _FAHRENHEIT_COUNTRIES
    fahrenheit = is_usual if units == "local" else units == "fahrenheit"
    forecast = service.forecast(place.latitude, place.longitude, fahrenheit=fahrenheit)
    return "\n- ".join([f"{place.label}:", *report(forecast, day, language, fahrenheit=fahrenheit)])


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
