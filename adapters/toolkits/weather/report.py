"""A forecast in words, so that no model has to read codes or count days."""

from datetime import date

from adapters.toolkits.weather.days import days_meant
from core.jsontypes import JsonObject

# The World Meteorological Organization's codes, as Open-Meteo uses them.
_CONDITIONS = {
    0: "clear sky",
    1: "mainly clear",
    2: "partly cloudy",
    3: "overcast",
    45: "fog",
    48: "freezing fog",
    51: "light drizzle",
    53: "drizzle",
    55: "heavy drizzle",
    56: "light freezing drizzle",
    57: "freezing drizzle",
    61: "light rain",
    63: "rain",
    65: "heavy rain",
    66: "light freezing rain",
    67: "freezing rain",
    71: "light snow",
    73: "snow",
    75: "heavy snow",
    77: "snow grains",
    80: "light showers",
    81: "showers",
    82: "violent showers",
    85: "light snow showers",
    86: "heavy snow showers",
    95: "thunderstorm",
    96: "thunderstorm with hail",
    99: "thunderstorm with heavy hail",
}
_NEAR = ("Today, ", "Tomorrow, ")


def report(forecast: JsonObject, day: str, *, fahrenheit: bool) -> list[str]:
    """A line for each day meant, after one for the present if today is among them."""
    degrees, speed = ("°F", "mph") if fahrenheit else ("°C", "km/h")
    daily, now = forecast["daily"], forecast.get("current", {})
    covered = [date.fromisoformat(text) for text in daily["time"]]
    meant = days_meant(day, covered)
    lines = []
    if covered[0] in meant and now.get("temperature_2m") is not None:
        facts = [
            _CONDITIONS.get(now.get("weather_code")),
            f"{round(now['temperature_2m'])} {degrees}",
        ]
        lines.append(f"Now: {', '.join(filter(None, facts))}")
    for when in meant:
        index = covered.index(when)
        figures = {name: values[index] for name, values in daily.items()}
        near = _NEAR[index] if index < len(_NEAR) else ""
        lines.append(f"{near}{when:%A} {when.day} {when:%B}: {_day(figures, degrees, speed)}")
    return lines


def _day(figures: JsonObject, degrees: str, speed: str) -> str:
    """A figure that the service lacks is left out, never shown as zero."""
    low, high = figures.get("temperature_2m_min"), figures.get("temperature_2m_max")
    chance, wind = figures.get("precipitation_probability_max"), figures.get("wind_speed_10m_max")
    facts = [_CONDITIONS.get(figures.get("weather_code", -1))]
    if low is not None and high is not None:
        facts.append(f"{round(low)} to {round(high)} {degrees}")
    if chance is not None:
        facts.append(f"{round(chance)}% chance of precipitation")
    if wind is not None:
        facts.append(f"wind up to {round(wind)} {speed}")
    return ", ".join(filter(None, facts)) or "no figures"
