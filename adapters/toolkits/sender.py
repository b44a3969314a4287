"""What toolkits ask about the sender of a turn."""

from core.tools.context import ToolContext


def said(context: ToolContext) -> str:
    """The request in the sender's own words, whatever a model has made of it."""
    return context.origin.request.text if context.origin else ""


def is_said_now(context: ToolContext) -> bool:
    """False within a scheduled request, which must not set another."""
    return bool(context.origin and context.is_chat and not context.origin.request.scheduled)
