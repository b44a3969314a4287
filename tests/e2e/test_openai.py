"""The agent behind OpenAI's protocol, through the official SDK."""

import json
import threading
from typing import Literal

import openai
import pytest
from pydantic import BaseModel

from adapters.channels.api.completion_reply import WITHDRAWN
from tests.e2e.deployment import API_KEY, N8N_TOKEN
from tests.fakes.model_server import Reply, echo

PARCEL = "Where is the parcel of mara@example.dk?"
LOOK_UP = [("parcel_status", {"email": "[EMAIL_1]"})]
# Under a caller's instructions, the model's words are streamed until it has called a tool.
BRIEF = {"role": "system", "content": "Be brief."}


@pytest.fixture
def client(running):
    http = openai.DefaultHttpxClient(trust_env=False)
    with openai.OpenAI(base_url=f"{running.url}/v1", api_key=API_KEY, http_client=http) as opened:
        yield opened


def complete(client, *messages, model="sordino", **options):
    listed = [{"role": "user", "content": m} if isinstance(m, str) else m for m in messages]
    return client.chat.completions.create(model=model, messages=listed, **options)


def pieces(chunks):
    return [text for c in chunks for choice in c.choices if (text := choice.delta.content)]


@pytest.mark.parametrize("key", [API_KEY, N8N_TOKEN])
def test_the_agent_is_a_model(client, key):
    client = client.with_options(api_key=key)

    completion = complete(client, "hi", temperature=0.2, seed=1, extra_body={"chat_id": "a"})

    listed = [model.id for model in client.models.list()]
    assert listed[:2] == ["sordino", "sordino/general"]
    assert [client.models.retrieve(name).id for name in listed[:2]] == listed[:2]
    (choice,) = completion.choices
    assert (choice.message.content, choice.finish_reason) == ("echo: hi", "stop")
    usage = completion.usage
    assert usage.total_tokens == usage.prompt_tokens + usage.completion_tokens > usage.prompt_tokens


def test_history_is_the_supplied_messages_alone_all_masked_in_a_fresh_vault(running, client, user):
    complete(client, "I am first@example.dk", user=user)
    running.model.script(Reply("You are [EMAIL_1]."))

    completion = complete(
        client,
        {"role": "system", "content": "Sign as bo@example.dk."},
        {"role": "assistant", "content": "Welcome."},
        "I am ann@example.dk",
        {"role": "user", "content": [{"type": "text", "text": "Hello"}]},
        {"role": "assistant", "content": "Call 415-555-0132."},
        "Who am I?",
        user=user,
    )

    system, *talk = (message["content"] for message in running.model.requests[-1]["messages"])
    assert system.endswith("Sign as [EMAIL_2].")
    assert talk[1:] == ["Welcome.", "I am [EMAIL_1]\n\nHello", "Call [PHONE_1].", "Who am I?"]
    assert completion.choices[0].message.content == "You are ann@example.dk."
    assert running.model.violations == []


def test_a_stream_holds_the_answer_and_not_the_words_before_a_call(running, client):
    answer = "The parcel of [EMAIL_1] is on its way."
    running.model.script(Reply("Let me look. ", calls=LOOK_UP), Reply(answer))

    usage = {"include_usage": True}
    chunks = list(complete(client, BRIEF, PARCEL, stream=True, stream_options=usage))

    assert "".join(pieces(chunks)) == answer.replace("[EMAIL_1]", "mara@example.dk")
    assert chunks[0].choices[0].delta.role == "assistant"
    assert chunks[-2].choices[0].finish_reason == "stop"
    assert chunks[-1].usage.completion_tokens > 0
    assert [call.json for call in running.service.received] == [{"email": "mara@example.dk"}]


def test_a_long_answer_is_streamed_although_a_call_might_follow(running, client):
    answer = "The parcel of [EMAIL_1] is on its way. " * 8 + "Bye."
    running.model.script(Reply(answer))

    streamed = pieces(complete(client, BRIEF, PARCEL, stream=True))

    assert running.model.requests[0]["tools"]
    assert "".join(streamed) == answer.replace("[EMAIL_1]", "mara@example.dk")
    assert len(streamed) > 2


def test_streamed_text_that_does_not_last_is_withdrawn_in_words(running, client):
    running.model.script(Reply("It is red and ", cut_off=True), Reply("It is blue."))

    streamed = complete(client, "Why is the sky blue?", stream=True)
    draft, answer = "".join(pieces(streamed)).split(WITHDRAWN)

    assert (draft[:9], answer) == ("It is red", "It is blue.")


