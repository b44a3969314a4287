"""The weather tool. It is on once OPEN_METEO_URL is set."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.sender import said
from adapters.toolkits.weather.days import NAMING_DAYS
from adapters.toolkits.weather.open_meteo import OpenMeteo
from adapters.toolkits.weather.places import Place, places_named
from adapters.toolkits.weather.report import report
from adapters.toolkits.weather.watching import observe_forecast, sought
from core.checks import Check
from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.language.intents import WHICH_PLACE, Intent
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import When
from core.routing.rules import Rule
from core.runs import Source
from core.toolkit import BriefingPart, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool
from core.tools.observation import Observation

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
        question=Phrase("Look up the weather?"),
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
        if isinstance(found := _place(service, context, named), str):
            return {"reply": found}
        readings = _readings(context, named_day or day)
        text = _forecast(service, found, readings, unit or units, language)
        _attribute(context)
        return {"reply": text}

    def today(context: ToolContext) -> str:
        if not context.profile().home_town:
            return ""
        if isinstance(found := _place(service, context, ""), str):
            return found
        _attribute(context)
        return _forecast(service, found, [{}], "local", context.language)

    def observe(context: ToolContext, arguments: JsonObject, memo: Json) -> Observation:
        if memo is None:
            named, _, unit = context.language.read_place(arguments.get("place", ""))
            if isinstance(found := _place(service, context, named), str):
                raise ToolError(found)
            fahrenheit = _is_fahrenheit(found, unit or arguments.get("units", "local"))
            memo = sought(found, said(context), context.language, fahrenheit=fahrenheit)
        _attribute(context)
        return observe_forecast(service, memo, context.language)

    return Toolkit(
        tools=(get_weather,),
        briefing=(BriefingPart("get_weather", Phrase("Weather"), 30, today),),
        observers={"get_weather": observe},
    )


def _place(service: OpenMeteo, context: ToolContext, named: str) -> Place | str:
    """The place that is named, or else the home town, or else a question."""
    say = context.language.say
    if not (town := named or context.profile().home_town):
        return say(_NO_PLACE)
    if not (places := places_named(town, service.search)):
        raise ToolError(_UNKNOWN_PLACE)
    if len(places) > 1:
        return "\n- ".join([say(WHICH_PLACE), *(place.label for place in places)])
    return places[0]


def _attribute(context: ToolContext) -> None:
    context.cite(Source(title=context.language.say(_ATTRIBUTION), url="https://open-meteo.com/"))


def _is_fahrenheit(place: Place, units: str) -> bool:
    is_usual = place.country_code in _FAHRENHEIT_COUNTRIES
    return is_usual if units == "local" else units == "fahrenheit"


def _readings(context: ToolContext, day: str) -> list[When]:
    """The day as it was passed, and else as the user wrote it: a model may make up a date."""
    passed = context.language.read_period(day) if day.strip() else {}
    written = context.language.find_periods(said(context)[:MAX_PLACE_CHARS])
    own = written if len(written) == 1 and written[0].keys() <= NAMING_DAYS else []
    return own if passed is None or (own and not passed) else [passed, *own]


def _forecast(
    service: OpenMeteo, place: Place, day: list[When], units: str, language: Language
) -> str:
    fahrenheit = _is_fahrenheit(place, units)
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
