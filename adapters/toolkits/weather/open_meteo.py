"""Asking Open-Meteo, the public service or the operator's own."""

from urllib.parse import urlsplit

from adapters.toolkits.fetching import Fetcher
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

FORECAST_DAYS = 14
_PUBLIC_HOST = "api.open-meteo.com"
_PUBLIC_GEOCODER = "https://geocoding-api.open-meteo.com"
_DAILY = (
    *("weather_code", "temperature_2m_min", "temperature_2m_max"),
    *("precipitation_probability_max", "wind_speed_10m_max"),
)
_SERVICE = Fetcher("Open-Meteo", 2**20, 10)


class OpenMeteo:
    def __init__(self, url: str, geocoding_url: str | None) -> None:
        base = _base(url)
        self.host = urlsplit(base).hostname or ""
        geocoder = geocoding_url or (_PUBLIC_GEOCODER if self.host == _PUBLIC_HOST else base)
        self.forecast_url = f"{base}/v1/forecast"
        self.search_url = f"{_base(geocoder)}/v1/search"

    def search(self, name: str, language: str = "en") -> list[JsonObject]:
        """The best match first. A name is found only in its own language."""
        reply = _ask(self.search_url, name=name, count=100, language=language)
        return list(reply.get("results", ()))

    def forecast(self, latitude: float, longitude: float, *, fahrenheit: bool) -> JsonObject:
        """Its days are the place's own, from today on."""
        reply = _ask(
            self.forecast_url,
            latitude=latitude,
            longitude=longitude,
            current="temperature_2m,weather_code",
            daily=",".join(_DAILY),
            timezone="auto",
            forecast_days=FORECAST_DAYS,
            temperature_unit="fahrenheit" if fahrenheit else "celsius",
            wind_speed_unit="mph" if fahrenheit else "kmh",
        )
        if not reply.get("daily", {}).get("time"):
            raise ToolError(Phrase("Open-Meteo sent no forecast."))
        return reply


def _base(url: str) -> str:
    """People paste an endpoint as often as a host."""
    return url.rstrip("/").removesuffix("/forecast").removesuffix("/search").removesuffix("/v1")


def _ask(url: str, **query: str | float) -> JsonObject:
    fetched = _SERVICE.get(url, **query)
    reply = fetched.as_object()
    if fetched.status != 200:
        raise ToolError(
            Phrase("Open-Meteo answered HTTP {status}.", status=fetched.status), reply.get("reason")
        )
    if not fetched.body.lstrip().startswith(b"{"):
        raise ToolError(Phrase("The answer was not Open-Meteo's: check OPEN_METEO_URL."))
    return reply
