"""The MCP server's HTTP routes."""

import asyncio
import ipaddress
import re
from collections.abc import Awaitable, Callable

from aiohttp import web

from adapters.channels.http import json_response, raw_body
from adapters.channels.http_error import HttpError
from adapters.channels.mcp import protocol
from adapters.channels.mcp.protocol import ToolService
from core.errors import SordinoError
from core.jsontypes import compact

ServiceFor = Callable[[web.Request], Awaitable[ToolService]]
_Respond = Callable[[ToolService, web.Request, bytes], Awaitable[web.Response]]

_PORT = re.compile(r":\d+$")


class McpRoutes:
    def __init__(self, service_for: ServiceFor, *, listen_host: str) -> None:
        """``service_for`` authenticates the request, or raises HttpError."""
        self._service_for = service_for
        self._local_only = _is_loopback(listen_host)
        self._respond: _Respond | None = None

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/mcp/tools", self._tools),
            web.post("/mcp/rpc", self._rpc),
            web.route("*", "/mcp", self._streamable),
        ]

    async def _tools(self, request: web.Request) -> web.Response:
        service = await self._admit(request)
        try:
            return json_response({"tools": await service.list_tools()})
        except SordinoError as error:
            raise HttpError.of(error) or HttpError(503, "tools_unavailable", str(error)) from None

    async def _rpc(self, request: web.Request) -> web.Response:
        service = await self._admit(request)
        try:
            message = protocol.read_message(await raw_body(request))
        except protocol.RpcError as error:
            return json_response(error.as_reply(), 400)
        if (reply := await protocol.answer(service, message)) is None:
            return web.Response(status=202)
        is_invalid = reply.get("error", {}).get("code") == protocol.Code.INVALID_REQUEST
        return json_response(reply, 400 if is_invalid else 200)

    async def _streamable(self, request: web.Request) -> web.Response:
        service = await self._admit(request)
        if request.method != "POST":
            # Without sessions there is no stream to open and nothing to delete.
            raise web.HTTPMethodNotAllowed(request.method, ["POST"])
        try:
            # The SDK's own parser lets through NaN, which could be neither stored nor sent on.
            message = protocol.read_message(await raw_body(request))
        except protocol.RpcError as error:
            return json_response(error.as_reply(), 400)
        if self._respond is None:
            self._respond = await asyncio.to_thread(_load_sdk)
        return await self._respond(service, request, compact(message).encode())

    async def _admit(self, request: web.Request) -> ToolService:
        service = await self._service_for(request)
        host = request.headers.get("Host", "").lower()
        # DNS rebinding: a web page can point its own name at this machine.
        if self._local_only and not _is_loopback(_PORT.sub("", host)):
            mend = "Use localhost, or have the proxy send that as the Host."
            raise HttpError(421, "foreign_host", f"This server listens on loopback only. {mend}")
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise HttpError(403, "foreign_origin", "Pages of other sites may not use MCP.")
        return service


def _load_sdk() -> _Respond:
    """Takes about a second, which neither the start nor the event loop should pay."""
    from adapters.channels.mcp.streamable import respond

    return respond


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("[").removesuffix("]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
