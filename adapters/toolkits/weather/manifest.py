"""The weather tool, and its specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("get_weather",),
    Specialist(name="weather", description="The weather and its forecast.", groups=("weather",)),
)
