"""The whitelist's MCP servers, commands and files as tools."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from adapters.toolkits.whitelist.fixed.commands import FixedCommand
from adapters.toolkits.whitelist.fixed.files import FixedFile
from adapters.toolkits.whitelist.names import Key, assign_names
from adapters.toolkits.whitelist.whitelist import Whitelist
from core.checks import Check
from core.tools.declaration import Tool

if TYPE_CHECKING:
    from adapters.toolkits.whitelist.servers import Servers

START_SECONDS = 15.0


class WhitelistedTools:
    def __init__(
        self, whitelist: Whitelist, *, folder: Path, reserved_names: Collection[str]
    ) -> None:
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
        self._tools = self._fixed_tools
        self._servers: Servers | None = None

    def start(self, wait: float = START_SECONDS) -> list[str]:
        """Connect, and return the banner's lines. A server that is slower joins later."""
        return [f"{check.name}: {check.finding}" for check in self.check(wait)]

    def check(self, wait: float = START_SECONDS) -> list[Check]:
        """Connect, unless that was done, and say how each entry stands. No tool is run."""
        if self._whitelist.servers and self._servers is None:
            # The SDK is slow to import, and commands and files do without it.
            from adapters.toolkits.whitelist.servers import Servers

            self._servers = Servers(
                self._whitelist.servers, self._folder, self._naming.offered, self._replace_remote
            )
        rename = "Choose another with offer_as or name."
        return [
            *(self._servers.checks(wait) if self._servers else ()),
            *self._fixed_checks(),
            *(Check("Tool names", "warn", clash, rename) for clash in self._naming.clashes),
        ]

    def tools(self) -> tuple[Tool, ...]:
        """The same object until a server's tools change."""
        return self._tools

    def close(self) -> None:
        for entry in self._fixed.values():
            if isinstance(entry, FixedCommand):
                entry.close()
        servers, self._servers = self._servers, None
        if servers:
            servers.close()

    def _replace_remote(self, remote: tuple[Tool, ...]) -> None:
        self._tools = self._fixed_tools + remote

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
