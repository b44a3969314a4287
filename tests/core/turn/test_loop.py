import itertools
import json
import threading

import pytest

from core.errors import DetectionFailed
from core.identity import Role
from core.tools.declaration import Reach, Tier, ToolError
from tests.fakes.model_server import Reply, count_tokens


def call(arguments, name="lookup"):
    return Reply(calls=[(name, arguments)])


def test_small_talk_gets_a_small_prompt(chat):
    chat.add_tool()

    chat.say("hi")

    assert len(chat.model.requests) == 1
    assert "tools" not in chat.model.requests[0]
    assert count_tokens(chat.model.requests[0]) < 100


def test_arguments_are_restored_at_any_depth_and_stay_out_of_later_turns(chat):
    chat.add_tool(properties={"pay": {"type": "object"}})
    chat.model.script(call({"pay": {"with": ["[CARD_1]", "for EMAIL_1"]}}))

    chat.say("order with 4111 1111 1111 1111 for a@example.com")
    chat.say("thanks")

    assert chat.calls == [{"pay": {"with": ["4111 1111 1111 1111", "for a@example.com"]}}]
    assert "4111" not in chat.sent
    roles = [message["role"] for message in chat.last_messages]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "user"]


@pytest.mark.parametrize("error", [ToolError("no", "b@example.com"), KeyError("b@example.com")])
def test_a_tools_error_is_masked(chat, error):
    def fail(arguments):
        raise error

    chat.add_tool(result=fail)
    chat.model.script(call({}))

    chat.say("order")

    assert "[EMAIL_1]" in chat.last_messages[-1]["content"]
    assert "b@" not in chat.sent + json.dumps(chat.frames)


def test_a_number_as_text_is_coerced_and_a_misspelt_name_fed_back(chat):
    chat.add_tool(properties={"port": {"type": "integer"}, "note": {"type": "string"}})
    chat.model.script(call({"port": "5432", "note": None}), call({"prt": 1}))

    chat.say("order")

    assert chat.calls == [{"port": 5432}]
    assert "prt" in chat.last_messages[-1]["content"]


@pytest.mark.parametrize(
    ("proposal", "told"),
    [
        (call({"q": "[EMAIL_2]"}), "stands for nothing"),
        (call({"q": ["[EMAIL_1]"]}), "must have type"),
        (call({"[EMAIL_1]": 1}), "[EMAIL_1]"),
        (call('{"q": '), "valid JSON"),
        (call({}, "no such/tool"), "No such tool"),
        (call({}, "blocked"), "No such tool"),
        (call({}, "for_operators"), "No such tool"),
        (call({}, "not_offered"), "No such tool"),
    ],
)
def test_a_bad_call_is_fed_back_and_runs_nothing(chat, proposal, told):
    chat.add_tool()
    chat.add_tool("blocked", tier=Tier.BLOCKED)
    chat.add_tool("for_operators", role=Role.OPERATOR)
    chat.add_tool("not_offered", description="Tunes the piano.")
    chat.model.script(proposal)

    run = chat.say("order of a@example.com")

    assert (run.error, chat.calls) == (None, [])
    assert [tool["function"]["name"] for tool in chat.model.requests[0]["tools"]] == ["lookup"]
    assert told in chat.last_messages[-1]["content"]
    assert "a@example" not in chat.sent


def test_an_external_tool_runs_when_nothing_personal_would_leave(chat):
    chat.add_tool(reach=Reach.EXTERNAL)
    chat.model.script(call({"q": "shoes"}))

    chat.say("order of a@example.com")

    assert chat.calls == [{"q": "shoes"}]


def test_the_same_call_again_and_again_runs_once(chat):
    chat.add_tool()
    spellings = itertools.cycle(["[EMAIL_1]", "EMAIL_1"])
    chat.model.respond = lambda body: (
        call({"q": next(spellings)}) if "tools" in body else Reply("Ok")
    )

    assert chat.say("order of a@example.com").response == "Ok"
    assert len(chat.calls) == 1


def test_at_the_cap_the_model_answers_from_what_it_has(chat):
    chat.add_tool()
    chat.options["max_iterations"] = 2
    numbers = itertools.count()
    chat.model.respond = lambda body: call({"q": next(numbers)}) if "tools" in body else Reply("Ok")

    assert chat.say("order").response == "Ok"
    assert chat.calls == [{"q": "0"}, {"q": "1"}]
    assert [m["content"] for m in chat.last_messages if m["role"] == "user"] == ["order"]


