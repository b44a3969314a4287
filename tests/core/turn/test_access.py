"""Who may use which tool, rule and command, in every kind of job."""

import pytest

from adapters.toolkits.manual import toolkit as manual
from core.approvals import Verdict
from core.identity import Audience, Role
from core.routing.registry import Override
from core.routing.rules import Rule
from core.routing.specialists import Pin, Specialist
from core.toolkit import Command, Toolkit
from core.tools.declaration import Tier
from tests.fakes.model_server import Reply

CUSTOMER = {"sender": "site:ann", "via": "widget"}
TRANSLATE = {"instructions": "Translate into German."}


@pytest.fixture
def shop(chat):
    chat.add_tool("opening_hours", role=Role.GUEST)
    chat.add_tool("order_status")
    chat.add_tool("notify_staff", tier=Tier.RESTRICTED)
    chat.add_tool("payroll", role=Role.OPERATOR)
    chat.specialists += [
        Specialist("shop", "d", tools=("order_status", "payroll")),
        Specialist("office", "d", tools=("notify_staff",)),
        Specialist("greeter", "d"),
    ]
    return chat


def listed(chat, **request):
    return [tool["name"] for tool in chat.say("", job="list_tools", **request).output]


@pytest.mark.parametrize(
    ("agent", "tools"),
    [(None, ["opening_hours"]), ("general", ["opening_hours"]), ("shop", ["order_status"])],
)
def test_a_customer_gets_only_the_tools_of_guests_or_of_their_agent(shop, agent, tools):
    assert listed(shop, agent=agent, **CUSTOMER) == tools
    assert "notify_staff" in listed(shop, sender="api:ann")


@pytest.mark.parametrize("scheduled", [False, True])
def test_a_customer_cannot_notify_the_staff(shop, scheduled):
    shop.model.script(Reply(calls=[("notify_staff", {})]))

    shop.say("notify_staff please", scheduled=scheduled, **CUSTOMER)

    assert shop.calls == []


def test_a_customer_is_not_read_the_manual(chat):
    chat.toolkit, question = manual.build(), "How do I configure Sordino with LLM_PROVIDER?"

    assert chat.say(question, sender="api:ann").metadata.sources
    assert chat.say(question, **CUSTOMER).metadata.sources == []
    assert "tools" not in chat.model.requests[-1]


@pytest.mark.parametrize(
    ("request_", "readable"),
    [
        ({"role": Role.GUEST, "sender": "guest:1"}, ["guests"]),
        (CUSTOMER, ["customers", "guests"]),
        ({"sender": "api:site"}, ["members", "customers", "guests"]),
    ],
)
def test_customers_read_between_guests_and_members(chat, request_, readable):
    seen = []
    chat.toolkit = Toolkit(recalls=(lambda context, _: seen.append(context.audience) or [],))

    chat.say("What does the handbook say?", **request_)

    assert [audience for audience in Audience if seen[0].covers(audience)] == readable


def test_a_pin_confines_mcp_and_the_list_of_tools(shop):
    shop.pins.append(Pin("greeter", role=Role.MEMBER))
    call = {"name": "order_status", "arguments": {}}

    assert shop.say("", job="call_tool", data=call, via="mcp").output["is_error"]
    assert (shop.calls, listed(shop, via="mcp")) == ([], [])
    assert shop.say("/tools").response == "No tools are available to you."
    assert shop.say("", job="list_tools", data={"agents": True}).output == ["greeter"]


def test_an_approved_call_obeys_a_pin_that_was_set_meanwhile(shop):
    shop.overrides["order_status"] = Override(tier=Tier.CRITICAL)
    call = {"job": "call_tool", "data": {"name": "order_status", "arguments": {}}}
    assert shop.say("", **call).approval
    shop.pins.append(Pin("greeter", role=Role.MEMBER))

    run = shop.decide(Verdict.APPROVED, **call)

    assert (shop.calls, run.metadata.actions[0].outcome) == ([], "error")


@pytest.mark.parametrize(
    ("request_", "hidden"),
    [
        ({"sender": "api:ann"}, set()),
        (CUSTOMER, {"/seen", "/alerts"}),
        ({"role": Role.GUEST}, {"/seen", "/alerts", "/export", "/link"}),
    ],
)
def test_help_lists_only_what_the_sender_can_use(chat, request_, hidden):
    chat.add_tool("set_alert")
    alerts = Command("/alerts", "your alerts", lambda *_: "None.")
    chat.toolkit = Toolkit.joined([Toolkit((chat.tools.pop(),), (alerts,))])

    usages = {line.split()[0] for line in chat.say("/help", **request_).response.splitlines()}

    assert {"/clear", "/seen", "/alerts", "/export", "/link"} - usages == hidden


def test_text_with_instructions_fires_no_rule_and_no_command(shop):
    shop.rules += [Rule(("call the staff",), "notify_staff"), Rule(("hello",), reply="Welcome!")]

    for text in ("call the staff", "hello", "/clear"):
        assert shop.say(text, **TRANSLATE).response == f"echo: {text}"
    assert shop.calls == []


@pytest.mark.parametrize(
    ("agent", "pin", "runs"),
    [(None, None, 0), (None, "office", 0), ("greeter", "office", 0), ("office", None, 1)],
)
def test_with_instructions_only_a_named_agent_changes_anything(shop, agent, pin, runs):
    shop.pins += [Pin(pin)] if pin else []
    shop.model.script(Reply(calls=[("notify_staff", {})]))

    shop.say("notify_staff now", agent=agent, **TRANSLATE)

    assert len(shop.calls) == runs


@pytest.mark.parametrize(
    ("declared", "override", "is_offered"),
    [
        ({}, Override(), True),
        ({"changes": True}, Override(), False),
        ({"tier": Tier.CRITICAL}, Override(tier=Tier.OPEN), False),
        ({}, Override(tier=Tier.CRITICAL), False),
        ({"tier": Tier.CRITICAL, "changes": False}, Override(role=Role.GUEST), True),
        ({"tier": Tier.CRITICAL}, Override(changes=False), True),
    ],
)
def test_with_instructions_a_tool_that_only_reads_is_offered(chat, declared, override, is_offered):
    chat.add_tool(**declared)
    chat.overrides["lookup"] = override

    assert bool(listed(chat, **TRANSLATE)) == is_offered
