"""Keeps one MCP server connected. All of this runs on the SDK's event loop."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import anyio
import structlog
from mcp import Client, types
from mcp.shared.exceptions import ConnectionClosedError, MCPError, SessionNotFoundError

from adapters.toolkits.whitelist.listing import Listing, ToolLister
from adapters.toolkits.whitelist.transports import over_http, over_stdio
from adapters.toolkits.whitelist.whitelist import Server
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.declaration import OutcomeUnknown, ToolError

# Long, because npx and uvx download a server when they first start it.
CONNECT_SECONDS = 120.0
LIST_SECONDS = 30.0
RELIST_EVERY_SECONDS = 60.0
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 60.0
_RELIST_PAUSE_SECONDS = 0.2

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Unavailable:
    reason: str
    """In our own words: a library's message can hold the URL and its key."""


class Connection:
    def __init__(
        self,
        server: Server,
        folder: Path,
        on_change: Callable[[Listing | Unavailable], None],
        *,
        lists_all: bool = False,
    ) -> None:
        self._server, self._folder, self._on_change = server, folder, on_change
        allowed = None if lists_all else [tool.name for tool in server.tools]
        self._lister = ToolLister(allowed, server.secrets)
        self._state: Listing | Unavailable | None = None
        self._client: Client | None = None
        self._should_relist: anyio.Event | None = None
        self._calls_under_way = 0
        self._http_status = 0

    async def keep_up(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while True:
            began = anyio.current_time()
            try:
                await self._connect_and_watch()
            except Exception as error:
                self._report(self._unavailable(error))
            # A server that dies soon after each start is backed off like one that never starts.
            if anyio.current_time() - began > LONGEST_RETRY_SECONDS:
                delay = FIRST_RETRY_SECONDS
            await anyio.sleep(delay)
            delay = min(delay * 2, LONGEST_RETRY_SECONDS)

    async def call(self, name: str, arguments: JsonObject, seconds: float) -> types.CallToolResult:
        if (client := self._client) is None:
            raise ToolError(
                Phrase("Not run: the server {name} is not connected.", name=self._server.name)
            )
        self._calls_under_way += 1
        try:
            with anyio.fail_after(seconds):
                # Not Client.call_tool, which sends a call again after some answers.
                result = await client.session.call_tool(name, arguments, allow_input_required=True)
        except Exception as error:
            self._relist_soon()
            raise self._failure(error, seconds) from None
        finally:
            self._calls_under_way -= 1
        if not isinstance(result, types.CallToolResult):
            raise ToolError("The tool asked for further input, which cannot be given here.")
        return result

    async def _connect_and_watch(self) -> None:
        self._http_status = 0
        transport = (
            over_http(self._server, self._note_status)
            if self._server.url
            else over_stdio(self._server, self._folder, self._relist_soon)
        )
        client = Client(
            transport,
            message_handler=self._on_message,
            middleware=[self._lister.sift],
            cache=None,
            validate_tool_results=False,
        )
        with anyio.move_on_after(CONNECT_SECONDS) as lifetime:
            async with client:
                lifetime.deadline = math.inf
                try:
                    await self._watch(client)
                except Exception as error:
                    self._report(self._unavailable(error))
                finally:
                    self._client = None
                    # The SDK bounds its farewell to a server only when it is cancelled.
                    lifetime.cancel()
        if lifetime.deadline != math.inf:
            raise TimeoutError

    async def _watch(self, client: Client) -> None:
        """Listing the tools again finds both a changed list and a server that is gone."""
        while True:
            self._should_relist = anyio.Event()
            try:
                with anyio.fail_after(LIST_SECONDS):
                    listing = await self._lister.read(client)
            except (TimeoutError, MCPError) as error:
                # A server that does one thing at a time, or limits its rate, is busy and not gone.
                is_gone = isinstance(error, ConnectionClosedError | SessionNotFoundError)
                if is_gone or not self._calls_under_way:
                    raise
            else:
                self._client = client
                self._report(listing)
            await anyio.sleep(_RELIST_PAUSE_SECONDS)
            with anyio.move_on_after(RELIST_EVERY_SECONDS):
                await self._should_relist.wait()

    async def _on_message(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self._relist_soon()

    def _relist_soon(self) -> None:
        if self._should_relist is not None:
            self._should_relist.set()

    def _note_status(self, status: int) -> None:
        self._http_status = status

    def _report(self, state: Listing | Unavailable) -> None:
        if state == self._state:
            return
        self._state = state
        if isinstance(state, Unavailable):
            log.warning("mcp_server_absent", server=self._server.name, reason=state.reason)
        else:
            log.info("mcp_server_listed", server=self._server.name, tools=len(state.usable))
            for tool, reason in state.skipped.items():
                log.warning("mcp_tool_skipped", server=self._server.name, tool=tool, reason=reason)
        self._on_change(state)

    def _unavailable(self, error: BaseException) -> Unavailable:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, TimeoutError):
            return Unavailable("it did not answer in time")
        if isinstance(error, ConnectionClosedError):
            return Unavailable("it cannot be reached" if self._server.url else "its program ended")
        if isinstance(error, OSError) and not self._server.url:
            return Unavailable(f"its program could not be started ({error.strerror})")
        if self._http_status >= 300:
            redirect = ", and redirects are not followed" if self._http_status < 400 else ""
            return Unavailable(f"it answered HTTP {self._http_status}{redirect}")
        return Unavailable(f"it gave no usable list of tools ({type(error).__name__})")

    def _failure(self, error: Exception, seconds: float) -> ToolError:
        if isinstance(error, TimeoutError):
            return OutcomeUnknown(f"No answer within {seconds:g} seconds.")
        if isinstance(error, SessionNotFoundError):
            return ToolError("Not run: the server was restarted, and is being connected again.")
        if isinstance(error, ConnectionClosedError):
            return OutcomeUnknown("The connection to the server was lost.")
        if isinstance(error, MCPError):
            said = self._server.secrets.scrub(error.error.message)
            return ToolError(Phrase("The server answered with an error."), said)
        return OutcomeUnknown(f"The answer could not be read ({type(error).__name__}).")
