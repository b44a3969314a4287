"""The weather tool. It is on once OPEN_METEO_URL is set."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.sender import said
from adapters.toolkits.weather.days import NAMING_DAYS
from adapters.toolkits.weather.open_meteo import OpenMeteo
from adapters.toolkits.weather.places import Place, places_named
from adapters.toolkits.weather.report import report
from core.checks import Check
from core.identity import Role
from core.language.intents import WHICH_PLACE, Intent
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import When
from core.routing.rules import Rule
from core.runs import Source
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

_ATTRIBUTION = Phrase("Weather data by Open-Meteo.com")
MAX_PLACE_CHARS = 200

_FAHRENHEIT_COUNTRIES = ("US", "PR", "GU", "VI", "AS", "MP", "BS", "BZ", "KY", "LR", "PW")
_UNKNOWN_PLACE = Phrase("No such place was found. Which town is it, and in which country?")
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
        replies=True,
        rules=[Rule(read=Intent.WEATHER, reply="{reply}")],
        destination=service.host,
    )
    def get_weather(
        context: ToolContext,
        place: Annotated[
            str, Field(description="only if the user names one", max_length=MAX_PLACE_CHARS)
        ] = "",
        day: Annotated[str, Field(description="the user's own words for it")] = "",
        units: Literal["local", "celsius", "fahrenheit"] = "local",
    ) -> dict[str, str]:
        """Get the weather forecast."""
        language = context.language
        named, named_day, unit = language.read_place(place)
        if not (town := named or context.profile().home_town):
            return {"reply": language.say(_NO_PLACE)}
        places = places_named(town, service.search)
        if not places:
            raise ToolError(_UNKNOWN_PLACE)
        if len(places) > 1:
            return {"reply": "\n- ".join([language.say(WHICH_PLACE), *(p.label for p in places)])}
        readings = _readings(context, named_day or day)
        text = _forecast(service, places[0], readings, unit or units, language)
        context.cite(Source(title=language.say(_ATTRIBUTION), url="https://open-meteo.com/"))
        return {"reply": text}

    return Toolkit(tools=(get_weather,))


def _readings(context: ToolContext, day: str) -> list[When]:
    """The day as it was passed, and else as the user wrote it: a model may make up a date."""
    passed = context.language.read_period(day) if day.strip() else {}
    written = context.language.find_periods(said(context)[:MAX_PLACE_CHARS])
    own = written if len(written) == 1 and written[0].keys() <= NAMING_DAYS else []
    return own if passed is None or (own and not passed) else [passed, *own]


def _forecast(
    service: OpenMeteo, place: Place, day: list[When], units: str, language: Language
) -> str:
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
