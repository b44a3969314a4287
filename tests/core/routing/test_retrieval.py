from pathlib import Path

import pytest

from adapters.toolkits.system.clock import get_current_datetime
from adapters.toolkits.system.diagnostic import self_diagnostic
from core.identity import Role
from core.language.english.small_talk import is_follow_up, is_small_talk
from core.language.english.terms import terms
from core.routing.retrieval import MAX_TOOLS, Retriever
from core.tools.declaration import Reach, Tier, Tool, tool


def declared(name, description="Does it.", takes=None, **fields):
    schema = {"type": "object", "properties": takes or {}, "required": list(takes or ())}
    return Tool(
        name, description, schema, lambda *_: None, Tier.OPEN, Reach.LOCAL, Role.GUEST, **fields
    )


def names(tools):
    return [one.name for one in tools]


TOOLS = [
    declared("list_ports", keywords=("port", "listening on"), group="ports"),
    declared("find_free", keywords=("unused",), group="ports"),
    declared("load", keywords=("import",)),
    declared("import_csv"),
    declared("parcel_status", "Look up where a customer's shipment is."),
    declared("refund_order", "Pay an order back.", {"order_id": {"type": "string"}}),
    declared("setLampLevel", takes={"room": {"anyOf": [{"enum": ["kitchen", 1]}]}}),
    declared("translate"),
    declared("kuaidi", "查询包裹"),
    get_current_datetime,
    self_diagnostic(Path(), ()),
]
CROWD = [declared(f"crm_get_field{n}", f"Read field{n} of a customer.") for n in range(800)]
RETRIEVER = Retriever(TOOLS)


@pytest.fixture(scope="module", params=[TOOLS, CROWD + TOOLS], ids=["few", "many"])
def pick(request):
    retriever = Retriever(request.param)
    return lambda text: names(retriever.pick(text, request.param))


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("", []),
        ("hi, how are you today?", []),
        ("Thanks, long time no see!", []),
        ("an important report", []),
        ("Which PORTS are open?", ["list_ports", "find_free"]),
        ("anything unused?", ["find_free", "list_ports"]),
        ("I am listening to music", []),
        ("importing files", ["load", "import_csv"]),
        ("Where is the parcel of mara@example.dk?", ["parcel_status"]),
        ("Good morning! My shipments are late", ["parcel_status"]),
        ("Are you able to find a shipment?", ["parcel_status"]),
        ("write to refund@parcel.example", []),
        ("is the kitchen dark?", ["setLampLevel"]),
        ("dim the lamps", ["setLampLevel"]),
        ("I need a translation", ["translate"]),
        ("我的包裹在哪里", ["kuaidi"]),
        ("What's today's date?", ["get_current_datetime"]),
        ("Which model of car is best?", []),
        ("How are the queue and the database?", ["run_self_diagnostic"]),
        ("use run_self_diagnostic", ["run_self_diagnostic"]),
        ("load it", ["load"]),
    ],
)
def test_the_pick_is_the_same_among_few_tools_and_many(pick, text, picked):
    assert pick(text) == picked


@pytest.mark.parametrize(
    ("text", "generous", "usual", "strict"),
    [
        ("order boots", True, False, False),
        ("in which order does the stack boot?", True, True, False),
        ("the stack's dependencies", True, True, True),
        ("stages and dependencies", True, True, True),
        ("use stack_boot_order", True, True, True),
        ("the startup, please", True, True, True),
        ("an order", False, False, False),
    ],
)
def test_part_of_a_name_calls_up_only_an_operator_s_own_tool(text, generous, usual, strict):
    def stack_boot_order():
        """Stages, by their dependencies."""

    policy = {"tier": Tier.OPEN, "reach": Reach.LOCAL, "role": Role.GUEST, "keywords": ["startup"]}
    alike = [
        declared("stack_boot_order", stack_boot_order.__doc__, keywords=("startup",)),
        tool(**policy)(stack_boot_order),
        tool(**policy, by_name="never")(stack_boot_order),
    ]

    assert [bool(Retriever([one]).pick(text, [one])) for one in alike] == [generous, usual, strict]


