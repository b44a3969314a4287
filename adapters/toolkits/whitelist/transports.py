"""Connects to an MCP server: a child process over stdio, or a URL over HTTP."""

import ipaddress
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from http.cookiejar import CookieJar, DefaultCookiePolicy
from pathlib import Path
from typing import TYPE_CHECKING

import anyio
import httpx2
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage

from adapters.tls import tls_context
from adapters.toolkits.whitelist.fixed.declaration import located, program_path
from adapters.toolkits.whitelist.whitelist import Server
from core.tools.declaration import Reach

if TYPE_CHECKING:
    from mcp.client._transport import TransportStreams

_MAX_EVENT_BYTES = 32 * 2**20


@asynccontextmanager
async def over_stdio(
    server: Server, folder: Path, on_exit: Callable[[], None]
) -> AsyncIterator["TransportStreams"]:
    cwd = located(server.cwd, folder)
    parameters = StdioServerParameters(
        command=program_path(server.command[0], cwd),
        args=list(server.command[1:]),
        env=server.env,
        cwd=cwd,
    )
    sender, relayed = anyio.create_memory_object_stream[SessionMessage | Exception]()
    # A server's own log can hold the real values that it was sent.
    with Path(os.devnull).open("w") as nowhere, sender, relayed:  # noqa: ASYNC230
        async with (
            stdio_client(parameters, errlog=nowhere) as (incoming, outgoing),
            anyio.create_task_group() as tasks,
        ):

            async def relay() -> None:
                """The SDK tells of a child's end only through the next request."""
                with sender, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
                    async for message in incoming:
                        await sender.send(message)
                on_exit()

            tasks.start_soon(relay)
            yield relayed, outgoing
            tasks.cancel_scope.cancel()


@asynccontextmanager
async def over_http(
    server: Server, on_status: Callable[[int], None]
) -> AsyncIterator["TransportStreams"]:
    async def note_status(response: httpx2.Response) -> None:
        if response.request.method == "POST":
            on_status(response.status_code)

    async with (
        httpx2.AsyncClient(
            headers=server.headers,
            # Each request has a deadline of its own, and an event stream has none.
            timeout=httpx2.Timeout(None, connect=10),
            max_redirects=0,
            # A cookie from one user's call must not ride along with another's.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            # A proxy would take a local call off the premises.
            mounts={"all://": None, "http://": None, "https://": None} if _is_local(server) else {},
            limits=httpx2.Limits(max_connections=None),
            verify=tls_context(),
            event_hooks={"response": [note_status]},
        ) as http,
        streamable_http_client(
            server.url,
            http_client=http,
            max_sse_event_size=_MAX_EVENT_BYTES,
            # Or one failed request would end everyone's calls.
            keep_open_on_network_error=True,
        ) as streams,
    ):
        yield streams


def _is_local(server: Server) -> bool:
    if any((tool.reach or server.reach) == Reach.LOCAL for tool in server.tools):
        return True
    try:
        return ipaddress.ip_address(server.destination).is_loopback
    except ValueError:
        return server.destination == "localhost"
