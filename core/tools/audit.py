"""The port through which the guard writes the audit log and paces restricted tools."""

from enum import StrEnum
from typing import Protocol

from core.jsontypes import Json


class Happened(StrEnum):
    """An audit row's outcome. A decision's row has its verdict there."""

    REFUSED = "refused"
    PROPOSED = "proposed"
    STARTED = "started"
    """Stays if the process died during the call."""
    OK = "ok"
    ERROR = "error"
    UNKNOWN = "unknown"


class Ledger(Protocol):
    def audit(self, tool: str, masked_arguments: Json, outcome: Happened, reason: str = "") -> int:
        """Returns the row's id. ``reason`` is a fixed code, never content."""

    def amend(self, row: int, outcome: Happened) -> None: ...

    def reserve(self, tool: str, pace: float, longest_wait: float) -> float | None:
        """Books the tool's next run and waits for it, or raises Stopped.

        Returns the seconds waited, or None at once if they would be too many.
        """