def test_a_model_that_only_ever_calls_ends_as_a_failure(chat):
    chat.add_tool()
    chat.model.respond = lambda body: call({})

    assert chat.say("order").error.code == "model_unusable_reply"
    assert len(chat.calls) == 1


def test_a_tool_that_hangs_is_given_up(chat):
    chat.add_tool(result=lambda arguments: threading.Event().wait(5), timeout=0.01)
    chat.model.script(call({}))

    assert chat.say("order").error is None
    assert "No answer within" in chat.last_messages[-1]["content"]


def test_a_restricted_call_is_saved_before_and_after_and_never_repeated(chat):
    chat.add_tool(tier=Tier.RESTRICTED)
    chat.model.script(call({"q": "x"}))
    assert "restricted" in chat.say("order").notices[0]
    before, after = chat.saved

    assert "unknown" in chat.say("order", progress=before).notices[0]
    assert chat.say("order", progress=after).error is None
    assert chat.last_messages[-1]["content"] == '"found"'
    assert len(chat.calls) == 1


def test_a_failed_save_stops_the_turn_before_the_call(chat):
    def refuse(progress, vault):
        raise PermissionError

    chat.save = refuse
    chat.add_tool(tier=Tier.RESTRICTED)
    chat.model.script(call({}))

    with pytest.raises(PermissionError):
        chat.say("order")
    assert chat.calls == []


@pytest.mark.parametrize(("breaks_on", "requests"), [("order", 0), ("found", 1)])
def test_a_broken_detector_fails_the_turn(chat, monkeypatch, breaks_on, requests):
    def find(text):
        if breaks_on in text:
            raise DetectionFailed("Broken.")
        return []

    monkeypatch.setattr(chat.detector, "find", find)
    chat.add_tool()
    chat.model.script(call({}))

    assert chat.say("order").error.code == "masking_failed"
    assert len(chat.model.requests) == requests


def test_schema_mode_takes_two_calls_for_one_tool(chat):
    chat.options["tool_mode"] = "schema"
    chat.add_tool(properties={"q": {"type": "string", "pattern": "@"}})
    chat.model.script(
        Reply('{"tool":"lookup","arguments":{"q":"EMAIL_1"}}'), Reply("For [EMAIL_1].")
    )

    run = chat.say("order of a@example.com")

    assert (run.response, chat.calls) == ("For a@example.com.", [{"q": "a@example.com"}])
    choice, answer = chat.model.requests
    assert "pattern" not in json.dumps(choice["response_format"])
    assert not answer.keys() & {"tools", "response_format"}
    assert "".join(frame.get("delta", "") for frame in chat.frames) == run.response


def test_in_schema_mode_a_tool_can_be_declined_and_garbage_is_retried(chat):
    chat.options["tool_mode"] = "schema"
    chat.add_tool()
    chat.model.script(Reply("{oops"), Reply('{"tool":"answer","arguments":{}}'), Reply("Which?"))

    assert (chat.say("order").response, chat.calls) == ("Which?", [])


def test_reasoning_is_withdrawn(chat):
    chat.model.script(Reply("hmm so </think>Answer"))

    assert chat.say("hi").response == "Answer"


def test_an_answer_at_the_length_limit_is_marked_and_a_loop_is_a_failure(chat):
    chat.model.script(Reply("It begins", finish="length"))
    assert chat.say("hi").metadata.truncated

    chat.model.respond = lambda body: Reply("and so on " * 200, finish="length", chunk=500)
    assert chat.say("hi").error.code == "model_unusable_reply"


def test_the_senders_name_is_known_from_the_start(chat):
    chat.say("zqx here", sender_name="Zqx Ovren")

    assert chat.last_messages[-1]["content"] == "[PER_1] here"


def test_a_public_figure_stays_askable(chat):
    chat.say("Who was Dr. Marie Curie?")
    assert "Marie Curie → `[PER_1]`" in chat.say("/masked").response

    chat.say("/public Marie Curie")
    chat.say("Who was Dr. Marie Curie?")

    assert chat.last_messages[-1]["content"] == "Who was Dr. Marie Curie?"


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("/etc/hosts", "echo"),
        ("/tmp is full", "echo"),
        ("/nope", "There is no command"),
        ("/forget my last message", "/forget erases all"),
    ],
)
def test_what_only_looks_like_a_command(chat, text, start):
    assert chat.say(text).response.startswith(start)


def test_an_export_does_not_go_to_a_group(chat):
    assert chat.say("/export", in_group=True).attachments == []
