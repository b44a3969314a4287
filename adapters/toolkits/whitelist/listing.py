"""Reads and checks an MCP server's list of tools, which is untrusted input."""

from collections.abc import Collection
from dataclasses import dataclass, field

from mcp import Client, ClientSession
from mcp.client import MCPMessage, SendNext

from adapters.service_secrets import Secrets
from adapters.tool_fields import checked_schema
from adapters.toolkits.quoting import shortened
from core.jsontypes import Json, JsonObject, compact, parse, well_formed
from core.tools.arguments import ArgumentSchema

MAX_PAGES = 100
MAX_DESCRIPTION_CHARACTERS = 1000
MAX_SCHEMA_CHARACTERS = 20_000


@dataclass(frozen=True, slots=True)
class Described:
    description: str
    parameters: JsonObject


@dataclass(frozen=True, slots=True)
class Listing:
    usable: dict[str, Described] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    """Why an allowed tool is not offered, in our own words."""


class ToolLister:
    """Lists the allowed tools, or with None all. ``sift`` must be the client's middleware."""

    def __init__(self, allowed: Collection[str] | None, secrets: Secrets) -> None:
        self._allowed, self._secrets = allowed, secrets
        self._seen = Listing()

    async def read(self, client: Client) -> Listing:
        self._seen = seen = Listing()
        cursor, cursors = None, set[str]()
        for _ in range(MAX_PAGES):
            cursor = (await client.list_tools(cursor=cursor)).next_cursor
            if not cursor or cursor in cursors or not (self._allowed is None or self._unseen()):
                break
            cursors.add(cursor)
        seen.skipped.update(dict.fromkeys(self._unseen(), "the server does not list it"))
        return seen

    async def sift(self, message: MCPMessage[ClientSession], send: SendNext) -> JsonObject:
        """The SDK would refuse a whole page for one malformed tool, even an unwanted one."""
        answer = await send(message)
        if message.method != "tools/list" or not isinstance(answer.get("tools"), list):
            return answer
        kept = [self._admit(tool) for tool in answer["tools"] if isinstance(tool, dict)]
        return {**answer, "tools": [tool for tool in kept if tool]}

    def _unseen(self) -> list[str]:
        seen = self._seen
        return [n for n in self._allowed or () if n not in seen.usable and n not in seen.skipped]

    def _admit(self, tool: JsonObject) -> JsonObject | None:
        name = tool.get("name", "")
        if not (isinstance(name, str) if self._allowed is None else name in self._unseen()):
            return None
        try:
            parameters = _parameters(tool.get("inputSchema"), self._secrets)
        except ValueError as error:
            self._seen.skipped[name] = str(error)
            return None
        description = well_formed(str(tool.get("description") or tool.get("title") or ""))
        brief = shortened(self._secrets.scrub(description), MAX_DESCRIPTION_CHARACTERS - 1)
        self._seen.usable[name] = Described(brief, parameters)
        return {"name": name, "inputSchema": parameters}


def _parameters(schema: Json, secrets: Secrets) -> JsonObject:
    if not isinstance(schema, dict):
        raise ValueError("it has no schema")
    written = compact({key: value for key, value in schema.items() if key != "$schema"})
    if len(written) > MAX_SCHEMA_CHARACTERS:
        raise ValueError(f"its schema is longer than {MAX_SCHEMA_CHARACTERS:,} characters")
    try:
        parameters = checked_schema(secrets.scrub(parse(written)))
        # A schema that is only a reference to itself is valid, and never ends.
        ArgumentSchema(parameters).problems({})
    except (ValueError, RecursionError):
        raise ValueError("its schema is invalid, or refers to another document") from None
    return parameters
