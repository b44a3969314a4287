"""The tools that are always there, and their specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("get_current_datetime", "run_self_diagnostic"),
    Specialist(
        name="system",
        description="The date and time, and this system's own health.",
        groups=("system", "time"),
    ),
)
