"""An MCP server's tools as ordinary functions. The async SDK runs in a thread of its own."""

import threading
import time
from collections.abc import Mapping
from concurrent.futures import CancelledError
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue

from anyio.from_thread import BlockingPortal, start_blocking_portal

from adapters.toolkits.whitelist.connection import Connection, Unavailable
from adapters.toolkits.whitelist.listing import Described, Listing
from adapters.toolkits.whitelist.results import data_of
from adapters.toolkits.whitelist.whitelist import AllowedTool, Server
from core.checks import Check
from core.errors import SetupError
from core.jsontypes import Json, JsonObject
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Tool, ToolError


def whole_listing(server: Server, folder: Path) -> Listing:
    """Every tool that the server has, allowed or not. Raises SetupError."""
    states: SimpleQueue[Listing | Unavailable] = SimpleQueue()
    with ExitStack() as exits:
        _connect(Connection(server, folder, states.put, lists_all=True), exits)
        state = states.get()
    if isinstance(state, Unavailable):
        raise SetupError(f"The MCP server is not connected: {state.reason}.")
    return state


def _connect(connection: Connection, exits: ExitStack) -> BlockingPortal:
    portal = exits.enter_context(start_blocking_portal(name="mcp-client"))
    exits.callback(portal.call, portal.stop, True)
    portal.start_task_soon(connection.keep_up)
    return portal


class Remote:
    """One whitelisted MCP server. It starts to connect when it is made."""

    def __init__(
        self, server: Server, folder: Path, names: Mapping[str, str], exits: ExitStack
    ) -> None:
        """``names`` gives the name that each of its tools is offered under."""
        self._server, self._names = server, names
        self._state: Listing | Unavailable = Unavailable("it has not answered yet")
        self._connection = Connection(server, folder, self._update)
        self._was_tried = threading.Event()
        self.tools: tuple[Tool, ...] = ()
        self._portal = _connect(self._connection, exits)

    def checks(self, deadline: float) -> list[Check]:
        """How it stands, once it has been tried or the deadline has passed."""
        self._was_tried.wait(max(0, deadline - time.monotonic()))
        title, state = f"MCP server {self._server.name}", self._state
        if isinstance(state, Unavailable):
            mend = (
                "Check its url and headers, and that it runs."
                if self._server.url
                else "Run its command in a terminal to see what it says."
            )
            return [Check(title, "fail", f"Not connected: {state.reason}.", mend)]
        checks = [Check(title, "ok", ", ".join(tool.name for tool in self.tools) or "no tools")]
        mend = "Check the name, update the server, or take the tool off the whitelist."
        for name, reason in state.skipped.items():
            checks.append(Check(title, "warn", f"{name} is not offered: {reason}.", mend))
        return checks

    def _update(self, state: Listing | Unavailable) -> None:
        usable = state.usable if isinstance(state, Listing) else {}
        tools = tuple(
            self._tool(name, allowed, usable[allowed.name])
            for allowed in self._server.tools
            if allowed.name in usable and (name := self._names.get(allowed.name))
        )
        if [tool.spec for tool in tools] != [tool.spec for tool in self.tools]:
            self.tools = tools
        self._state = state
        self._was_tried.set()

    def _tool(self, name: str, allowed: AllowedTool, described: Described) -> Tool:
        server = self._server
        seconds = allowed.timeout or server.timeout

        def run(_context: ToolContext, arguments: JsonObject) -> Json:
            try:
                call = self._portal.start_task_soon(
                    self._connection.call, allowed.name, arguments, seconds
                )
            except RuntimeError:
                raise ToolError("Not run: Sordino is stopping.") from None
            try:
                return data_of(call.result(), server.secrets)
            except CancelledError:
                raise OutcomeUnknown("Sordino is stopping.") from None

        return Tool(
            name=name,
            description=allowed.description
            or described.description
            or f"The tool {allowed.name} of {server.name}.",
            parameters=described.parameters,
            run=run,
            tier=allowed.tier or server.tier,
            reach=allowed.reach or server.reach,
            role=allowed.role or server.role,
            changes=server.changes if allowed.changes is None else allowed.changes,
            timeout=seconds,
            destination=server.destination,
            **allowed.common,
        )
