"""What holds for every protocol."""

import json
import threading
import traceback
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from core import errors
from core.jsontypes import JsonObject
from core.model import Finish, Message, Model, ModelRequest, Restart, Text, ToolCall, ToolSpec
from core.privacy.spans import Masked
from tests.adapters.models.calls import answer, ask, opened, request
from tests.fakes.model_server import FakeModelServer, Reply, count_tokens

TOOLS = (ToolSpec("track", "Find a parcel.", {"type": "object", "properties": {}}),)


@pytest.fixture
def server() -> Iterator[FakeModelServer]:
    with FakeModelServer() as server:
        yield server


@pytest.fixture(params=["openai", "ollama", "anthropic"])
def settings(request: pytest.FixtureRequest, server: FakeModelServer) -> JsonObject:
    return {"provider": request.param, "base_url": server.url, "model": "fake-model"}


@pytest.fixture
def model(settings: JsonObject) -> Model:
    return opened(**settings).model


def test_a_reply_streams_and_finishes_with_its_usage(model: Model, server: FakeModelServer) -> None:
    server.script(Reply("Hej\u2028på 你好", finish="length"))

    *pieces, finish = ask(model)

    assert pieces == [Text(Masked(piece)) for piece in ("Hej", "\u2028på", " 你好")]
    assert isinstance(finish, Finish) and finish.truncated
    assert finish.prompt_tokens == count_tokens(server.requests[0])


def test_a_tool_exchange_is_accepted_back(model: Model, server: FakeModelServer) -> None:
    server.script(Reply(calls=[("track", {"who": "[EMAIL_1]"})]))
    call, _ = ask(model, tools=TOOLS)
    assert isinstance(call, ToolCall)
    assert (call.name, json.loads(call.arguments)) == ("track", {"who": "[EMAIL_1]"})

    question = Message("user", Masked("hi"))
    result = Message("tool", Masked("In Aarhus"), call_id=call.id, tool_name=call.name)
    whole = (question, Message("assistant", Masked(""), (call,)), result)
    assert Text(Masked("ech")) in list(model.stream(ModelRequest(whole, 50, TOOLS)))
    with pytest.raises(errors.ModelRejected):
        list(model.stream(ModelRequest((question, result), 50, TOOLS)))


def test_reasoning_is_dropped(model: Model, server: FakeModelServer) -> None:
    server.script(Reply("<think>more</think>Answer", reasoning="Let me see"))

    assert answer(model) == "Answer"


def test_a_template_that_opens_the_tag_is_remembered(model: Model, server: FakeModelServer) -> None:
    server.respond = lambda _: Reply("Let me see.</think>Yes", chunk=1)

    assert Restart() in ask(model)
    assert ask(model)[:-1] == [Text(Masked(letter)) for letter in "Yes"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (Reply("secret", cut_off=True), errors.ModelUnavailable),
        (Reply(body=""), errors.ModelUnavailable),
        (Reply("secret", status=500), errors.ModelUnavailable),
        (Reply("secret", status=429), errors.ModelUnavailable),
        (Reply(body={"error": "secret"}), errors.ModelUnavailable),
        (Reply("secret", status=401), errors.ModelRejected),
        (Reply("secret", status=404), errors.ModelRejected),
        (Reply("secret does not support tools", status=400), errors.ToolsUnsupported),
        (Reply(body="<html>secret</html>"), errors.ModelBabbled),
        (Reply(body=b"\xff\xfe secret"), errors.ModelBabbled),
        (Reply(body="data: [1]\n\n"), errors.ModelBabbled),
        (Reply(body={"choices": "secret", "message": "secret"}), errors.ModelBabbled),
        (Reply(body={"secret": 1}), errors.ModelBabbled),
        (Reply(" \n"), errors.ModelBabbled),
        (Reply("secret " * 500, chunk=3500, endless=True), errors.ModelBabbled),
    ],
)
def test_a_failure_is_classed_and_costs_one_call(
    settings: JsonObject, server: FakeModelServer, reply: Reply, expected: type[Exception]
) -> None:
    model = opened(**settings, max_concurrency=1).model
    server.script(reply)

    with pytest.raises(expected) as caught:
        ask(model)

    assert "secret" not in "".join(traceback.format_exception(caught.value))
    assert len(server.requests) == 1
    assert answer(model) == "echo: hi"