def test_only_a_few_are_picked_and_the_best_is_among_them():
    many = [declared(f"order_{c * 3}", keywords=("order",), group="g") for c in "abcdefgh"]

    picked = Retriever(many).pick("order hhh", many)

    assert (len(picked), picked[0].name) == (MAX_TOOLS, "order_hhh")


def test_a_large_group_does_not_crowd_out_another_match():
    tools = [declared(f"net_{c * 3}", group="net") for c in "abcdefgh"]
    tools += [declared("scan", keywords=("port",), group="net"), TOOLS[4]]

    assert names(Retriever(tools).pick("port and shipment", tools))[:2] == ["scan", "parcel_status"]


def test_tools_that_are_not_available_are_neither_picked_nor_set_the_bar():
    assert RETRIEVER.pick("refund_order for this shipment", TOOLS[4:5]) == TOOLS[4:5]
    assert RETRIEVER.pick("which ports?", TOOLS[1:]) == []
    assert Retriever([]).pick("which ports?", []) == []


def test_odd_schemas_are_indexed():
    odd = [declared("odd", takes={"a": True, "b": {"enum": None, "items": [], "description": 3}})]

    assert Retriever(odd).pick("odd", odd) == odd


@pytest.mark.parametrize("filler", ["a", "a.", "ha", "thanks ", "[A", "包", " ", "x@"])
def test_a_request_is_found_at_the_end_of_a_long_text(filler):
    text = filler * (100_000 // len(filler)) + " where is my parcel?"

    assert names(RETRIEVER.pick(text, TOOLS)) == ["parcel_status"]


@pytest.mark.parametrize(
    ("text", "clear"),
    [
        ("thanks!", True),
        ("which ports are open?", True),
        ("refund this order", True),
        ("is the kitchen dark?", False),
        ("Hvor er min pakke?", False),
    ],
)
def test_a_pick_is_clear_on_a_strong_match_or_small_talk(text, clear):
    assert RETRIEVER.judge(text, TOOLS)[1] is clear


@pytest.mark.parametrize(
    ("text", "result", "called_for"),
    [
        ("where is it?", {"hint": "Try parcel_status."}, ["parcel_status"]),
        ("where is it?", "the load is high", []),
        ("refund Bob", {"rows": [{"orderId": 7}]}, ["refund_order"]),
        ("refund Bob", {"order_id": None}, []),
        ("where is it?", {"order_id": 7}, []),
        ("refund Bob", None, []),
    ],
)
def test_a_result_calls_for_a_tool_by_name_or_by_supplying_it(text, result, called_for):
    assert names(RETRIEVER.follow_ons(text, result, TOOLS)) == called_for


@pytest.mark.parametrize(
    ("text", "small_talk", "follow_up"),
    [
        ("thanks", True, False),
        ("Thanks again!", True, False),
        ("Fine, and you?", True, False),
        ("what about you?", True, False),
        ("Hi, I'm [PER_1]", True, False),
        ("and last week?", False, True),
        ("thanks, and tomorrow?", False, True),
        ("what about Bob?", False, True),
        ("thanks, and [PER_2]?", False, True),
        ("same for Rome", False, True),
        ("[PER_1]", False, False),
        ("where is it?", False, False),
        ("Hello, is it good weather tomorrow?", False, False),
        ("android phones", False, False),
    ],
)
def test_small_talk_and_follow_ups_are_told_apart(text, small_talk, follow_up):
    assert (is_small_talk(text), is_follow_up(text)) == (small_talk, follow_up)


@pytest.mark.parametrize(
    "forms",
    [
        "calculate calculator calculations calculating",
        "movie movies",
        "delivery deliveries deliver delivered",
        "predict prediction predictions",
        "history historical historic",
        "status statuses",
        "convert converter converted",
        "pay payment payments",
        "ship shipment shipping",
        "locate location located",
        "rate rating ratings",
    ],
)
def test_forms_of_a_word_share_a_term(forms):
    assert len(set(terms(forms))) == 1
