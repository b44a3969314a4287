from pathlib import Path

import pytest

from adapters.models.embedded.llama_process import usable_cores
from adapters.models.embedded.starters import DEFAULT_STARTER, FORMER_DEFAULT, STARTERS
from adapters.models.embedded.weights import (
    HubFile,
    HubQuant,
    LocalFile,
    Weights,
    identify,
)
from adapters.models.endpoint import local_ollama, parse_endpoint
from adapters.models.options import ModelOptions
from core.errors import SetupError


@pytest.mark.parametrize(
    ("variable", "origin"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":9000", "http://127.0.0.1:9000"),
        ("[::]:9000", "http://127.0.0.1:9000"),
        ("::1", "http://[::1]:11434"),
        ("gpu.example", "http://gpu.example:11434"),
        ("https://gpu.example/", "https://gpu.example"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(
    variable: str, origin: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("OLLAMA_HOST", variable)

    assert local_ollama(None).origin == origin


@pytest.mark.parametrize(
    "url",
    ["api.example/v1", "ftp://a.example", "http://", "http://a:port", "http://a b", "http://["],
)
def test_a_malformed_address_names_its_setting(url: str) -> None:
    with pytest.raises(SetupError, match="LLM_BASE_URL"):
        parse_endpoint(url, None)


def test_a_key_that_cannot_be_a_header_names_its_setting() -> None:
    with pytest.raises(SetupError, match="LLM_API_KEY"):
        parse_endpoint("https://a.example", "sk-1\nsk-2")


def test_secrets_have_no_repr() -> None:
    url = "https://me:secret@a.example/secret?key=secret"
    options = ModelOptions(cache=Path(), base_url=url, api_key="secret")

    assert "secret" not in f"{options!r} {parse_endpoint(url, 'secret')!r}"


@pytest.mark.parametrize(
    ("model", "weights"),
    [
        ("smollm2-360m-instruct", STARTERS[2]),
        ("HuggingFaceTB/SmolLM2-1.7B-Instruct", FORMER_DEFAULT),
        ("smollm3-3b", DEFAULT_STARTER),
        ("acme/m-GGUF/q8/m.gguf", HubFile("acme/m-GGUF", "q8/m.gguf")),
        ("hf.co/acme/m-GGUF:Q4_K_M", HubQuant("acme/m-GGUF", "Q4_K_M")),
        ("~/m.gguf", LocalFile(Path.home() / "m.gguf")),
        ("qwen3:4b", None),
    ],
)
def test_a_model_setting_names_its_weights(model: str, weights: Weights | None) -> None:
    assert identify(model) == weights


def test_a_path_under_a_real_folder_is_not_sent_to_the_hub(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "models").mkdir()
    monkeypatch.chdir(tmp_path)

    assert identify("models/small/m.gguf") == LocalFile(Path.cwd() / "models/small/m.gguf")


def test_threads_fit_the_containers_quota(tmp_path: Path) -> None:
    unlimited = usable_cores(tmp_path)
    (tmp_path / "cpu.max").write_text("max 100000\n")
    assert usable_cores(tmp_path) == unlimited

    (tmp_path / "cpu.max").write_text("50000 100000\n")
    assert usable_cores(tmp_path) == 1
