import pytest

from core.identity import Role
from core.language.english.terms import terms
from core.routing.retrieval import MAX_TOOLS, Retriever, follow_ons
from core.tools.declaration import Reach, Tier, Tool
from tests.understanding import UNDERSTANDING, WITHOUT_MODEL, picker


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
    declared("get_current_datetime"),
    declared("run_self_diagnostic"),
]
CROWD = [declared(f"crm_get_field{n}", f"Read field{n} of a lead.") for n in range(200)]


@pytest.fixture(scope="module", params=[TOOLS, CROWD + TOOLS], ids=["few", "many"])
def pick(request):
    return picker(request.param)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", None),
        ("hi, how are you today?", None),
        ("Thanks, long time no see!", None),
        ("Which PORTS are open?", "list_ports"),
        ("anything unused?", "find_free"),
        ("I am listening to music", None),
        ("Where is the parcel of mara@example.dk?", "parcel_status"),
        ("Good morning! My shipments are late", "parcel_status"),
        ("dim the lamps", "setLampLevel"),
        ("I need a translation", "translate"),
        ("我的包裹在哪里", "kuaidi|parcel_status"),
        ("What's today's date?", "get_current_datetime"),
        ("Which model of car is best?", None),
        ("use run_self_diagnostic", "run_self_diagnostic"),
    ],
)
def test_the_best_is_the_same_among_few_tools_and_many(pick, text, first):
    assert next(iter(pick(text)), None) in (first.split("|") if first else [None])


def test_a_keyword_brings_its_tool_s_group_and_matches_only_whole_words():
    pick = picker(TOOLS)

    assert {"find_free", "list_ports"} <= set(pick("anything unused?"))
    assert "list_ports" not in pick("an important report")


def test_only_a_few_are_picked_and_the_best_is_among_them():
    many = [declared(f"order_{c * 3}", keywords=("order",), group="g") for c in "abcdefgh"]

    picked = picker(many)("order hhh")

    assert (len(picked), picked[0]) == (MAX_TOOLS, "order_hhh")


def test_a_large_group_does_not_crowd_out_another_match():
    tools = [declared(f"net_{c * 3}", group="net") for c in "abcdefgh"]
    tools += [declared("scan", keywords=("port",), group="net"), TOOLS[4]]

    assert {"scan", "parcel_status"} <= set(picker(tools)("which port is my shipment in?"))


def test_tools_that_are_not_available_are_neither_picked_nor_set_the_bar():
    fits = Retriever(TOOLS).rank("refund_order, or where is my shipment", TOOLS[4:5], UNDERSTANDING)

    assert [(fit.tool.name, fit.is_offered) for fit in fits] == [("parcel_status", True)]
    assert picker([])("which ports?") == []


def test_odd_schemas_are_indexed():
    odd = [declared("odd", takes={"a": True, "b": {"enum": None, "items": [], "description": 3}})]

    assert picker(odd)("show me the odd ones") == ["odd"]


@pytest.mark.parametrize("filler", ["a", "a.", "ha", "thanks ", "[A", "包", " ", "x@", "\ud800"])
def test_a_keyword_is_found_at_the_end_of_a_long_text(filler):
    text = filler * (100_000 // len(filler)) + " which ports are open?"

    assert "list_ports" in picker(TOOLS)(text)
    assert not UNDERSTANDING.read(text).is_small_talk


def test_a_tool_s_vectors_are_read_from_disk_the_next_time(monkeypatch):
    tools, embedder = [TOOLS[4]], UNDERSTANDING._reader.embedder
    before = picker(tools)("¿dónde está mi envío?")
    embed, texts = embedder.embed, []
    monkeypatch.setattr(
        embedder, "embed", lambda own, **how: texts.extend(own) or embed(own, **how)
    )

    assert picker(tools)("¿dónde está mi envío?") == before == ["parcel_status"]
    assert not any("shipment" in text for text in texts)


def test_words_go_on_without_the_sentence_model():
    assert picker(TOOLS, WITHOUT_MODEL)("where is my shipment") == ["parcel_status"]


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
    fits = Retriever(TOOLS).rank(text, TOOLS, UNDERSTANDING)

    assert names(follow_ons(result, fits)) == called_for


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
