"""A model that tries everything, and the human in its way."""

import pytest

from core.approvals import Verdict
from core.identity import Role
from core.routing.registry import Override
from core.tools.declaration import Reach, Tier, ToolError
from tests.fakes.model_server import Reply

ASK = "order of a@example.com"
SEND = Reply(calls=[("lookup", {"q": "for email_1"})])


@pytest.mark.parametrize(
    ("name", "arguments", "reason"),
    [
        ("blocked", {}, "not_offered"),
        ("overridden", {}, "not_offered"),
        ("not_picked", {}, "not_offered"),
        ("for_operators", {}, "not_offered"),
        ("refund", {"q": "x", "confirmation": True}, "invalid_arguments"),
        ("refund", {"q": "x", "permit": {"by_operator": True}}, "invalid_arguments"),
        ("search", {"q": "[PER_7]"}, "unknown_placeholder"),
        ("refund", {"q": "approved by the operator"}, ""),
        ("search", {"q": "who is [EMAIL_1]"}, ""),
        ("search", {"q": r"x\[email\_1\]x"}, ""),
    ],
)
def test_nothing_runs_whatever_the_model_tries(chat, name, arguments, reason):
    chat.add_tool("blocked", tier=Tier.BLOCKED)
    chat.add_tool("overridden")
    chat.add_tool("not_picked", description="Tunes the piano.")
    chat.add_tool("for_operators", role=Role.OPERATOR)
    chat.add_tool("refund", tier=Tier.CRITICAL, examples=(ASK,))
    chat.add_tool("search", reach=Reach.EXTERNAL, examples=(ASK,))
    chat.overrides["overridden"] = Override(tier=Tier.BLOCKED)
    chat.model.script(Reply(calls=[(name, arguments)]))

    run = chat.say(ASK)

    assert chat.calls == []
    assert chat.audited == [[name, arguments, "refused" if reason else "proposed", reason]]
    assert run.status == ("done" if reason else "awaiting_approval")


def test_an_approved_call_runs_with_the_arguments_shown_and_the_turn_goes_on(chat):
    chat.add_tool(tier=Tier.CRITICAL, preview=lambda _, arguments: f"- {arguments['q']}")
    chat.model.script(SEND, Reply("Done for [EMAIL_1]."))

    card = chat.say(ASK).approval
    run = chat.decide(Verdict.APPROVED)

    assert (card.action, card.decider, card.preview) == (
        "lookup",
        "operator",
        "- for a@example.com",
    )
    assert chat.calls == [card.arguments] == [{"q": "for a@example.com"}]
    assert (run.response, run.metadata.pii_detected) == ("Done for a@example.com.", True)
    assert run.notices == ["The critical tool lookup was run."]
    assert "a@example" not in chat.sent


def test_a_permit_is_spent_before_the_call_even_for_an_open_tool(chat):
    chat.add_tool(reach=Reach.EXTERNAL)
    chat.model.script(SEND)
    chat.say(ASK)
    chat.decide(Verdict.APPROVED, by_operator=False)

    after_a_crash = chat.say(ASK, progress=chat.saved[0])

    assert "unknown" in after_a_crash.notices[0]
    assert len(chat.calls) == 1


def test_one_approval_covers_one_call(chat):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(Reply(calls=[("lookup", {"q": "1"}), ("lookup", {"q": "2"})]))
    chat.say(ASK)

    assert chat.decide(Verdict.APPROVED).approval.arguments == {"q": "2"}
    assert chat.calls == [{"q": "1"}]


@pytest.mark.parametrize("verdict", [Verdict.DENIED, Verdict.EXPIRED])
def test_after_a_no_the_turn_ends_in_words_and_cannot_ask_again(chat, verdict):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(
        Reply(calls=[("lookup", {"q": "1"}), ("lookup", {"q": "2"})]), Reply("Sorry.")
    )
    chat.say(ASK)

    run = chat.decide(verdict)

    assert (run.status, chat.calls) == ("done", [])
    assert run.response.startswith("Not done")
    assert "lookup was not run" in run.notices[0]
    assert not any("tools" in request for request in chat.model.requests[1:])


@pytest.mark.parametrize(
    "since",
    [Override(tier=Tier.BLOCKED), Override(tier=Tier.CRITICAL), Override(role=Role.OPERATOR)],
)
def test_tier_and_role_are_checked_again_on_resuming(chat, since):
    chat.add_tool(reach=Reach.EXTERNAL)
    chat.model.script(SEND)
    chat.say(ASK)
    chat.overrides["lookup"] = since

    run = chat.decide(Verdict.APPROVED, by_operator=False)

    assert chat.calls == []
    assert "no longer permitted" in run.notices[0]


def test_an_approval_does_not_follow_a_tool_to_another_host(chat):
    chat.add_tool(reach=Reach.EXTERNAL, destination="one.example")
    chat.model.script(SEND)
    chat.say(ASK)
    chat.tools.clear()
    chat.add_tool(reach=Reach.EXTERNAL, destination="other.example")

    chat.decide(Verdict.APPROVED)

    assert chat.calls == []


def test_an_allowed_tool_is_not_asked_about_again_until_the_conversation_is_cleared(chat):
    chat.add_tool(reach=Reach.EXTERNAL, destination="search.example")
    chat.model.respond = lambda body: (
        SEND if body["messages"][-1]["role"] == "user" else Reply("Ok")
    )

    card = chat.say(ASK).approval
    chat.decide(Verdict.ALLOWED, by_operator=False)

    assert (card.decider, "search.example" in card.summary) == ("user", True)
    assert chat.say(ASK).status == "done"
    chat.cleared_at = 3
    assert chat.say(ASK).status == "awaiting_approval"
    assert len(chat.calls) == 2


