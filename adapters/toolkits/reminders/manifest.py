"""The reminders' tools, and their specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("set_reminder", "schedule_request", "list_reminders", "cancel_reminder"),
    Specialist(
        name="reminders",
        description="Sets, lists and cancels reminders and scheduled requests.",
        groups=("reminders",),
    ),
)
