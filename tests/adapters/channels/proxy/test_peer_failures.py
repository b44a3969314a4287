"""Thirteen ways in which other masking proxies have failed. test_streams.py has 4 and 5."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import DetectionFailed
from core.privacy.edits import edited
from core.privacy.masker import Masker
from core.privacy.replay import Text, mask_history
from core.privacy.vault import ESCAPED, Vault
from core.privacy.verbatim import JsonRestorer, Values
from tests.fakes.model_wire import Reply

ANN, BOB, CARD = "ann@example.com", "bob@example.org", 4111111111111111
# The rules miss this name by itself, and find it after a title.
MISSED, FOUND = "zorblat called again", "Dr. Zorblat is here."


def user(content):
    return {"role": "user", "content": content}


def call(arguments, result):
    function = {"name": "pay", "arguments": arguments}
    calls = [{"id": "call_1", "type": "function", "function": function}]
    return [
        {"role": "assistant", "content": None, "tool_calls": calls},
        {"role": "tool", "tool_call_id": "call_1", "content": result},
    ]


def arguments_of(message):
    return message["tool_calls"][0]["function"]["arguments"]


async def test_1_calls_and_results_in_the_history_are_masked_again(rig):
    written = f'{{"to":  "{ANN}", "card": {CARD}, "sum": 1.10, "note": "caf\\u00e9\\n{BOB}"}}'

    await rig.chat("Pay", *call(written, f"Paid by {BOB}"))

    _, calling, result = rig.sent["messages"]
    assert arguments_of(calling) == (
        '{"to":  "[EMAIL_1]", "card": "[CARD_1]", "sum": 1.10, "note": "caf\\u00e9\\n[EMAIL_2]"}'
    )
    assert result == {"role": "tool", "tool_call_id": "call_1", "content": "Paid by [EMAIL_2]"}


async def test_1_a_value_that_was_restored_inside_a_word_is_masked_again(rig):
    rig.script(Reply("It is x[SECRET_1]y"))
    answer = await rig.chat(question := "password: hunter22x")

    await rig.chat(question, answer, "Thanks")

    assert answer["content"] == "It is xhunter22xy"
    assert "hunter" not in rig.provider.saw


async def test_2_what_is_put_into_arguments_is_escaped_and_the_rest_stays_as_written(rig):
    secret = 'pa"ss\\word9'
    rig.script(Reply(calls=[("pay", '{ "key": "[SECRET_1]", "card": "[CARD_1]", "sum": 1.10}')]))

    answer = await rig.chat("Again", *call(json.dumps({"password": secret, "card": CARD}), "ok"))

    assert arguments_of(answer) == f'{{ "key": {json.dumps(secret)}, "card": {CARD}, "sum": 1.10}}'


async def test_2_numbers_in_an_object_of_arguments_are_not_rewritten(rig):
    given = '{"to":"[EMAIL_1]","sum":1.10,"id":0.1234567890123456789012}'
    rig.script(Reply(body=f'{{"content":[{{"type":"tool_use","input":{given}}}]}}'))

    response = await rig.post("messages", "claude", messages=[user(ANN)])

    assert given.replace("[EMAIL_1]", ANN) in response.text


async def test_3_numbers_hold_across_messages_and_requests(rig):
    rig.script(Reply(), Reply("[EMAIL_2] and not [EMAIL_1]"))
    await rig.chat(ANN, BOB, user="cy")
    first = rig.sent

    answer = await rig.chat(f"{BOB} or {ANN}?", user="cy")

    assert first["messages"] == [user("[EMAIL_1]"), user("[EMAIL_2]")]
    assert rig.sent["messages"] == [user("[EMAIL_2] or [EMAIL_1]?")]
    assert answer["content"] == f"{BOB} and not {ANN}"


async def test_6_signed_thinking_and_all_before_it_stay_as_they_were(rig):
    rig.script(Reply("Yes, [EMAIL_1].", reasoning="It is [EMAIL_1], says Ann Lee."))
    opening = {"system": f"You help {ANN}.", "messages": [user(MISSED)]}
    blocks = (await rig.post("messages", "claude", **opening)).json()["content"]
    first = rig.sent

    history = [user(MISSED), {"role": "assistant", "content": blocks}, user(FOUND)]
    await rig.post("messages", "claude", **opening | {"messages": history})

    assert blocks[0]["thinking"] == "It is [EMAIL_1], says Ann Lee."
    assert rig.sent["system"] == first["system"] == "You help [EMAIL_1]."
    assert rig.sent["messages"] == [
        *first["messages"],
        {"role": "assistant", "content": [blocks[0], {"type": "text", "text": "Yes, [EMAIL_1]."}]},
        user("Dr. [PER_1] is here."),
    ]


def unknown_parts(email):
    return {
        "messages": {
            "system": [{"type": "text", "text": email}],
            "stop_sequences": [email],
            "tools": [{"name": "t", "description": email, "input_schema": {"enum": [email]}}],
            "messages": [
                user(
                    [
                        {"type": "mcp_tool_use", "id": "m_1", "name": "t", "input": {"id": email}},
                        {"type": "mcp_tool_result", "content": [{"type": "text", "text": email}]},
                        {"type": "code_result", "content": {"stdout": email, "code": 0}},
                        {"type": "document", "source": {"type": "text", "data": email}},
                        {"type": "search_result", "source": email, "title": email},
                        {"type": "new", "id": email, "status": email, "deep": [{email: email}]},
                    ]
                )
            ],
        },
        "responses": {
            "instructions": email,
            "prompt": {"id": "pmpt_1", "variables": {"name": email}},
            "metadata": {"id": email},
            "tools": [{"type": "web_search", "user_location": {"city": email}}],
            "input": [
                {"type": "shell_call", "call_id": "c", "action": {"commands": [f"mail {email}"]}},
                {"type": "shell_call_output", "output": [{"stdout": email}]},
                {"type": "apply_patch_call", "operation": {"diff": f"+{{}} {email}"}},
                {"type": "custom_tool_call", "name": "patch", "input": email},
                {"type": "file_search_call", "queries": [email], "results": [{"text": email}]},
                {"type": "code_interpreter_call", "code": email},
            ],
        },
        "chat/completions": {
            "prediction": {"type": "content", "content": email},
            "stop": [email],
            "messages": [
                {"role": "user", "name": email, "content": [{"type": "text", "text": email}]},
                {"role": "assistant", "refusal": email, "function_call": {"arguments": email}},
                {"role": "assistant", "tool_calls": [{"custom": {"name": "t", "input": email}}]},
                {"role": "tool", "content": {"id": email}},
            ],
        },
    }


@pytest.mark.parametrize("route", unknown_parts(""))
async def test_7_every_string_is_masked_that_is_not_known_to_be_opaque(rig, route):
    await rig.post(route, **unknown_parts(ANN)[route])

    assert rig.sent == {"model": "fake"} | unknown_parts("[EMAIL_1]")[route]


async def test_7_a_tools_own_result_is_data_whatever_its_fields_are_called(rig):
    def result(email, ip):
        return {"type": "customer", "id": ip, "usage": email, "reasoning": email, email: "x"}

    real, masked = result(ANN, "203.0.113.7"), result("[EMAIL_1]", "[IP_1]")

    await rig.chat({"role": "tool", "content": real})
    assert rig.sent["messages"][0]["content"] == masked
    await rig.post("responses", input=[{"type": "function_call_output", "output": [real]}])
    assert rig.sent["input"][0]["output"] == [masked]


@pytest.mark.parametrize(
    ("name", "sent"),
    [("Ann_Lee", "[ID_1]"), ("zorblat_user", "[ID_1]"), ("example_user", "example_user")],
)
async def test_7_a_speakers_name_is_masked_unless_it_is_of_everyday_words(rig, name, sent):
    await rig.chat(user(f"Greet {name}, our new user") | {"name": name})

    assert rig.sent["messages"] == [user(f"Greet {sent}, our new user") | {"name": sent}]


async def test_7_a_number_in_an_unknown_block_is_masked(rig):
    await rig.chat(user([{"type": "new", "card": CARD, "count": 3}]), seed=CARD)

    assert rig.sent["messages"] == [user([{"type": "new", "card": "[CARD_1]", "count": 3}])]
    assert rig.sent["seed"] == CARD


async def test_8_nothing_is_sent_if_masking_fails(rig):
    rig.detector.failure = DetectionFailed("It broke, so nothing was sent.")

    response = await rig.post("messages", "claude", messages=[user(ANN)])

    assert (response.status_code, rig.provider.received) == (502, [])
    assert response.json()["type"] == "error"
    assert response.json()["error"]["code"] == "masking_failed"


async def test_9_the_body_is_passed_on_as_it_was_written(rig):
    body = (
        '{"zeta":1.0,"model":"m@1","messages":[{"role":"system","content":[{"type":"text",'
        '"text":"Mail %s","cache_control":{"type":"ephemeral","ttl":"1h"}}]}],"top_p":0.10,'
        '"novelty":{"b":[1e3,null,true],"a":"é"}}'
    )

    await rig.http.post("/proxy/claude/v1/messages", content=body % ANN)

    assert rig.provider.received[0].text == body % "[EMAIL_1]"


def strict(**rules):
    properties = {"to": {"type": "string", "description": "Whom to mail", **rules}}
    schema = {"type": "object", "properties": properties}
    return {"type": "json_schema", "json_schema": {"name": "r", "strict": True, "schema": schema}}


async def test_10_a_strict_schema_lets_a_placeholder_through(rig):
    rig.script(Reply('{"to": "[EMAIL_1]"}'))

    answer = await rig.chat(ANN, response_format=strict(pattern="@", minLength=12))

    assert rig.sent["response_format"] == strict(
        description="Whom to mail (pattern: @, minLength: 12)"
    )
    assert json.loads(answer["content"]) == {"to": ANN}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("route", ["chat/completions", "responses", "messages"])
@pytest.mark.parametrize(("pattern", "fits"), [("@", True), ("^[0-9]+$", False)])
async def test_10_the_clients_own_schema_is_checked_after_restoring(
    rig, route, stream, pattern, fits
):
    schema = strict(pattern=pattern)["json_schema"]["schema"]
    tool = {"name": "mail", "strict": True}
    asked = {
        "chat/completions": {"tools": [{"function": tool | {"parameters": schema}}]},
        "responses": {"tools": [tool | {"parameters": schema}]},
        "messages": {"tools": [tool | {"input_schema": schema}]},
    }[route] | {"input" if route == "responses" else "messages": [user(ANN)]}
    rig.script(Reply(calls=[("mail", {"to": "[EMAIL_1]"})]))

    response = await rig.post(route, stream=stream, **asked)

    assert ("invalid_output" not in response.text) == fits
    assert response.status_code == (200 if stream or fits else 502)


async def test_11_only_new_text_is_detected(rig):
    await rig.chat(f"I am {ANN}", *call("{}", "A long file"))
    rig.detector.read.clear()

    await rig.chat(f"I am {ANN}", *call("{}", "A long file"), f"And {BOB}?")

    assert rig.detector.read == [f"And {BOB}?"]


CODE = f"""\
seen = row[id_1] != ID_1
from os import environ, path, getcwd, listdir, remove, rename, stat, walk
\tTOKEN = os.environ["API_TOKEN"]  # Ask Dr. Zorblat\r
if password == expected:
    url = "https://api.example.com/users/{ANN}?ip=203.0.113.7"
    open("/home/zorblat/src/main.py", "w").write("[EMAIL_1]\\n")