@pytest.mark.parametrize("reply", [Reply("late", delay=600), Reply("a", pause=0.02, endless=True)])
def test_silence_and_trickling_both_end(
    settings: JsonObject, server: FakeModelServer, reply: Reply
) -> None:
    server.script(reply)

    with pytest.raises(errors.ModelTimeout):
        ask(opened(**settings, timeout=0.3).model)


def test_an_overflow_is_an_error_and_never_a_silent_cut(
    settings: JsonObject, server: FakeModelServer
) -> None:
    server.window = 100
    model = opened(**settings).model

    assert model.profile().window == 100
    with pytest.raises(errors.ContextOverflow):
        ask(model, "word " * 100)


def test_calls_at_once_are_bounded(settings: JsonObject, server: FakeModelServer) -> None:
    three_at_once = threading.Barrier(3, timeout=60)

    def in_threes(_: JsonObject) -> Reply:
        three_at_once.wait()
        return Reply("ok", delay=0.02)

    server.respond = in_threes
    model = opened(**settings, max_concurrency=3).model

    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(answer, [model] * 12)) == ["ok"] * 12
    assert server.most_at_once == 3


def test_models_on_one_server_queue_together(settings: JsonObject, server: FakeModelServer) -> None:
    server.respond = lambda _: Reply("ok", delay=0.01)
    models = [
        opened(**settings).model,
        opened(**settings, max_concurrency=1).model,
        opened(base_url=f"http://localhost:{server.port}/v1").model,
        opened(base_url=f"{server.url}/v1/messages").model,
    ]

    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(answer, models * 8)) == ["ok"] * 32
    assert server.most_at_once == 1


def test_waiting_for_a_slot_is_not_timed(
    settings: JsonObject, server: FakeModelServer, monkeypatch: pytest.MonkeyPatch
) -> None:
    server.respond = lambda _: Reply("ok")
    # Each call takes ten seconds by this clock, so the queue outlasts any one call's deadline.
    clock = SimpleNamespace(monotonic=lambda: 10.0 * len(server.requests))
    monkeypatch.setattr("adapters.models.connection.time", clock)
    models = [opened(**settings, max_concurrency=1, timeout=15).model for _ in range(2)]

    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(answer, models * 16)) == ["ok"] * 32


def test_an_abandoned_call_frees_its_slot(settings: JsonObject, server: FakeModelServer) -> None:
    model = opened(**settings, max_concurrency=1).model
    server.script(Reply("on and on", pause=0.01, endless=True))
    stream = model.stream(request())
    next(stream)
    stream.close()

    assert answer(model) == "echo: hi"


def test_redirects_and_proxies_are_not_followed(
    settings: JsonObject, server: FakeModelServer, monkeypatch: pytest.MonkeyPatch
) -> None:
    with FakeModelServer() as other:
        monkeypatch.setenv("http_proxy", other.url)
        monkeypatch.setenv("no_proxy", "")
        model = opened(**settings).model
        assert answer(model) == "echo: hi"

        server.script(Reply(status=307, headers={"Location": f"{other.url}/api/chat"}))
        with pytest.raises(errors.ModelRejected, match="redirects"):
            ask(model)
        assert other.requests == []


def test_the_key_is_sent_and_a_wrong_one_stops_the_start(
    settings: JsonObject, server: FakeModelServer
) -> None:
    server.api_key = "right"

    assert answer(opened(**settings, api_key="right").model) == "echo: hi"
    with pytest.raises(errors.SetupError, match="LLM_API_KEY"):
        opened(**settings, api_key="wrong")


def test_a_password_in_the_address_is_sent_and_not_shown(
    settings: JsonObject, server: FakeModelServer
) -> None:
    started = opened(**settings | {"base_url": server.url.replace("//", "//me:secret@")})
    ask(started.model)

    assert server.request_headers[0]["authorization"] == "Basic bWU6c2VjcmV0"
    assert "secret" not in f"{started.description} {started.check()}"
