"""What the protocol layer needs from Sordino, for one authenticated caller."""

from dataclasses import dataclass
from typing import Protocol

from core.jsontypes import Json, JsonObject


@dataclass(frozen=True, slots=True)
class ToolReply:
    result: Json
    """Masked. A refusal, a failure and a pending approval are results too."""
    is_error: bool = False


class ToolService(Protocol):
    """Both methods may raise a SordinoError, whose message is fit for the caller."""

    async def list_tools(self) -> list[JsonObject]:
        """``{"name", "description", "inputSchema"}`` for each tool of the caller's role."""

    async def call_tool(self, name: str, arguments: JsonObject) -> ToolReply: ...
