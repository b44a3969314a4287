"""A ToolService in memory, and the MCP routes serving it on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.channels.http import errors_as_json
from adapters.channels.http_error import HttpError
from adapters.channels.mcp.protocol import ToolReply, ToolService
from adapters.channels.mcp.routes import McpRoutes
from adapters.channels.payloads import MAX_BODY_BYTES
from core.errors import SordinoError
from core.jsontypes import JsonObject

KEY = "a-test-key"


class MemoryToolService:
    def __init__(self) -> None:
        schema = {"type": "object", "properties": {"value": {}}}
        self.tools = [{"name": "echo", "description": "Returns value.", "inputSchema": schema}]
        self.calls: list[tuple[str, JsonObject]] = []
        self.error: Exception | None = None
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    async def list_tools(self) -> list[JsonObject]:
        if self.error:
            raise self.error
        return self.tools

    async def call_tool(self, name: str, arguments: JsonObject) -> ToolReply:
        self.calls.append((name, arguments))
        await self.may_answer.wait()
        if self.error:
            raise self.error
        if name not in [tool["name"] for tool in self.tools]:
            raise SordinoError("There is no such tool.")
        return ToolReply(arguments.get("value"), is_error=arguments.get("fail", False))


@asynccontextmanager
async def serving(
    services: dict[str, ToolService], listen_host: str = "127.0.0.1"
) -> AsyncIterator[str]:
    """Serves each key's tools on loopback, whatever the routes are told, and gives the URL."""

    async def service_for(request: web.Request) -> ToolService:
        key = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if key not in services:
            raise HttpError(401, "unauthorized", "This key is wrong.")
        return services[key]

    app = web.Application(middlewares=[errors_as_json], client_max_size=MAX_BODY_BYTES)
    app.add_routes(McpRoutes(service_for, listen_host=listen_host).routes())
    async with TestServer(app) as server:
        yield f"http://127.0.0.1:{server.port}"
