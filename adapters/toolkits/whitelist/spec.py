"""The whitelist toolkit: the MCP servers, commands and files of MCP_WHITELIST_FILE."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from adapters.fields import InYaml, Options
from adapters.toolkits.spec import Services, ToolkitSpec
from adapters.toolkits.whitelist.whitelist import Whitelist
from core.checks import Check
from core.toolkit import Toolkit


class WhitelistOptions(Options):
    mcp_whitelist_file: Path | None = None
    whitelist: Annotated[Whitelist, InYaml("whitelist")] = Whitelist()
    taken_names: Annotated[frozenset[str], InYaml("taken_names")] = frozenset()

    @property
    def folder(self) -> Path:
        return self.mcp_whitelist_file.parent if self.mcp_whitelist_file else Path()


def _build(options: WhitelistOptions, services: Services) -> Toolkit:
    from adapters.toolkits.whitelist.toolkit import RELOAD_SECONDS, START_SECONDS, WhitelistedTools

    allowed = WhitelistedTools(
        options.whitelist,
        folder=options.folder,
        reserved_names=options.taken_names,
        keeper=services.keeper,
    )
    # Before it starts, or after half a start its child processes would live on.
    services.exits.callback(allowed.close)
    services.findings += allowed.check(RELOAD_SECONDS if services.is_reload else START_SECONDS)
    return Toolkit(changing_tools=allowed.tools)


def _check(options: WhitelistOptions) -> Iterable[Check]:
    from adapters.toolkits.whitelist.toolkit import check_whitelist

    return check_whitelist(options.whitelist, options.folder, options.taken_names)


SPEC = ToolkitSpec(name="whitelist", options=WhitelistOptions, build=_build, check=_check)
