"""The weather toolkit: forecasts from Open-Meteo."""

from collections.abc import Iterable

from adapters.fields import Options, Url
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class WeatherOptions(Options):
    open_meteo_url: Url | None = None
    open_meteo_geocoding_url: Url | None = None


def _build(options: WeatherOptions, _services: Services) -> Toolkit:
    from adapters.toolkits.weather.toolkit import build

    return build(options.open_meteo_url, options.open_meteo_geocoding_url)


def _check(options: WeatherOptions) -> Iterable[Check]:
    from adapters.toolkits.weather.toolkit import check

    return check(options.open_meteo_url, options.open_meteo_geocoding_url)


SPEC = ToolkitSpec(
    name="weather",
    options=WeatherOptions,
    build=_build,
    check=_check,
    tools=("get_weather",),
    specialist=Specialist(
        name="weather", description="The weather and its forecast.", groups=("weather",)
    ),
)
