"""MCP on stdin and stdout, for desktop clients. A running gateway does the work."""

import asyncio

import httpx2
from mcp.server.stdio import stdio_server

from adapters.channels.mcp.protocol import ToolReply
from adapters.channels.mcp.sdk_server import server_for
from core.errors import SordinoError
from core.jsontypes import Json, JsonObject, compact, parse

# The gateway ends a slow call long before this, and can say why.
_TIMEOUT = httpx2.Timeout(660, connect=5)

_DOWN = "Sordino's gateway cannot be reached, so nothing ran. Start it with `sordino up`."
_CUT_OFF = "Sordino's gateway did not answer. A call may or may not have run."
_NOT_A_GATEWAY = "The answer is not from Sordino's gateway. Check its address and any proxy."


def serve_stdio(url: str, key: str) -> None:
    """Blocks until stdin closes."""
    asyncio.run(_serve(url, key))


async def _serve(url: str, key: str) -> None:
    headers = {b"Authorization": f"Bearer {key}".encode(), b"Content-Type": b"application/json"}
    # A proxy named in the environment must not be handed the key.
    client = httpx2.AsyncClient(base_url=url, headers=headers, timeout=_TIMEOUT, trust_env=False)
    server = server_for(_GatewayToolService(client))
    # While it serves, the SDK sends whatever else is written to stdout to stderr.
    async with client, stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


class _GatewayToolService:
    def __init__(self, client: httpx2.AsyncClient) -> None:
        self._client = client

    async def list_tools(self) -> list[JsonObject]:
        match await self._ask("tools/list", {}):
            case {"tools": list(tools)}:
                return tools
        raise SordinoError(_NOT_A_GATEWAY)

    async def call_tool(self, name: str, arguments: JsonObject) -> ToolReply:
        match await self._ask("tools/call", {"name": name, "arguments": arguments}):
            case {"content": [{"text": str(text)}], "isError": bool(is_error)}:
                return ToolReply(parse(text), is_error)
        raise SordinoError(_NOT_A_GATEWAY)

    async def _ask(self, method: str, params: JsonObject) -> Json:
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        try:
            response = await self._client.post("/mcp/rpc", content=compact(request))
            reply = parse(response.content)
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            raise SordinoError(_DOWN) from None
        except httpx2.HTTPError:
            raise SordinoError(_CUT_OFF) from None
        except ValueError:
            raise SordinoError(_NOT_A_GATEWAY) from None
        match reply:
            case {"result": result}:
                return result
            # A JSON-RPC error and an HTTP refusal both have this shape.
            case {"error": {"message": str(message)}}:
                raise SordinoError(message)
        raise SordinoError(_NOT_A_GATEWAY)
