"""What toolkits ask about the sender of a turn."""

from core.tools.context import ToolContext


def said(context: ToolContext) -> str:
    """The request in the sender's own words, whatever a model has made of it."""
    return context.origin.request.text if context.origin else ""
