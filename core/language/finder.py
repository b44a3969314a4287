"""The port of the model that says whether a text answers a message, and with which sentence."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

TOOL, REPLY = "Tool", "Reply"
"""The headings under which it reads a tool's description, and a model's reply."""


class Finding(NamedTuple):
    """Log-odds."""

    whole: float
    by_sentence: Sequence[float]
    """Shorter than the text if that was too long to be read to its end."""


class Finder(Protocol):
    def find(self, message: str, sentences: Sequence[str]) -> Finding:
        """Raises SetupError when the model cannot be had."""
        ...
