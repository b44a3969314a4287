"""A forecast in words, so that no model has to read codes or count days."""

from collections.abc import Sequence
from datetime import date

from adapters.toolkits.weather.days import days_meant
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import When

# The World Meteorological Organization's codes, as Open-Meteo uses them.
_CONDITIONS = {
    0: Phrase("clear sky"),
    1: Phrase("mainly clear"),
    2: Phrase("partly cloudy"),
    3: Phrase("overcast"),
    45: Phrase("fog"),
    48: Phrase("freezing fog"),
    51: Phrase("light drizzle"),
    53: Phrase("drizzle"),
    55: Phrase("heavy drizzle"),
    56: Phrase("light freezing drizzle"),
    57: Phrase("freezing drizzle"),
    61: Phrase("light rain"),
    63: Phrase("rain"),
    65: Phrase("heavy rain"),
    66: Phrase("light freezing rain"),
    67: Phrase("freezing rain"),
    71: Phrase("light snow"),
    73: Phrase("snow"),
    75: Phrase("heavy snow"),
    77: Phrase("snow grains"),
    80: Phrase("light showers"),
    81: Phrase("showers"),
    82: Phrase("violent showers"),
    85: Phrase("light snow showers"),
    86: Phrase("heavy snow showers"),
    95: Phrase("thunderstorm"),
    96: Phrase("thunderstorm with hail"),
    99: Phrase("thunderstorm with heavy hail"),
}


def report(
    forecast: JsonObject, day: Sequence[When], language: Language, *, fahrenheit: bool
) -> list[str]:
    """A line for each day meant, after one for the present if today is among them."""
    degrees, speed = ("°F", Phrase("mph")) if fahrenheit else ("°C", Phrase("km/h"))
    daily, now = forecast["daily"], forecast.get("current", {})
    covered = [date.fromisoformat(text) for text in daily["time"]]
    meant = days_meant(day, covered)
    lines = []
    if covered[0] in meant and now.get("temperature_2m") is not None:
        facts = [
            _CONDITIONS.get(now.get("weather_code")),
            f"{round(now['temperature_2m'])} {degrees}",
        ]
        lines.append(language.say(Phrase("Now: {weather}", weather=_joined(facts, language))))
    for when in meant:
        index, name = covered.index(when), language.day(when, "Monday 2 January")
        figures = {key: values[index] for key, values in daily.items()}
        near = {0: Phrase("Today, {day}", day=name), 1: Phrase("Tomorrow, {day}", day=name)}
        weather = _joined(_day(figures, degrees, speed), language)
        lines.append(f"{language.say(near.get(index, name))}: {weather}")
    return lines


def _joined(facts: Sequence[str | None], language: Language) -> str:
    return ", ".join(map(language.say, [*filter(None, facts)] or [Phrase("no figures")]))


def _day(figures: JsonObject, degrees: str, speed: str) -> list[Phrase | None]:
    """A figure that the service lacks is left out, never shown as zero."""
    low, high = figures.get("temperature_2m_min"), figures.get("temperature_2m_max")
    chance, wind = figures.get("precipitation_probability_max"), figures.get("wind_speed_10m_max")
    facts = [_CONDITIONS.get(figures.get("weather_code", -1))]
    if low is not None and high is not None:
        facts.append(
            Phrase("{low} to {high} {unit}", low=round(low), high=round(high), unit=degrees)
        )
    if chance is not None:
        facts.append(Phrase("{chance}% chance of precipitation", chance=round(chance)))
    if wind is not None:
        facts.append(Phrase("wind up to {speed} {unit}", speed=round(wind), unit=speed))
    return facts
