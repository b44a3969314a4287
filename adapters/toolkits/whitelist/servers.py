"""The MCP servers' tools as ordinary functions. The async SDK runs in a thread of its own."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack
from pathlib import Path

from anyio.from_thread import BlockingPortal, start_blocking_portal

from adapters.toolkits.whitelist.connection import Connection, Unavailable
from adapters.toolkits.whitelist.listing import Described, Listing
from adapters.toolkits.whitelist.names import Key
from adapters.toolkits.whitelist.results import data_of
from adapters.toolkits.whitelist.whitelist import AllowedTool, Server
from core.checks import Check
from core.jsontypes import Json, JsonObject
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Tool, ToolError


class Servers:
    """All whitelisted MCP servers. It starts to connect when it is made."""

    def __init__(
        self,
        servers: Sequence[Server],
        folder: Path,
        names: Mapping[Key, str],
        on_change: Callable[[tuple[Tool, ...]], None],
    ) -> None:
        self._on_change = on_change
        self._exits = ExitStack()
        self._portal = self._exits.enter_context(start_blocking_portal(name="mcp-client"))
        self._remotes = [
            _Remote(server, folder, names, self._portal, self._gather) for server in servers
        ]
        for remote in self._remotes:
            self._portal.start_task_soon(remote.connection.keep_up)

    def checks(self, wait: float) -> list[Check]:
        """How each server stands, once all have been tried or ``wait`` seconds have passed."""
        deadline = time.monotonic() + wait
        for remote in self._remotes:
            remote.was_tried.wait(max(0, deadline - time.monotonic()))
        return [check for remote in self._remotes for check in remote.checks()]

    def close(self) -> None:
        with self._exits:
            self._portal.call(self._portal.stop, True)

    def _gather(self) -> None:
        self._on_change(tuple(tool for remote in self._remotes for tool in remote.tools))


class _Remote:
    def __init__(
        self,
        server: Server,
        folder: Path,
        names: Mapping[Key, str],
        portal: BlockingPortal,
        on_change: Callable[[], None],
    ) -> None:
        self._server, self._names, self._portal, self._on_change = server, names, portal, on_change
        self._state: Listing | Unavailable = Unavailable("it has not answered yet")
        self.connection = Connection(server, folder, self._update)
        self.was_tried = threading.Event()
        self.tools: tuple[Tool, ...] = ()

    def checks(self) -> list[Check]:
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
            if allowed.name in usable
            and (name := self._names.get(("server", self._server.name, allowed.name)))
        )
        if [tool.spec for tool in tools] != [tool.spec for tool in self.tools]:
            self.tools = tools
            self._on_change()
        self._state = state
        self.was_tried.set()

    def _tool(self, name: str, allowed: AllowedTool, described: Described) -> Tool:
        server = self._server
        seconds = allowed.timeout or server.timeout

        def run(_context: ToolContext, arguments: JsonObject) -> Json:
            try:
                call = self._portal.start_task_soon(
                    self.connection.call, allowed.name, arguments, seconds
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