def test_a_caller_that_hangs_up_stops_its_run(running, client):
    running.model.script(Reply("word after word " * 100, chunk=2, pause=0.05))

    with complete(client, "Talk", stream=True) as stream:
        run_id = stream.response.headers["X-Run-Id"]

    assert running.finished(run_id)["status"] == "cancelled"


def test_a_response_format_gives_checked_data(running, client):
    class Sender(BaseModel):
        address: str

    class Triage(BaseModel):
        kind: Literal["bill", "bug"]
        sender: Sender

    running.model.respond = lambda body: Reply('{"kind":"bug","sender":{"address":"[EMAIL_1]"}}')
    asked = {"role": "user", "content": "Triage: mara@example.dk"}

    parsed = client.chat.completions.parse(
        model="sordino", messages=[asked], response_format=Triage
    )
    chunks = complete(client, asked, response_format={"type": "json_object"}, stream=True)

    expected = Triage(kind="bug", sender=Sender(address="mara@example.dk"))
    assert parsed.choices[0].message.parsed == expected
    assert json.loads("".join(pieces(chunks))) == expected.model_dump()


def test_a_command_is_only_text(running, client, user):
    running.say("apples", user_id=user)

    assert complete(client, "/forget", user=user).choices[0].message.content == "echo: /forget"

    assert "apples" in running.say("/seen", user_id=user)


def test_an_approval_ends_the_completion_with_its_card(running, client):
    running.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]))

    completion = complete(client, "Refund mara@example.dk")

    assert "approval is needed" in completion.choices[0].message.content
    assert running.service.received == []
    card = completion.sordino["approval"]["id"]
    run = running.http.post(f"/v1/approvals/{card}", json={"decision": "approve"}).json()
    assert (run["run_id"], run["status"]) == (completion.sordino["run_id"], "done")
    assert len(running.service.received) == 1


def test_without_a_key_the_sdk_is_told_not_to_repeat_a_failed_run(running, client):
    running.model.respond = lambda body: Reply("")

    with pytest.raises(openai.InternalServerError) as failure:
        complete(client, "hello")

    assert (failure.value.code, failure.value.type) == ("model_unusable_reply", "server_error")
    assert len(running.model.requests) == 3
    with pytest.raises(openai.APIError, match="empty answer"):
        list(complete(client, "hello", stream=True))


def test_with_a_key_the_sdks_retry_goes_on_with_the_same_run(running, client, user):
    running.model.script(Reply(calls=LOOK_UP), *[Reply("")] * 3, Reply("On its way."))

    completion = complete(client, PARCEL, extra_headers={"Idempotency-Key": user})

    assert completion.choices[0].message.content == "On its way."
    assert len(running.service.received) == 1
    with pytest.raises(openai.ConflictError):
        complete(client.with_options(max_retries=0), "x", extra_headers={"Idempotency-Key": user})


def test_with_a_key_a_call_that_timed_out_finds_its_run(running, client, user):
    release, key = threading.Event(), {"Idempotency-Key": user}
    running.model.respond = lambda body: release.wait(30) and echo(body)

    with pytest.raises(openai.APITimeoutError):
        complete(client.with_options(timeout=0.5, max_retries=1), "slow", extra_headers=key)
    release.set()

    assert complete(client, "slow", extra_headers=key).choices[0].message.content == "echo: slow"
    assert len(running.model.requests) == 1


TOOL = {"type": "function", "function": {"name": "add"}}
IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,"}}
BAD_FORMAT = {"type": "json_schema", "json_schema": {"name": "a", "schema": {"type": "text"}}}


@pytest.mark.parametrize(
    ("message", "options", "code"),
    [
        ("hi", {"tools": [TOOL]}, "tools_not_supported"),
        ({"role": "tool", "content": "3", "tool_call_id": "a"}, {}, "tools_not_supported"),
        ({"role": "user", "content": [IMAGE]}, {}, "unsupported_content"),
        ({"role": "assistant", "content": "hi"}, {}, "invalid_request"),
        ({"role": "system", "content": "hi"}, {}, "invalid_request"),
        (" ", {}, "invalid_request"),
        ("hi", {"response_format": BAD_FORMAT}, "invalid_request"),
        ("hi", {"model": "sordino/nobody"}, "unknown_agent"),
        ("word " * 19_000, {}, "message_too_long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_done_is_refused_in_openais_shape(running, client, message, options, code):
    with pytest.raises(openai.BadRequestError) as refusal:
        complete(client, message, **options)

    assert (refusal.value.code, refusal.value.type) == (code, "invalid_request_error")
    assert running.model.requests == []


def test_a_wrong_key_opens_nothing(client):
    stranger = client.with_options(api_key="wrong")

    for call in (stranger.models.list, lambda: complete(stranger, "hi")):
        with pytest.raises(openai.AuthenticationError):
            call()
