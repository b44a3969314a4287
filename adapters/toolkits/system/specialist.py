"""The specialist that comes with the built-in tools."""

from core.routing.specialists import Specialist

SYSTEM = Specialist(
    name="system",
    description="The date and time, and this system's own health.",
    groups=("system", "time"),
)
