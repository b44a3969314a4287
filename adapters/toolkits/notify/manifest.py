"""The notification tool, and its specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

MANIFEST = Manifest(
    ("send_telegram",),
    Specialist(name="notify", description="Sending a message on Telegram.", groups=("notify",)),
)
