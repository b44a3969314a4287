"""The Sender, through which a channel pushes replies, and the two ways in which it fails."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from core.errors import SordinoError
from core.jsontypes import JsonObject
from core.runs import Run

Part = TypeVar("Part")


class RetryLater(SordinoError):
    def __init__(self, reason: str, seconds: float | None = None) -> None:
        super().__init__(reason)
        self.seconds = seconds
        """How long the other side asked for; None leaves it to the courier's back-off."""


class Undeliverable(SordinoError):
    """The other side refused for good."""


class Sender(Protocol[Part]):
    """Delivers one channel's replies. Two more members are optional.

    ``destination(address)`` names what may be slow or down by itself, such as a host, and raises
    for a malformed address. Without it the channel is one destination. ``at_once`` limits the
    replies of one credential that are on their way to one destination.
    """

    def split(self, run: Run) -> Sequence[Part]:
        """The reply's parts, the same every time: the outbox remembers how many have gone."""

    async def send(self, address: JsonObject, part: Part) -> None:
        """Deliver one part within a minute, or raise RetryLater or Undeliverable."""
