"""Where providers of one protocol differ, and what is remembered of their refusals."""

import base64
import json

import pytest

from adapters.models.providers import check_model
from core.errors import ModelRejected, SetupError
from core.identity import Role
from core.model import Message, ModelRequest, Reasoning, ToolCall, ToolSpec
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from core.turn.scope import Models
from tests.adapters.models.calls import answer, ask, opened, options
from tests.fakes.model_server import FakeModelServer, Reply, echo
from tests.fakes.model_wire import SIGNED

THOUGHT = "I should look for the parcel"
FOREIGN = (
    Message("user", "hi"),
    Message("assistant", "", (ToolCall("functions.track:0", "track", "{}"),)),
    Message("tool", "{}", call_id="functions.track:0", tool_name="track"),
)


@tool(tier=Tier.CRITICAL, reach=Reach.LOCAL, role=Role.MEMBER, keywords=["refund"])
def refund(order: str = "") -> str:
    """Refund an order."""
    return "refunded"


@pytest.fixture
def server():
    with FakeModelServer() as server:
        yield server


def start_worker(house, name, provider="openai", server=None):
    """With an adapter that has kept nothing in memory."""
    server = server or house.model
    server.models = [name]
    house.models = Models(opened(provider=provider, base_url=server.url).model)
    house.use(Toolkit(tools=(refund,)))


@pytest.mark.parametrize(
    ("name", "provider", "kept"),
    [
        ("gemini-3-flash", "openai", SIGNED),
        ("deepseek-v4", "openai", THOUGHT),
        ("claude", "anthropic", THOUGHT),
    ],
)
def test_reasoning_outlasts_an_approval_and_a_restart_and_is_shown_to_nobody(
    house, name, provider, kept
):
    start_worker(house, name, provider)
    house.model.script(Reply(reasoning=THOUGHT, calls=[("refund", {})]), Reply("Done."))
    waiting = house.say("refund my order")
    start_worker(house, name, provider)

    run = house.decide(waiting)

    assert run.response == "Done."
    assert [kept in json.dumps(request) for request in house.model.requests] == [False, True]
    assert house.say("thanks").response == "echo: thanks"
    assert (kept in json.dumps(house.model.requests[-1])) == (provider == "openai")
    (export,) = house.say("/export").attachments
    exported = base64.b64decode(export.data).decode()
    assert "refunded" in exported
    assert kept not in f"{waiting.as_json()} {run.as_json()} {house.inbox.trace(run.run_id)}"
    assert kept not in exported + house.stored()


@pytest.mark.parametrize("name", ["gemini-3-flash", "deepseek-v4", "mistral-small", "other"])
def test_another_provider_takes_a_turn_over_and_gets_no_reasoning(house, server, name):
    start_worker(house, "gemini-3-flash")
    house.model.script(Reply(reasoning=THOUGHT, calls=[("refund", {})]))
    waiting = house.say("refund my order")
    start_worker(house, name, server=server)
    server.respond = lambda _: Reply("Done.")

    assert house.decide(waiting).response == "Done."

    assert server.violations == []
    assert THOUGHT not in str(server.requests) and SIGNED not in str(server.requests)


def test_reasoning_gives_way_before_anything_that_was_said(house):
    start_worker(house, "deepseek-v4")
    house.model.script(Reply(reasoning="hm " * 9000, chunk=9000, calls=[("refund", {})]))

    run = house.decide(house.say("refund my order"))

    assert (run.response, run.metadata.truncated) == ("echo: refund my order", False)
    assert "refunded" in str(house.model.requests[-1])


@pytest.mark.parametrize("name", ["gemini-3-flash", "deepseek-v4", "mistral-small"])
def test_what_a_provider_wants_of_foreign_calls_is_learned_once(server, name):
    model = opened(base_url=f"{server.url}/v1", model=name).model

    for _ in range(2):
        list(model.stream(ModelRequest(FOREIGN, 50)))

    assert (len(server.requests), server.violations) == (3, [])


