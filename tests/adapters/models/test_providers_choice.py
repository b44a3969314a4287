"""Which provider and model the settings lead to, and what each server needs of its own."""

import time
from collections.abc import Iterator
from pathlib import Path

import pytest

from adapters.models.ollama.model import DEFAULT_MODEL
from adapters.models.providers import check_model
from core.errors import ModelRejected, ModelUnavailable, SetupError, ToolsUnsupported
from core.jsontypes import JsonObject
from core.model import ModelProfile, ToolSpec
from tests.adapters.models.calls import answer, ask, opened, options
from tests.fakes.model_server import FakeModelServer, Reply, echo

NOT_FOUND = Reply(status=404, body="not found")
TOOLS = (ToolSpec("track", "Find a parcel.", {"type": "object"}),)


@pytest.fixture(autouse=True)
def server(monkeypatch: pytest.MonkeyPatch) -> Iterator[FakeModelServer]:
    with FakeModelServer() as server:
        monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{server.port}")
        yield server


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_an_openai_address_is_forgiven(server: FakeModelServer, path: str) -> None:
    server.pages["/api/tags"] = NOT_FOUND

    assert answer(opened(base_url=server.url + path).model) == "echo: hi"
    assert server.requests[0]["model"] == "fake-model"
    assert "max_tokens" in server.requests[0]


@pytest.mark.parametrize("path", ["", "/", "/api", "/api/chat"])
def test_an_ollama_address_is_recognised(server: FakeModelServer, path: str) -> None:
    assert answer(opened(base_url=server.url + path, model="fake-model").model) == "echo: hi"
    assert server.requests[0]["truncate"] is server.requests[0]["shift"] is False


def test_a_bare_server_without_v1_a_list_or_streaming_works(server: FakeModelServer) -> None:
    completion = '{\n"choices": [{"message": {"content": "Plain"}}]\n}'
    server.pages = dict.fromkeys(["/api/tags", "/v1/models", "/v1/chat/completions"], NOT_FOUND)
    server.pages["/chat/completions"] = Reply(body=completion)
    model = opened(base_url=server.url).model

    assert answer(model) == "Plain"
    assert model.profile() == ModelProfile("default", 8192, native_tools=True)


def test_several_models_need_a_choice(server: FakeModelServer) -> None:
    server.models = ["large", "small"]
    url = f"{server.url}/v1"

    with pytest.raises(SetupError, match="LLM_MODEL to one of: large, small"):
        opened(base_url=url)
    assert check_model(options(base_url=url, model="tiny")).verdict == "fail"
    assert check_model(options(base_url=url, model="small")).verdict == "ok"
    assert server.requests == []


def test_llama_cpp_tells_its_window_and_tools(server: FakeModelServer) -> None:
    server.pages["/v1/models"] = Reply(body={"data": [{"id": "m", "owned_by": "llamacpp"}]})
    properties = {"default_generation_settings": {"n_ctx": 2048}, "chat_template_caps": {}}
    server.pages["/props"] = Reply(body=properties)
    model = opened(base_url=f"{server.url}/v1").model

    assert model.profile() == ModelProfile("m", 2048, native_tools=False)
    with pytest.raises(ToolsUnsupported):
        ask(model, tools=TOOLS)
    assert opened(base_url=f"{server.url}/v1", context_window=999).model.profile().window == 999


def test_refused_parameters_are_corrected_once(server: FakeModelServer) -> None:
    def fussy(body: JsonObject) -> Reply:
        if "max_tokens" in body:
            return Reply("Unsupported: 'max_tokens'. Use 'max_completion_tokens'.", status=400)
        if "temperature" in body:
            return Reply("Unsupported value: 'temperature' does not support 0.2", status=400)
        if body.get("reasoning_effort") != "none":
            return Reply("Function tools with reasoning_effort are not supported", status=400)
        return echo(body)

    server.respond = fussy
    model = opened(base_url=f"{server.url}/v1").model

    assert answer(model, tools=TOOLS) == answer(model, tools=TOOLS) == "echo: hi"
    assert len(server.requests) == 5
    assert server.requests[-1]["max_completion_tokens"] == 50


def test_a_server_that_refuses_every_correction_is_given_up(server: FakeModelServer) -> None:
    server.respond = lambda _: Reply("reasoning_effort is not supported", status=400)

    with pytest.raises(ModelRejected):
        ask(opened(base_url=f"{server.url}/v1").model, tools=TOOLS)
    assert len(server.requests) == 2


