"""The memory's tools, and their specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("remember_fact", "forget_fact", "list_facts"),
    Specialist(
        name="memory",
        description="Remembers, lists and forgets facts about the user.",
        groups=("memory",),
    ),
)
