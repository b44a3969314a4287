from typing import Literal

import pytest

from adapters.toolkits.system.clock import get_current_datetime
from core.errors import SetupError
from core.identity import Role
from core.routing.keywords import MAX_TOOLS, KeywordRouter
from core.tools.declaration import Reach, Tier, Tool, ToolContext, ToolError, tool
from core.tools.registry import Registry

CONTEXT = ToolContext("run", Role.MEMBER)


def declared(name, description="Does it.", **fields):
    return Tool(
        name, description, {}, lambda *_: None, Tier.OPEN, Reach.LOCAL, Role.GUEST, **fields
    )


TOOLS = [
    declared("list_ports", keywords=("port", "listening on"), group="ports"),
    declared("find_free", keywords=("unused",), group="ports"),
    declared("load", keywords=("import",)),
    declared("parcel_status", "Look up where a customer's parcel is."),
    declared("kuaidi", "查询包裹"),
    get_current_datetime,
]


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("hi, how are you today?", []),
        ("Thanks, long time no see!", []),
        ("an important report", []),
        ("Which PORTS are open?", ["list_ports", "find_free"]),
        ("anything unused?", ["find_free", "list_ports"]),
        ("I am listening to music", []),
        ("importing files", ["load"]),
        ("Where are my parcels?", ["parcel_status"]),
        ("我的包裹在哪里", ["kuaidi"]),
        ("What's today's date?", ["get_current_datetime"]),
    ],
)
def test_tools_are_picked_by_whole_keywords(text, picked):
    assert [tool.name for tool in KeywordRouter(TOOLS).pick(text, TOOLS, [])] == picked


def test_a_follow_up_keeps_the_last_tools_and_thanks_does_not():
    router = KeywordRouter(TOOLS)

    assert router.pick("and for Bob?", TOOLS, ["parcel_status"]) == [TOOLS[3]]
    assert router.pick("thanks", TOOLS, ["parcel_status"]) == []


def test_only_a_few_are_picked_and_the_best_is_among_them():
    many = [declared(f"order_{letter * 3}") for letter in "abcdefgh"]

    picked = KeywordRouter(many).pick("order hhh", many, [])

    assert (len(picked), picked[0].name) == (MAX_TOOLS, "order_hhh")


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
