"""The whitelist's MCP servers, commands and files as tools."""

import time
from collections.abc import Collection
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from adapters.keeping import Keeper
from adapters.toolkits.whitelist.fixed.commands import FixedCommand
from adapters.toolkits.whitelist.fixed.files import FixedFile
from adapters.toolkits.whitelist.names import Key, assign_names
from adapters.toolkits.whitelist.whitelist import Server, Whitelist
from core.checks import Check
from core.tools.declaration import Tool

if TYPE_CHECKING:
    from adapters.toolkits.whitelist.servers import Remote

START_SECONDS = 15.0
RELOAD_SECONDS = 2.0


class WhitelistedTools:
    def __init__(
        self,
        whitelist: Whitelist,
        *,
        folder: Path,
        reserved_names: Collection[str],
        keeper: Keeper | None = None,
    ) -> None:
        """Servers that the keeper already has open, for an equal entry, are not started again."""
        self._keeper, self._exits = keeper or Keeper(), ExitStack()
        self._whitelist, self._folder = whitelist, folder.absolute()
        self._naming = assign_names(whitelist, reserved_names)
        self._fixed: dict[Key, FixedCommand | FixedFile] = {}
        for command in whitelist.allowed_commands:
            self._fixed["command", command.name, ""] = FixedCommand(command, folder)
        for file in whitelist.allowed_files:
            self._fixed["file", file.path, ""] = FixedFile(file, folder)
        names = self._naming.offered
        self._fixed_tools = tuple(
            entry.tool(names[key]) for key, entry in self._fixed.items() if key in names
        )
        self._remotes: list[Remote] = []

    def check(self, wait: float = START_SECONDS) -> list[Check]:
        """Connect, unless that was done, and say how each entry stands. A slow one joins later."""
        self._remotes = self._remotes or list(map(self._remote, self._whitelist.servers))
        deadline = time.monotonic() + wait
        rename = "Choose another with offer_as or name."
        return [
            *(check for remote in self._remotes for check in remote.checks(deadline)),
            *self._fixed_checks(),
            *(Check("Tool names", "warn", clash, rename) for clash in self._naming.clashes),
        ]

    def tools(self) -> tuple[Tool, ...]:
        """The same objects until a server's tools change."""
        return (*self._fixed_tools, *(tool for remote in self._remotes for tool in remote.tools))

    def close(self) -> None:
        for entry in self._fixed.values():
            if isinstance(entry, FixedCommand):
                entry.close()
        self._exits.close()

    def _remote(self, server: Server) -> "Remote":
        # The SDK is slow to import, and commands and files do without it.
        from adapters.toolkits.whitelist.servers import Remote

        offered = self._naming.offered.items()
        names = {key[2]: name for key, name in offered if key[:2] == ("server", server.name)}
        entry = (server, self._folder, names)
        return self._keeper.hold(entry, partial(Remote, *entry), until=self._exits)

    def _fixed_checks(self) -> list[Check]:
        names = ", ".join(tool.name for tool in self._fixed_tools)
        checks = [Check("Allowed commands and files", "ok", names)] if names else []
        mend = f"Mend its entry in the whitelist. Relative paths start at {self._folder}."
        for (kind, name, _), entry in self._fixed.items():
            if problem := entry.problem():
                checks.append(Check(f"Allowed {kind} {name}", "fail", problem, mend))
        return checks


def check_whitelist(
    whitelist: Whitelist, folder: Path, reserved_names: Collection[str] = ()
) -> list[Check]:
    toolkit = WhitelistedTools(whitelist, folder=folder, reserved_names=reserved_names)
    try:
        return toolkit.check()
    finally:
        toolkit.close()
