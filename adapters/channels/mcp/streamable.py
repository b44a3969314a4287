"""Streamable HTTP: hands one aiohttp request to the SDK, which speaks ASGI."""

import asyncio
from collections.abc import MutableMapping
from typing import Any

from aiohttp import web
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from adapters.channels.mcp.protocol import ToolService
from adapters.channels.mcp.sdk_server import server_for

_Event = MutableMapping[str, Any]

# The SDK has no use for the key, and the others describe the body before it was rewritten.
_WITHHELD = {b"authorization", b"content-length", b"content-encoding", b"transfer-encoding"}


async def respond(service: ToolService, request: web.Request, body: bytes) -> web.Response:
    headers = [(name.lower(), value) for name, value in request.raw_headers]
    scope = {
        "type": "http",
        "method": request.method,
        "path": request.path,
        "query_string": b"",
        "headers": [header for header in headers if header[0] not in _WITHHELD],
    }
    incoming: asyncio.Queue[_Event] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": body})
    outgoing: list[_Event] = []

    async def send(event: _Event) -> None:
        outgoing.append(event)

    # A server for each request: nothing is shared between callers, and any gateway can answer.
    manager = StreamableHTTPSessionManager(server_for(service), json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(scope, incoming.get, send)
    start, *chunks = outgoing
    return web.Response(
        status=start["status"],
        headers=[(name.decode(), value.decode("latin-1")) for name, value in start["headers"]],
        body=b"".join(chunk.get("body", b"") for chunk in chunks),
    )
