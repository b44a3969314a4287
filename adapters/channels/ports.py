"""What a channel that pushes its replies offers the courier."""

from collections.abc import Hashable, Sequence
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
    at_once: int
    """How many replies of one credential may be on their way to one destination."""

    def destination(self, address: JsonObject) -> Hashable:
        """What may be slow or down by itself, such as a host. Raises for a malformed address."""

    def split(self, run: Run) -> Sequence[Part]:
        """The reply's parts, the same every time: the outbox remembers how many have gone."""

    async def send(self, address: JsonObject, part: Part) -> None:
        """Deliver one part within a minute, or raise RetryLater or Undeliverable."""
