"""What compose.yaml declares, run as plain processes. No image is built, and no container runs."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from adapters.models.ollama.model import DEFAULT_MODEL
from adapters.models.providers import check_model
from bot.wiring.agent import model_options
from bot.wiring.configuration import load_settings
from tests.e2e.deployment import bearer
from tests.servers import eventually, require

ROOT = Path(__file__).parents[2]


def declared_with(folder, dot_env=""):
    """From a folder of its own, so that a developer's .env plays no part."""
    (folder / ".env").write_text(dot_env)
    command = [require("docker-compose"), "-f", ROOT / "compose.yaml", "--profile", "*"]
    declared = subprocess.check_output(
        [*command, "--project-directory", folder, "config", "--format", "json"],
        env={"PATH": os.environ["PATH"]},
    )
    return json.loads(declared)["services"]


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    return declared_with(tmp_path_factory.mktemp("compose"))


@pytest.mark.parametrize(
    ("dot_env", "origin"),
    [
        ("", "http://ollama:11434"),
        ("LLM_PROVIDER=ollama", "http://ollama:11434"),
        ("LLM_MODEL=hf.co/maker/model-GGUF:Q4_K_M", "http://ollama:11434"),
        ("LLM_PROVIDER=anthropic", "https://api.anthropic.com"),
        ("LLM_PROVIDER=openai", "https://api.openai.com"),
        ("LLM_BASE_URL=https://models.test/v1", "https://models.test"),
    ],
)
def test_requests_go_to_the_chosen_provider(tmp_path, monkeypatch, dot_env, origin):
    def nowhere(host, *_, **__):
        raise socket.gaierror

    worker = declared_with(tmp_path, f"{dot_env}\nLLM_API_KEY=key\n")["worker"]
    for name, value in worker["environment"].items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(socket, "getaddrinfo", nowhere)

    check = check_model(model_options(load_settings(tmp_path / "no .env")))

    assert check.finding.endswith(f"{origin} does not answer.")


def test_the_image_has_the_library_that_llama_cpp_links():
    *_, last_stage = (ROOT / "Dockerfile").read_text().split("\nFROM ")

    assert "libgomp1" in last_stage


def test_only_the_gateway_is_published_and_every_part_restarts(services):
    ports = {name: service["ports"] for name, service in services.items() if "ports" in service}

    assert {name: [port["host_ip"] for port in own] for name, own in ports.items()} == {
        "gateway": ["127.0.0.1"]
    }
    assert {service["restart"] for service in services.values()} == {"unless-stopped"}
    assert "container_name" not in services["worker"]
    assert "\nUSER sordino\n" in (ROOT / "Dockerfile").read_text()


def is_healthy(service, environment):
    kind, *test = service["healthcheck"]["test"]
    command = ["sh", "-c", test[0].replace("$$", "$")] if kind == "CMD-SHELL" else test
    path = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    return subprocess.run(command, env=environment | path, capture_output=True).returncode == 0


def test_a_gateway_and_two_workers_pull_the_model_and_answer(
    services, sordino, model, redis_server, postgres, tmp_path
):
    model.models = []
    here = {
        "redis://redis:6379/0": redis_server.url,
        "postgresql://sordino@postgres:5432/sordino": postgres.new_database(),
        "http://ollama:11434": model.url,
        "/data": str(sordino.home),
        "/cache": str(tmp_path / "cache"),
        "/tmp/worker-alive": str(tmp_path / "worker-alive"),
        "0.0.0.0": "127.0.0.1",
        "8080": sordino.settings["SORDINO_PORT"],
    }
    gateway, worker = services["gateway"], services["worker"]
    assert gateway["environment"] == worker["environment"]
    assert set(here) <= set(worker["environment"].values())
    declared = {name: here.get(value, value) for name, value in worker["environment"].items()}
    own = {"PII_NAMES": "rules"}
    sordino.settings = declared | own | {"DOCKER_HOST": sordino.settings["DOCKER_HOST"]}
    assert not any(is_healthy(service, declared) for service in (gateway, worker))

    sordino.start(*gateway["command"], *worker["command"] * 2)

    assert eventually(lambda: all(is_healthy(service, declared) for service in (gateway, worker)))
    assert set(model.pulled) == {DEFAULT_MODEL}
    sordino.http.headers.update(bearer((sordino.home / "api.key").read_text().strip()))
    assert sordino.say("hello") == "echo: hello"
    assert "sordino_workers 2.0" in sordino.http.get("/metrics").text
