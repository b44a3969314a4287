"""What toolkits ask about the sender of a turn."""

from collections.abc import Iterable

from core.identity import Identity
from core.tools.context import ToolContext

TELEGRAM = "telegram"
"""The channel's name, and the namespace of its users."""


def said(context: ToolContext) -> str:
    """The request in their own words, whatever a model has made of it."""
    return context.origin.request.text if context.origin else ""


def telegram_user(names: Iterable[str]) -> Identity | None:
    """The first among a person's identities. Its id is also that of their private chat."""
    identities = map(Identity.parse, names)
    return next((i for i in identities if i.namespace == TELEGRAM and i.id.isdecimal()), None)
