"""The document vault's tools, and their specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("search_documents", "document_stats", "import_documents"),
    Specialist(
        name="documents",
        description="What the user's files and the shared documents say.",
        groups=("documents",),
    ),
)
