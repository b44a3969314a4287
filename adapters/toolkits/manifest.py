"""What a toolkit may bring, for the checks and the roster, which should not load its tools."""

from dataclasses import dataclass

from core.routing.specialists import Specialist


@dataclass(frozen=True, slots=True)
class Manifest:
    tools: tuple[str, ...]
    specialist: Specialist
    """Its groups are those of the toolkit's tools."""
