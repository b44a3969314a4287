from typing import Literal

import pytest

from adapters.toolkits.system.clock import get_current_datetime
from core.errors import SetupError
from core.identity import Role
from core.routing.registry import Registry
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

CONTEXT = ToolContext("run", Role.MEMBER)


def declared(name, description="Does it.", **fields):
    return Tool(
        name, description, {}, lambda *_: None, Tier.OPEN, Reach.LOCAL, Role.GUEST, **fields
    )


def test_a_function_becomes_a_tool():
    @tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER)
    def shout(context: ToolContext, title: str, times: Literal[1, 2] = 1) -> set[str]:
        """Repeat it."""
        return {f"{context.run_id}:{title * times}"}

    assert (shout.name, shout.description) == ("shout", "Repeat it.")
    assert shout.parameters["required"] == ["title"]
    assert shout.parameters["properties"]["title"] == {"type": "string"}
    assert shout.schema.problems({"title": "a", "times": 3}) == ["times: must have enum [1,2]"]
    assert shout.run(CONTEXT, {"title": "a", "times": 2}) == ["run:aa"]


def test_two_tools_cannot_share_a_name():
    with pytest.raises(SetupError, match="twin"):
        Registry([declared("twin"), declared("twin")])


def test_the_clock_knows_cities_and_refuses_to_guess():
    assert (
        get_current_datetime.run(CONTEXT, {"timezone": "new york"})["timezone"]
        == "America/New_York"
    )
    with pytest.raises(ToolError):
        get_current_datetime.run(CONTEXT, {"timezone": "../../etc/passwd"})
