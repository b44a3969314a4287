"""What became of a tool call."""

from enum import StrEnum


class Outcome(StrEnum):
    OK = "ok"
    ERROR = "error"
    UNKNOWN = "unknown"
    """It was sent and no answer came, so it may have taken effect."""
    DENIED = "denied"
    EXPIRED = "expired"
