"""The radar's tool, and its specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("get_radar",),
    Specialist(name="radar", description="A briefing on what is new in feeds.", groups=("radar",)),
)