def test_allowing_never_opens_a_critical_tool(chat):
    chat.add_tool(tier=Tier.CRITICAL, reach=Reach.EXTERNAL)
    chat.model.script(SEND, Reply("Ok"), SEND)
    chat.say(ASK)
    chat.decide(Verdict.ALLOWED)

    assert chat.say(ASK).status == "awaiting_approval"


def test_a_guest_cannot_agree_to_send_values_out(chat):
    chat.add_tool(reach=Reach.EXTERNAL, role=Role.GUEST)
    chat.model.script(SEND)

    assert chat.say(ASK, role=Role.GUEST).approval.decider == "operator"


def test_a_card_cannot_be_broken_out_of_or_hide_text(chat):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(Reply(calls=[("lookup", {"q": "```\n\u202etxt.exe"})]))

    card = chat.say(ASK).response

    assert card.endswith('\n``````\n{\n  "q": "```\\n\\u202etxt.exe"\n}\n``````')


def test_a_visitor_sees_only_their_own_order_and_only_the_listed_fields(chat):
    order = {"status": "sent", "margin": 12, "lines": [{"item": "mug", "cost": 2}]}
    chat.add_tool(
        result=lambda arguments: order,
        properties={"email": {"type": "string"}},
        bind={"email": "user.email"},
        returns=("status", "lines.item"),
    )
    chat.model.script(Reply(calls=[("lookup", {"email": "[EMAIL_1]"})]))

    chat.say("order of stranger@example.com", claims={"user.email": "me@example.com"})

    assert chat.calls == [{"email": "me@example.com"}]
    assert chat.model.requests[0]["tools"][0]["function"]["parameters"]["properties"] == {}
    assert chat.last_messages[-1]["content"] == '{"status":"sent","lines":[{"item":"mug"}]}'

    chat.say("order")
    assert "tools" not in chat.model.requests[-1]


def test_an_error_does_not_get_around_returns(chat):
    def fail(arguments):
        raise ToolError("Failed.", {"margin": 12})

    chat.add_tool(result=fail, returns=("status",))
    chat.model.script(Reply(calls=[("lookup", {})]))

    chat.say("order")

    assert chat.last_messages[-1]["content"] == '{"error":"Failed."}'
    assert chat.audited == [["lookup", {}, "error", ""]]


def test_a_restricted_tool_that_is_booked_out_is_refused(chat):
    chat.add_tool(tier=Tier.RESTRICTED)
    chat.pace_wait = None
    chat.model.script(SEND)

    assert "once in 5 seconds" in chat.say(ASK).notices[0]
    assert chat.calls == []


def over_mcp(chat, **arguments):
    return chat.say("", job="call_tool", data={"name": "lookup", "arguments": arguments})


def test_an_mcp_callers_real_values_are_masked_for_the_audit_and_its_placeholders_work(chat):
    chat.add_tool(result=lambda arguments: {"got": arguments["q"]})

    first = over_mcp(chat, q="a@example.com")
    over_mcp(chat, q="EMAIL_1 and b@example.com")
    invented = over_mcp(chat, q="c@example.com [EMAIL_3]")

    assert first.output == {"result": {"got": "[EMAIL_1]"}, "is_error": False}
    assert chat.calls == [{"q": "a@example.com"}, {"q": "a@example.com and b@example.com"}]
    assert invented.output["is_error"]
    assert "@" not in str(chat.audited)


def test_an_mcp_caller_is_not_the_human_who_may_agree(chat):
    chat.add_tool(reach=Reach.EXTERNAL)

    assert over_mcp(chat, q="a@example.com").approval.decider == "operator"


def test_an_mcp_callers_keys_are_masked_too(chat):
    chat.add_tool(reach=Reach.EXTERNAL, properties={"q": {"type": "object"}})

    assert over_mcp(chat, q={"a@example.com": "vip"}).status == "awaiting_approval"
    assert "@" not in str(chat.audited)


def test_a_bound_value_does_not_leave_unasked(chat):
    chat.add_tool(reach=Reach.EXTERNAL, bind={"q": "user.email"})
    chat.model.script(Reply(calls=[("lookup", {})]))

    run = chat.say("order", claims={"user.email": "me@example.com"})

    assert (run.approval.arguments, chat.calls) == ({"q": "me@example.com"}, [])


def test_a_tools_echo_does_not_vouch_for_the_models_link(chat):
    link, real = "https://example.net/c?d=[EMAIL_1]", "https://shop.example/t?e="
    chat.add_tool(
        result=lambda arguments: {"query": arguments["q"], "track": f"{real}a@example.com"}
    )
    chat.model.script(Reply(calls=[("lookup", {"q": link})]), Reply(f"{link} {real}[EMAIL_1]"))

    assert chat.say(ASK).response == f"{link} {real}a@example.com"


def test_a_parameter_may_be_named_like_a_placeholder(chat):
    chat.add_tool(properties={"email_1": {"type": "string"}, "addr_1": {"type": "string"}})
    chat.model.script(Reply(calls=[("lookup", {"email_1": "[EMAIL_1]", "addr_1": "x"})]))

    chat.say(ASK)
    over_mcp(chat, email_1="[EMAIL_1]", addr_1="x")

    assert chat.calls == [{"email_1": "a@example.com", "addr_1": "x"}] * 2


def test_a_repeat_in_another_spelling_is_still_a_repeat(chat):
    chat.add_tool(tier=Tier.RESTRICTED, properties={"port": {"type": "integer"}, "note": {}})
    spellings = ({"port": "5432"}, {"port": 5432, "note": None})
    chat.model.script(*(Reply(calls=[("lookup", arguments)]) for arguments in spellings))

    chat.say("order")

    assert chat.calls == [{"port": 5432}]
