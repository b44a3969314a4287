"""A forecast as values, for a watch."""

from datetime import date

from adapters.toolkits.repetition import split_repetition
from adapters.toolkits.timing import SECONDS
from adapters.toolkits.weather.days import NAMING_DAYS, days_meant
from adapters.toolkits.weather.open_meteo import OpenMeteo
from adapters.toolkits.weather.places import Place
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.observation import Observation, Value

_MINUTES = 60
_READ_CHARS = 1000
_FORECAST = Phrase("forecast")
# By the World Meteorological Organization's codes.
_KINDS = {
    "rain": ((*range(51, 68), 80, 81, 82, 95, 96, 99), Phrase("no rain"), Phrase("rain")),
    "snow": ((71, 73, 75, 77, 85, 86), Phrase("no snow"), Phrase("snow")),
    "thunderstorm": ((95, 96, 99), Phrase("no thunderstorm"), Phrase("thunderstorm")),
}


def sought(place: Place, wish: str, language: Language, *, fahrenheit: bool) -> JsonObject:
    """A watch's memo. A day that is named stays that day, unless the wish repeats by days."""
    rest, repetition = split_repetition(wish[:_READ_CHARS], language)
    named = [when for when in language.find_periods(rest) if when.keys() <= NAMING_DAYS]
    day = named[-1] if named else {}
    repeats_by_days = repetition and repetition["every"][1] not in SECONDS
    return {
        "town": place.label,
        "position": [place.latitude, place.longitude],
        "fahrenheit": fahrenheit,
        "day": day,
        "moves_on": "date" not in day and bool(repeats_by_days or not day),
    }


def observe_forecast(service: OpenMeteo, memo: JsonObject, language: Language) -> Observation:
    """Of several days, the worst counts."""
    town, fahrenheit = memo["town"], memo["fahrenheit"]
    daily = service.forecast(*memo["position"], fahrenheit=fahrenheit)["daily"]
    covered = [date.fromisoformat(text) for text in daily["time"]]
    if "dates" not in memo:
        days = days_meant([memo["day"]], covered)
        memo = memo if memo["moves_on"] else memo | {"dates": [day.isoformat() for day in days]}
    elif not (days := [day for day in covered if day.isoformat() in memo["dates"]]):
        return Observation(town, is_over=True)
    degrees, speed = ("°F", Phrase("mph")) if fahrenheit else ("°C", Phrase("km/h"))
    rows = [covered.index(day) for day in days]

    def figures(key: str) -> list[Json]:
        return [daily[key][row] for row in rows if key in daily and daily[key][row] is not None]

    values = {}
    if codes := figures("weather_code"):
        for name, (own, no, yes) in _KINDS.items():
            values[name] = Value(any(code in own for code in codes), _FORECAST, states=(no, yes))
    if lows := figures("temperature_2m_min"):
        is_freezing = min(lows) < (32 if fahrenheit else 0)
        values["frost"] = Value(
            is_freezing, _FORECAST, states=(Phrase("no frost"), Phrase("frost"))
        )
        values["lowest_temperature"] = Value(min(lows), Phrase("lowest temperature"), degrees)
    if highs := figures("temperature_2m_max"):
        values["highest_temperature"] = Value(max(highs), Phrase("highest temperature"), degrees)
    if winds := figures("wind_speed_10m_max"):
        values["wind_speed"] = Value(max(winds), Phrase("wind speed"), speed)
    span = " - ".join(language.day(day, "Monday 2 January") for day in sorted({days[0], days[-1]}))
    subject = Phrase("the weather in {town} ({days})", town=town, days=span)
    return Observation(subject, values, memo=memo, period=days[-1].isoformat(), minutes=_MINUTES)