def test_openais_own_variables_reach_no_other_server(
    server: FakeModelServer, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    monkeypatch.setenv("OPENAI_ORG_ID", "secret")
    ask(opened(base_url=f"{server.url}/v1").model)

    assert "secret" not in str(server.request_headers)


@pytest.mark.parametrize("path", ["", "/v1"])
def test_a_server_that_is_down_does_not_stop_the_start(path: str) -> None:
    with FakeModelServer() as gone:
        pass
    started = opened(base_url=gone.url + path, model="fake-model")
    assert "does not answer yet" in started.description
    assert started.check().verdict == "fail"
    with pytest.raises(ModelUnavailable):
        ask(started.model)

    with FakeModelServer(port=gone.port):
        assert answer(started.model) == "echo: hi"
        assert started.check().verdict == "ok"


def test_an_ollama_that_comes_up_late_still_gets_its_pull() -> None:
    with FakeModelServer() as gone:
        pass
    started = opened(provider="ollama", base_url=gone.url)

    with FakeModelServer(port=gone.port) as late:
        with pytest.raises((ModelUnavailable, ModelRejected)):
            started.model.profile()
        while DEFAULT_MODEL not in late.models:
            time.sleep(0.01)
        assert answer(started.model) == "echo: hi"


def test_a_missing_model_is_pulled_at_the_start_and_not_by_the_check(
    server: FakeModelServer, capsys: pytest.CaptureFixture[str]
) -> None:
    assert f"ollama pull {DEFAULT_MODEL}" in check_model(options(provider="ollama")).mend
    assert server.pulled == []

    assert opened(provider="ollama").model.profile().name == DEFAULT_MODEL
    assert server.pulled == [DEFAULT_MODEL]
    assert "100%" in capsys.readouterr().err


def test_a_failed_pull_leaves_the_start_alive(server: FakeModelServer) -> None:
    server.pages["/api/pull"] = Reply(body={"error": "pull model manifest: file does not exist"})
    started = opened(model="nope")

    assert "ollama pull nope" in started.description
    with pytest.raises(ModelRejected, match="ollama pull nope"):
        ask(started.model)


@pytest.mark.parametrize(
    ("installed", "chosen"),
    [
        (["big:cloud", "mine"], "mine"),
        (["mine", DEFAULT_MODEL], DEFAULT_MODEL),
        (["gpt-oss:120b-cloud"], DEFAULT_MODEL),
    ],
)
def test_a_detected_ollama_uses_a_local_model_that_it_has(
    server: FakeModelServer, installed: list[str], chosen: str
) -> None:
    server.models = list(installed)

    assert opened().model.profile().name == chosen
    assert server.pulled == ([] if chosen in installed else [chosen])


@pytest.mark.parametrize(
    ("parameters", "chosen", "window"),
    [("", None, 8192), ("num_ctx   16384", None, 16384), ("num_ctx 16384", 99999, 32768)],
)
def test_ollama_is_told_one_fixed_window(
    server: FakeModelServer, parameters: str, chosen: int | None, window: int
) -> None:
    info = {"general.architecture": "qwen3", "qwen3.context_length": 32768}
    shown = {"model_info": info, "parameters": parameters, "capabilities": ["completion"]}
    server.pages["/api/show"] = Reply(body=shown)
    model = opened(model="fake-model", context_window=chosen).model
    ask(model, schema={"type": "string", "pattern": r"\d"})

    assert (model.profile().window, model.profile().native_tools) == (window, False)
    sent = server.requests[0]
    assert (sent["options"]["num_ctx"], sent["think"]) == (window, False)
    assert sent["format"] == {"type": "string"}


def test_without_ollama_the_starter_is_chosen(server: FakeModelServer, tmp_path: Path) -> None:
    server.pages["/api/tags"] = NOT_FOUND

    check = check_model(options(cache=tmp_path))

    assert (check.verdict, check.finding) == (
        "warn",
        "SmolLM3-3B is not downloaded yet. "
        "It counts as small, because it has 3.0 billion parameters.",
    )
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(SetupError, match="start Ollama"):
        opened(model="qwen3:8b")


@pytest.mark.parametrize(
    ("settings", "setting"),
    [
        ({"model": "/nowhere/m.gguf"}, "LLM_MODEL"),
        ({"model": __file__}, "LLM_MODEL"),
        ({"provider": "embedded", "model": "qwen3:8b"}, "LLM_MODEL"),
        ({"provider": "openai"}, "LLM_API_KEY"),
        ({"base_url": "not an address"}, "LLM_BASE_URL"),
        ({"max_concurrency": 0}, "LLM_MAX_CONCURRENCY"),
        ({"timeout": float("nan")}, "LLM_TIMEOUT_SECONDS"),
    ],
)
def test_a_wrong_setting_is_named(settings: JsonObject, setting: str) -> None:
    with pytest.raises(SetupError, match=setting):
        opened(**settings)
    check = check_model(options(**settings))
    assert check.verdict == "fail" and setting in check.mend
