"""What Anthropic's protocol needs beyond the others."""

from collections.abc import Iterator

import httpx2
import pytest

from core import errors
from core.asking.prompts import Prompt, schema_request
from core.jsontypes import JsonObject
from core.model import Message, Model, ModelRequest, ToolCall, ToolSpec
from core.privacy.spans import Masked
from tests.adapters.models.calls import answer, ask, opened
from tests.fakes.anthropic_wire import event
from tests.fakes.model_server import FakeModelServer, Reply

TOOLS = (ToolSpec("track", "Find a parcel.", {"type": "object", "properties": {}}),)
HI = Message("user", Masked("hi"))


@pytest.fixture
def server() -> Iterator[FakeModelServer]:
    with FakeModelServer() as server:
        yield server


def claude(server: FakeModelServer, **settings: object) -> Model:
    return opened(base_url=f"{server.url}/v1/messages", **settings).model


def exchange(*calls: ToolCall) -> tuple[Message, ...]:
    results = (Message("tool", Masked("ok"), call_id=c.id, tool_name=c.name) for c in calls)
    return (Message("assistant", Masked(""), calls), *results)


def thoughtful_exchange(model: Model, server: FakeModelServer) -> tuple[Message, ...]:
    server.script(Reply(reasoning="Let me see", calls=[("track", {}), ("track", {"n": 2})]))
    events = ask(model, tools=TOOLS)
    assert "Let" not in repr(events)
    return exchange(*(event for event in events if isinstance(event, ToolCall)))


def test_the_model_is_the_only_one_or_must_be_named(server: FakeModelServer) -> None:
    assert claude(server).profile().name == "fake-model"
    server.models.append("other")
    with pytest.raises(errors.SetupError, match="LLM_MODEL"):
        claude(server)


def test_the_sdks_variables_are_not_sent(
    server: FakeModelServer, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("ANTHROPIC_API_KEY", "secret")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "secret")
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "x-api-key: secret")
    ask(claude(server))

    assert "secret" not in str(server.request_headers)


@pytest.mark.parametrize("tools", [TOOLS, ()])
def test_any_history_is_made_valid(server: FakeModelServer, tools: tuple[ToolSpec, ...]) -> None:
    foreign = exchange(ToolCall("track:0", "track", Masked("{}")))
    system, blank = Message("system", Masked("Be brief")), Message("assistant", Masked(" "))
    messages = (system, Message("user", Masked("")), *foreign, blank, HI, *foreign)

    list(claude(server).stream(ModelRequest(messages, 50, tools)))

    assert server.violations == []
    assert server.requests[0]["system"] == "Be brief"
    assert server.requests[0].get("tool_choice") == (None if tools else {"type": "none"})


def test_thinking_goes_back_or_is_switched_off(server: FakeModelServer) -> None:
    model = claude(server, reasoning_effort="high")
    steps = thoughtful_exchange(model, server)
    restarted = claude(server, reasoning_effort="high")
    masked_again = Message("user", Masked("[PERSON_1]"))

    for worker, question in ((model, HI), (model, masked_again), (restarted, HI)):
        list(worker.stream(ModelRequest((question, *steps), 50, TOOLS)))

    sent = [(body["thinking"]["type"], "Let me see" in str(body)) for body in server.requests[1:]]
    assert sent == [("adaptive", True), ("disabled", False), ("adaptive", True)]
    assert server.violations == []


def test_a_model_that_always_thinks_resumes_without_its_thoughts(server: FakeModelServer) -> None:
    always = {"thinking": {"types": {"disabled": {"supported": False}}}}
    entry = {"id": "m-1", "max_input_tokens": 200_000, "capabilities": always}
    server.pages["/v1/models/m"] = Reply(body=entry)
    steps = thoughtful_exchange(claude(server, model="m"), server)
    steps = tuple(message.without_reasoning() for message in steps)
    resumed = claude(server, model="m")

    list(resumed.stream(ModelRequest((HI, *steps), 50, TOOLS)))

    assert resumed.profile().window == 200_000
    assert "thinking" not in server.requests[-1] and server.violations == []


def test_refused_thinking_and_effort_are_corrected(server: FakeModelServer) -> None:
    model = claude(server, reasoning_effort="low")
    steps = thoughtful_exchange(model, server)
    server.script(Reply("Invalid signature in thinking block", status=400))
    list(model.stream(ModelRequest((HI, *steps), 50, TOOLS)))
    assert server.requests[-1]["thinking"] == {"type": "disabled"}

    server.script(Reply("no adaptive thinking", status=400), Reply("no effort", status=400))
    assert answer(model) == "echo: hi"
    assert not server.requests[-1].keys() & {"thinking", "output_config"}


def test_a_schema_is_cut_down_to_what_is_taken(server: FakeModelServer) -> None:
    properties = {"n": {"type": "integer", "minimum": 1}, "any": {}, "pair": {"enum": [[1, 2]]}}
    tool = ToolSpec("track", "Find.", {"type": "object", "properties": properties})

    list(claude(server).stream(schema_request(Prompt(Masked("S"), (HI,), tools=(tool,)), 50)))

    assert len(server.requests[0]["output_config"]["format"]["schema"]["anyOf"]) == 2


def failing(kind: str) -> Reply:
    return Reply(body=event("ping") + event("error", error={"type": kind, "message": "secret"}))


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (failing("overloaded_error"), errors.ModelUnavailable),
        (failing("billing_error"), errors.ModelRejected),
        (Reply("secret", finish="refusal"), errors.ModelRejected),
        (Reply("secret", finish="pause_turn"), errors.ModelUnavailable),
        (Reply("secret", finish="model_context_window_exceeded"), errors.ContextOverflow),
        (Reply("secret", finish="schema_enforcement_failed"), errors.ModelBabbled),
        (Reply(calls=[("track", "")], finish="max_tokens"), errors.ModelBabbled),
    ],
)
def test_a_bad_ending_is_classed(
    server: FakeModelServer, reply: Reply, expected: type[Exception]
) -> None:
    server.script(reply)

    with pytest.raises(expected) as caught:
        ask(claude(server))
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("status", [429, 529])
def test_retry_after_is_passed_on(server: FakeModelServer, status: int) -> None:
    server.script(Reply(status=status, headers={"Retry-After": "7"}))

    with pytest.raises(errors.ModelUnavailable) as caught:
        ask(claude(server))
    assert (caught.value.retry_after, len(server.requests)) == (7, 1)


@pytest.mark.parametrize(
    "fault",
    [
        {"temperature": 0.2},
        {"max_tokens": None},
        {"messages": [{"role": "system", "content": "hi"}]},
        {"messages": [{"role": "user", "content": " "}]},
        {"output_config": {"effort": "minimal"}},
    ],
)
def test_the_fake_is_strict(server: FakeModelServer, fault: JsonObject) -> None:
    body = {"model": "m", "max_tokens": 5, "messages": [{"role": "user", "content": "hi"}]}
    with httpx2.Client(headers={"anthropic-version": "2026-10-21"}, trust_env=False) as client:
        replies = [client.post(f"{server.url}/v1/messages", json=b) for b in (body, body | fault)]

    assert [reply.status_code for reply in replies] == [200, 400]
