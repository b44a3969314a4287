"""The health tool, and its specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("query_health",),
    Specialist(
        name="health",
        description="The user's own heart rate, steps, sleep and weight.",
        groups=("health",),
    ),
)
