"""The tools of ``tools:`` and ``apis:``. An API whose server is down at the start joins later."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.openapi.api import read_api
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.rest.service import rest_tools
from adapters.toolkits.spec import Services
from core.errors import SetupError
from core.toolkit import Chore, Toolkit
from core.tools.declaration import Tool

RETRY_SECONDS = 10.0


def build(
    declarations: Sequence[RestDeclaration], entries: Sequence[ApiEntry], services: Services
) -> Toolkit:
    apis = [_kept(entry, services) for entry in entries]
    services.findings += [check for api in apis for check in api.checks]
    return Toolkit(
        tools=tuple(rest_tools(declarations, services.exits)),
        changing_tools=lambda: tuple(tool for api in apis for tool in api.tools),
        chores=tuple(Chore("api", RETRY_SECONDS, api.try_again) for api in apis if not api.is_read),
    )


def _kept(entry: ApiEntry, services: Services) -> "_Offered":
    """A new address may be a slip. An outage at a known one must not hold up a stricter entry."""
    is_new = services.keep(("description", entry.openapi), lambda _: entry) is entry
    must_answer = bool(entry.file) or (services.is_reload and is_new)
    return services.keep(entry, partial(_Offered, entry, must_answer))


class _Offered:
    def __init__(self, entry: ApiEntry, must_answer: bool, exits: ExitStack) -> None:
        self._entry, self._exits = entry, exits
        self._read()
        if must_answer and not self.is_read:
            raise SetupError(f"apis > {entry.name}: {self.checks[0].finding}")

    def try_again(self) -> None:
        if not self.is_read:
            self._read()

    def _read(self) -> None:
        declarations, self.checks = read_api(self._entry)
        self.tools: list[Tool] = rest_tools(declarations, self._exits)
        self.is_read = self.checks[0].verdict != "fail"