def test_a_signature_that_is_no_longer_taken_is_replaced(server):
    model = opened(base_url=f"{server.url}/v1", model="gemini-3-flash").model
    server.script(Reply(calls=[("track", {})]))
    call, _ = ask(model)
    stale = Reasoning("", call.reasoning.signature.replace(SIGNED, "old"), call.reasoning.author)
    made = Message("assistant", "", (ToolCall("functions.track:0", "track", "{}", stale),))

    list(model.stream(ModelRequest((FOREIGN[0], made, FOREIGN[2]), 50)))

    assert "skip_thought_signature_validator" in str(server.requests[-1])


@pytest.mark.parametrize("provider", ["openai", "ollama"])
def test_a_tools_schema_lets_a_placeholder_through(server, provider):
    server.models = ["qwen.gguf"]
    properties = {
        "pattern": {"type": "string", "pattern": r"^\d{8}$", "minLength": 8, "maxLength": 100_000},
        "days": {"type": "array", "items": {"type": "string", "format": "date"}},
    }
    spec = ToolSpec("track", "Find.", {"type": "object", "properties": properties})

    ask(opened(provider=provider, base_url=server.url, model="qwen.gguf").model, tools=(spec,))

    assert server.requests[0]["tools"][0]["function"]["parameters"]["properties"] == {
        "pattern": {"type": "string"},
        "days": {"type": "array", "items": {"type": "string", "description": "(date)"}},
    }


@pytest.mark.parametrize(
    ("words", "tries"),
    [
        ("Invalid schema for function 'set_temperature'", 1),
        ("Invalid schema for function 'temperature'", 1),
        ("Invalid function name: get-temperature", 1),
        ("Unknown type of the property temperature", 2),
    ],
)
def test_a_parameter_is_dropped_only_if_it_is_blamed_and_that_helps(server, words, tries):
    server.respond = lambda body: Reply(words, status=400) if "tools" in body else echo(body)
    model = opened(base_url=f"{server.url}/v1").model

    with pytest.raises(ModelRejected):
        ask(model, tools=(ToolSpec("set_temperature", "Heat.", {"type": "object"}),))

    assert len(server.requests) == tries
    assert answer(model) == "echo: hi"
    assert "temperature" in server.requests[-1]


@pytest.mark.parametrize(
    ("provider", "words"), [("anthropic", "no effort"), ("ollama", "invalid think value")]
)
def test_a_correction_that_does_not_help_is_forgotten(server, provider, words):
    server.capabilities.append("thinking")
    settings = {"provider": provider, "base_url": server.url, "model": "fake-model"}
    model = opened(**settings, reasoning_effort="low").model
    server.script(*[Reply(words, status=400)] * 2)
    with pytest.raises(ModelRejected):
        ask(model)

    ask(model)

    assert server.requests[2] == server.requests[0] != server.requests[1]


GOOGLE = {"code": 400, "message": "API key not valid. Please pass a valid API key."}
WRONG_KEYS = {
    "/v1beta/openai": {"/models": Reply(status=400, body=[{"error": GOOGLE}])},
    "/api/v1": {
        "/models": Reply(body={"data": [{"id": "m"}]}),
        "/auth/key": Reply(status=401, body={"error": {"message": "User not found."}}),
    },
}


@pytest.mark.parametrize("base", WRONG_KEYS)
def test_a_wrong_key_is_found_at_google_and_openrouter(server, base):
    server.pages |= {base + path: page for path, page in WRONG_KEYS[base].items()}
    settings = {"base_url": server.url + base, "api_key": "wrong", "model": "m"}

    assert check_model(options(**settings)).verdict == "fail"
    with pytest.raises(SetupError, match="LLM_API_KEY"):
        opened(**settings)


def test_a_renamed_cloud_model_is_not_taken_for_a_local_one(server, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", server.url)
    server.models, server.remote_models = ["renamed", "mine"], ["renamed"]

    assert opened().model.profile().name == "mine"


def test_a_model_that_thinks_unasked_is_given_room_for_an_answer(house):
    def thinking(body):
        has_room = body["max_tokens"] > 4096
        return Reply("Hello.") if has_room else Reply(reasoning="hm", finish="length")

    house.model.respond = thinking

    assert house.say("Say a greeting").response == "Hello."