password = "s3cr3t\\"quoted"
"""
JSON_FILE = json.dumps({"full_name": "Zoë O'Neill", "password": 'a"b\nc9xyz', "card": CARD})


@pytest.mark.parametrize("file", [CODE, JSON_FILE], ids=["code", "json"])
async def test_12_a_file_that_is_read_and_written_keeps_its_bytes(rig, file):
    rig.provider.respond = lambda request: Reply(
        calls=[("write", {"text": request.json["messages"][-1]["content"]})]
    )

    answer = await rig.chat("Copy it", *call("{}", file))

    assert json.loads(arguments_of(answer))["text"] == file
    assert not any(value in rig.provider.saw for value in (ANN, "orblat", "Neill", "c9xyz"))


async def test_12_code_stays_readable(rig):
    await rig.chat(CODE)

    masked = rig.sent["messages"][0]["content"]
    assert masked.count("\n") == CODE.count("\n")
    for code in ('os.environ["API_TOKEN"]', "password == expected", "row[id_1]", "/src/main.py"):
        assert code in masked


async def test_12_new_code_and_new_links_get_values_only_for_placeholders(rig):
    rig.script(Reply(calls=[("write", {"text": "email_1 = get('https://x.io/?to=[EMAIL_1]')"})]))

    answer = await rig.chat(ANN)

    assert json.loads(arguments_of(answer))["text"] == f"email_1 = get('https://x.io/?to={ANN}')"


@pytest.mark.parametrize("stream", [False, True])
async def test_12_a_placeholder_that_stands_for_nothing_reaches_no_tool(rig, stream):
    rig.script(Reply(calls=[("write", {"text": "Dear [PER_7],"})]))

    response = await rig.post("chat/completions", messages=[user(ANN)], stream=stream)

    *before, last = response.text.strip().split("\n\n")
    assert "invalid_output" in last
    assert not any("PER" in event or 'finish_reason":"' in event for event in before)


def copied(text, detector, style):
    """The text after a model has read it masked, and written it into a call."""
    masker = Masker(detector, vault := Vault(style=style, for_code=True))
    (masking,) = mask_history([Text(text, is_data=False)], masker, b"key")
    restorer = JsonRestorer(Values(vault, vault.notes(ESCAPED)), pytest.fail)
    written = json.dumps([edited(text, masking.edits)])
    return json.loads(restorer.feed(written) + restorer.close())[0]


PIECES = [ANN, "Dr. Zoë Lee", str(CARD), "[EMAIL_1]", "PER_1", "per_1", "Id_a1b2c3d4", "password="]
mixed = st.lists(st.sampled_from([*PIECES, *'[]\\"_ \nx1']), max_size=8).map("".join)


@settings(max_examples=200)
@given(mixed, st.booleans(), st.sampled_from(["numbered", "hashed"]))
def test_12_any_text_survives(rules, text, as_json, style):
    text = json.dumps({"name": text, "more": [text]}) if as_json else text

    assert copied(text, rules, style) == text


def test_12_real_source_files_survive(rules):
    for path in sorted(Path(__file__).parent.glob("*.py"))[:5]:
        assert copied(text := path.read_text(encoding="utf-8"), rules, "numbered") == text


async def test_13_each_request_begins_with_the_one_before(rig):
    history = []
    for said in (MISSED, f"Mail {ANN}", FOUND, f"and {MISSED}"):
        history += [said, await rig.chat(*history, said)]

    sent = [request.text.removesuffix("]}") for request in rig.provider.received]
    assert all(later.startswith(earlier) for earlier, later in pairwise(sent))
    assert MISSED in sent[0]
    assert rig.sent["messages"][-1] == user("and [PER_2] called again")
