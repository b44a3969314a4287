"""A small model's slips are repaired, fed back or retried, and never shown."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.asking.repair import calls_in_text
from core.tools.declaration import Tier
from tests.fakes.model_server import Reply

CALL = '{"name": "lookup", "arguments": {"q": "[EMAIL_1]"}}'


def shown_at_any_time(chat):
    return "".join(frame.get("delta", "") for frame in chat.frames)


@pytest.mark.parametrize(
    "slip",
    [
        Reply(CALL),
        Reply(f"<tool_call>[{CALL}]</tool_call>"),
        Reply(f"```json\n{CALL}\n```"),
        Reply(f"[TOOL_CALLS][{CALL}]", chunk=1),
        Reply('<function=lookup>{"q": "[EMAIL_1]"}</function>'),
        Reply('Action: lookup\nAction Input: {"q": "[EMAIL_1]"}'),
        Reply("{'tool': 'lookup', 'parameters': {'q': '[EMAIL_1]',}}"),
        Reply(calls=[("lookup", "{q: '[EMAIL_1]',}")]),
        Reply(calls=[("lookup", json.dumps('{"q": "[EMAIL_1]"}'))]),
        Reply(calls=[("functions.Look-Up", {"q": "[EMAIL_1]"})]),
    ],
)
def test_a_call_with_one_reading_is_run(chat, slip):
    chat.add_tool()
    chat.model.script(slip, Reply("Found."))

    chat.say("order of a@example.com")

    assert (chat.calls, shown_at_any_time(chat)) == ([{"q": "a@example.com"}], "Found.")


@pytest.mark.parametrize(
    "slip",
    [
        Reply('<tool_call>{"name": "lookup", "arguments": {"q": "10'),
        Reply(calls=[("lookup", '{"q": "10')]),
        Reply('<tool_call>{"name": "erase_all", "arguments": {}}</tool_call>'),
        Reply(""),
    ],
)
def test_a_call_without_one_is_not_guessed_at(chat, slip):
    chat.add_tool()
    chat.model.script(slip, Reply("Sorry."))

    chat.say("order")

    assert (chat.calls, shown_at_any_time(chat)) == ([], "Sorry.")


def test_a_call_copied_from_an_earlier_turn_is_not_shown_either(chat):
    chat.add_tool()
    chat.model.script(Reply(CALL), Reply("Found. "), Reply(CALL), Reply("Welcome."))
    chat.say("order of a@example.com")

    chat.say("thanks")

    assert (len(chat.calls), shown_at_any_time(chat)) == (1, "Found. Welcome.")


def test_an_answer_that_holds_json_is_still_an_answer(chat):
    chat.add_tool()
    chat.model.script(Reply('Here: ```\n{"name": "[EMAIL_1]"}\n``` ok'))

    assert (
        chat.say("order of a@example.com").response
        == 'Here: ```\n{"name": "a@example.com"}\n``` ok'
    )


pieces = st.sampled_from(
    ['{"name":', '"lookup"', '"arguments":', *"{}[],'\" 1", "<tool_call>", "NaN"]
)


@given(st.lists(pieces, max_size=12).map("".join))
def test_no_text_breaks_the_reader(text):
    assert all(isinstance(call.arguments, str) for call in calls_in_text(text, {"lookup"}))
    assert calls_in_text(text.replace("{", ""), {"lookup"}) == ()


@pytest.mark.parametrize(
    ("arguments", "runs"),
    [
        ({"to": "made.up@example.com"}, False),
        ({"to": "192.168.1.1"}, False),
        ({"note": "call +1 202 555 0143"}, False),
        ({"account": 12345678}, False),
        ({"to": "[EMAIL_1]", "amount": 12345678, "note": "2026-01-31T10:00:00+01:00"}, True),
        ({"account": "4471 902"}, True),
    ],
)
def test_an_invented_address_reaches_no_tool_that_changes_something(chat, arguments, runs):
    chat.add_tool(
        tier=Tier.RESTRICTED, properties={k: {} for k in ("to", "note", "account", "amount")}
    )
    chat.add_tool("again", tier=Tier.RESTRICTED, properties={k: {} for k in arguments})
    chat.model.script(Reply(calls=[("lookup", arguments)]), Reply(calls=[("again", arguments)]))

    chat.say("order 4471902 for a@example.com")

    assert len(chat.calls) == 2 * runs


def test_in_schema_mode_the_known_placeholders_are_the_choices(chat):
    chat.options["tool_mode"] = "schema"
    chat.add_tool(
        properties={name: {"type": "string"} for name in ("email", "email_subject", "phone")}
    )
    chat.model.script(Reply('{"tool": "answer", "arguments": {}}'))

    chat.say("order of a@example.com or b@example.com")

    step = chat.model.requests[0]["response_format"]["json_schema"]["schema"]["anyOf"][0]
    choices = {k: v.get("enum") for k, v in step["properties"]["arguments"]["properties"].items()}
    assert choices == {"email": ["[EMAIL_1]", "[EMAIL_2]"], "email_subject": None, "phone": None}
