"""Whether a model counts as small, medium or large."""

from collections.abc import Iterator

import pytest

from adapters.models.providers import check_model
from adapters.models.size import judge
from bot.config.settings import settings_from
from bot.wiring.agent import model_options
from core.errors import SetupError
from tests.adapters.models.calls import opened, options
from tests.fakes.model_server import FakeModelServer, Reply


@pytest.fixture
def server() -> Iterator[FakeModelServer]:
    with FakeModelServer() as server:
        yield server


@pytest.mark.parametrize(
    ("name", "window", "size"),
    [
        ("qwen3:4b-instruct-2507-q4_K_M", 262_144, "small"),
        ("SmolLM2-360M-Instruct", 8192, "small"),
        ("gemma-3n-E4B-it", 32_768, "small"),
        ("Qwen2.5-7B-Instruct-1M", 1_000_000, "medium"),
        ("llama-3.3-70b", 8192, "medium"),
        ("phi-4-4bit", 16_384, "medium"),
        ("Qwen3-30B-A3B", 32_768, "large"),
        ("mixtral-8x7b", 32_000, "large"),
        ("some-model-1m", 1_000_000, "large"),
    ],
)
def test_a_name_and_a_window_give_the_size(name: str, window: int, size: str) -> None:
    assert judge(name, window, chosen=None)[0] == size


@pytest.mark.parametrize("host", ["api.openai.com", "api.anthropic.com"])
def test_the_makers_own_models_are_large(host: str) -> None:
    assert judge("any", 8192, chosen=None, host=host)[0] == "large"


@pytest.mark.parametrize(
    "told",
    [
        {"model_info": {"general.parameter_count": 3_200_000_000}},
        {"model_info": {}, "details": {"parameter_size": "3.2B"}},
    ],
)
def test_ollama_tells_the_parameters(server: FakeModelServer, told: dict) -> None:
    server.pages["/api/show"] = Reply(body=told | {"capabilities": ["completion"]})
    settings = {"provider": "ollama", "base_url": server.url, "model": "fake-model"}
    said = "It counts as small, because it has 3.2 billion parameters."

    assert said in opened(**settings).description
    assert said in check_model(options(**settings)).finding


def test_what_llama_cpp_tells_beats_the_name(server: FakeModelServer) -> None:
    entry = {"id": "distilled-from-70b", "meta": {"n_ctx": 65_536, "n_params": 8_000_000_000}}
    server.pages["/v1/models"] = Reply(body={"data": [entry]})

    assert opened(base_url=f"{server.url}/v1").model.profile().size == "medium"


@pytest.mark.parametrize("provider", ["openai", "anthropic", "ollama"])
def test_a_configured_window_counts_and_the_setting_overrides(
    server: FakeModelServer, provider: str
) -> None:
    server.window = 64_000
    settings = {"provider": provider, "base_url": server.url, "model": "fake-model"}

    assert opened(**settings, context_window=8192).model.profile().size == "medium"
    assert opened(**settings, context_window=32_000).model.profile().size == "large"
    assert "small, because LLM_SIZE says so" in opened(**settings, size="small").description


def test_the_setting_is_read() -> None:
    assert model_options(settings_from({"LLM_SIZE": "Large"})).size == "large"
    assert model_options(settings_from({"LLM_SIZE": "auto"})).size is None
    with pytest.raises(SetupError, match="LLM_SIZE"):
        settings_from({"LLM_SIZE": "huge"})
