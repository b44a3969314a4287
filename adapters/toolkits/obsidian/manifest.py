"""The tools for an Obsidian vault, and their specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("search_notes", "read_note", "create_note", "save_conversation_summary"),
    Specialist(
        name="obsidian",
        description="Finding, reading and writing notes in the Obsidian vault.",
        groups=("obsidian",),
    ),
)
