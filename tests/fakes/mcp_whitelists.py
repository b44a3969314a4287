"""Whitelists for tests, and calling the tools that they yield."""

from contextlib import closing, contextmanager

import pytest

from adapters.toolkits.whitelist.toolkit import WhitelistedTools
from adapters.toolkits.whitelist.whitelist import Whitelist
from core.identity import Role
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

KEY = "key-of-the-server"


def whitelist(**sections):
    return Whitelist.model_validate(sections, context={"KEY": KEY})


@contextmanager
def started(folder, *, reserved=(), wait=60, **sections):
    toolkit = WhitelistedTools(whitelist(**sections), folder=folder, reserved_names=reserved)
    with closing(toolkit):
        yield Offered(toolkit, "\n".join(f"{c.name}: {c.finding}" for c in toolkit.check(wait)))


class Offered:
    def __init__(self, toolkit, banner):
        self.toolkit, self.banner = toolkit, banner

    @property
    def tools(self):
        return {tool.name: tool for tool in self.toolkit.tools()}

    def call(self, name, **arguments):
        return run(self.tools[name], **arguments)

    def failure(self, name, **arguments):
        with pytest.raises(ToolError) as raised:
            self.call(name, **arguments)
        return raised.value


def run(tool, **arguments):
    return tool.run(ToolContext("run", Role.OPERATOR), arguments)
