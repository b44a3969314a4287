"""How each protocol is told to think."""

from collections.abc import Iterator

import pytest

from core.model import ToolSpec
from tests.adapters.models.calls import ask, opened
from tests.fakes.model_server import FakeModelServer, Reply

TOOLS = (ToolSpec("track", "Find a parcel.", {"type": "object"}),)


@pytest.fixture
def server() -> Iterator[FakeModelServer]:
    with FakeModelServer() as server:
        yield server


@pytest.mark.parametrize(
    ("effort", "think", "output"),
    [(None, False, None), ("none", False, None), ("minimal", "low", "low"), ("max", "high", "max")],
)
def test_each_protocol_gets_a_level_that_it_has(
    server: FakeModelServer, effort: str | None, think: str | bool, output: str | None
) -> None:
    server.capabilities.append("thinking")
    for provider in ("openai", "ollama", "anthropic"):
        settings = {"provider": provider, "base_url": server.url, "model": "fake-model"}
        ask(opened(**settings, reasoning_effort=effort).model)

    openai, ollama, anthropic = server.requests
    assert openai.get("reasoning_effort") == effort
    assert ollama["think"] == think
    assert anthropic.get("output_config", {}).get("effort") == output
    assert (openai["max_tokens"] > 50) == bool(think)
    assert openai["max_tokens"] < server.window


def test_reasoning_is_switched_off_only_where_tools_forbid_it(server: FakeModelServer) -> None:
    model = opened(base_url=f"{server.url}/v1", model="gpt-5.4", reasoning_effort="high").model
    for tools in (TOOLS, TOOLS, ()):
        ask(model, tools=tools)

    assert [r["reasoning_effort"] for r in server.requests] == ["high", "none", "none", "high"]


def test_ollama_is_asked_for_what_the_model_can_do(server: FakeModelServer) -> None:
    settings = {"provider": "ollama", "base_url": server.url, "model": "fake-model"}
    ask(opened(**settings, reasoning_effort="low").model)
    server.capabilities.append("thinking")
    server.script(Reply('think value "low" is not supported for this model', status=400))
    ask(opened(**settings, reasoning_effort="low").model)

    assert [body["think"] for body in server.requests] == [False, "low", True]
