"""The manual's tool, and its specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("search_manual",),
    Specialist(
        name="manual",
        description="How Sordino itself is set up and used.",
        groups=("docs",),
        shortcuts=("search your manual", "check your manual"),
    ),
)
