"""What a channel that pushes its replies needs from the gateway, and what it gives back."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from core.approvals import Decider, Verdict
from core.errors import SordinoError
from core.jsontypes import JsonObject
from core.messages import Inbound
from core.runs import Run

Part = TypeVar("Part")


class Inbox(Protocol):
    async def submit(self, inbound: Inbound) -> Run:
        """Return once the message is stored, or was before.

        Throttled means that it was refused; any other exception, that it may not be stored.
        """

    async def decide(self, approval_id: str, decider: Decider, verdict: Verdict) -> Run:
        """Return once the decision is stored, or raise DecisionRefused."""


class RetryLater(SordinoError):
    def __init__(self, reason: str, seconds: float | None = None) -> None:
        super().__init__(reason)
        self.seconds = seconds
        """How long the other side asked for; None leaves it to the courier's back-off."""


class Undeliverable(SordinoError):
    """The other side refused for good."""


class Sender(Protocol[Part]):
    def split(self, run: Run) -> Sequence[Part]:
        """The reply's parts, the same every time: the outbox remembers how many have gone."""

    async def send(self, address: JsonObject, part: Part) -> None:
        """Deliver one part within a minute, or raise RetryLater or Undeliverable."""
