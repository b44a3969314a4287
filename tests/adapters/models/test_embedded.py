"""The real llama.cpp with the smallest starter, which the first run downloads (270 MB)."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import platformdirs
import psutil
import pytest

from adapters.models.embedded.llama_process import LlamaProcess
from adapters.models.embedded.starters import STARTERS
from adapters.models.providers import OpenedModel, check_model
from core.errors import ContextOverflow, SetupError
from core.model import ModelProfile
from tests.adapters.models.calls import answer, ask, opened, options

pytestmark = pytest.mark.models

STARTER = STARTERS[-1]
CACHE = Path(platformdirs.user_cache_dir("sordino"))
QUESTION = "What is the capital of France?"


@pytest.fixture(scope="module")
def weights() -> Path:
    return STARTER.fetch(CACHE)


@pytest.fixture(scope="module")
def starter(weights: Path) -> OpenedModel:
    return opened(model=STARTER.repo, cache=CACHE, context_window=500)


def wait_until_dead(process: psutil.Process) -> None:
    try:
        while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
            time.sleep(0.02)
    except psutil.NoSuchProcess:
        return


def test_the_converted_starter_answers(starter: OpenedModel) -> None:
    assert "Paris" in answer(starter.model, QUESTION, max_tokens=20)
    assert starter.model.profile() == ModelProfile(STARTER.name, 500, False, "small")
    assert "small starter" in starter.description
    assert starter.check().verdict == "ok"
    assert check_model(options(model=STARTER.repo, cache=CACHE)).verdict == "ok"


def test_calls_can_follow_each_other_at_once(starter: OpenedModel) -> None:
    assert all(answer(starter.model, QUESTION, max_tokens=1) for _ in range(20))


def test_a_schema_constrains_the_reply(starter: OpenedModel) -> None:
    schema = {"type": "object", "properties": {"to": {"enum": ["[PER_1]"]}}, "required": ["to"]}

    reply = answer(starter.model, schema=schema | {"additionalProperties": False})

    assert json.loads(reply) == {"to": "[PER_1]"}


def test_an_overflow_is_an_error_and_nothing_is_printed(
    weights: Path, capfd: pytest.CaptureFixture[str]
) -> None:
    model = opened(model=str(weights), context_window=256).model

    with pytest.raises(ContextOverflow):
        ask(model, "word " * 400)
    assert tuple(capfd.readouterr()) == ("", "")


def test_a_template_with_tools_is_recognised(weights: Path, tmp_path: Path) -> None:
    template = (
        "{{ tools | tojson if tools }}{% for m in messages %}<|im_start|>{{ m.role }}\n"
        "{{ m.content }}{% for c in m.tool_calls or [] %}<tool_call>{{ c.function | tojson }}"
        "</tool_call>{% endfor %}<|im_end|>\n{% endfor %}"
        "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
    )
    copy = tmp_path / "tooled.gguf"
    editor = "gguf.scripts.gguf_new_metadata"
    subprocess.run(
        [sys.executable, "-m", editor, weights, copy, "--chat-template", template],
        check=True,
        capture_output=True,
    )

    assert opened(model=str(copy)).model.profile() == ModelProfile("tooled", 8192, True, "small")


def test_the_server_wants_its_key_and_shows_no_prompts(weights: Path) -> None:
    process = LlamaProcess(weights, "tiny", window=256, calls=1)

    with httpx2.Client(base_url=process.url, trust_env=False) as client:
        assert client.post("/v1/chat/completions", json={}).status_code == 401
        client.headers["Authorization"] = f"Bearer {process.key}"
        assert client.get("/slots").is_error and client.get("/").is_error


def test_a_crashed_server_is_started_again(weights: Path) -> None:
    before = set(psutil.Process().children())
    started = opened(model=str(weights), context_window=256)
    ask(started.model, max_tokens=2)
    (child,) = set(psutil.Process().children()) - before
    child.kill()
    wait_until_dead(child)

    assert started.check().verdict == "fail"
    assert "Paris" in answer(started.model, QUESTION, max_tokens=20)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_signals_end_the_parent_and_the_server_with_it(weights: Path, ending: int) -> None:
    code = (
        "import pathlib, signal, sys;"
        "from adapters.models.embedded.llama_process import LlamaProcess;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "kept = LlamaProcess(pathlib.Path(sys.argv[1]), 'tiny', window=256, calls=1);"
        "print(flush=True); sys.stdin.read()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code, weights], stdin=pipe, stdout=pipe) as parent:
        assert parent.stdout and parent.stdout.readline()
        (server,) = psutil.Process(parent.pid).children()
        os.kill(parent.pid, ending)

        assert parent.wait() == -ending
    wait_until_dead(server)


def test_a_damaged_file_is_named(weights: Path, tmp_path: Path) -> None:
    damaged = tmp_path / "damaged.gguf"
    with weights.open("rb") as file:
        damaged.write_bytes(file.read(3_000_000))

    with pytest.raises(SetupError, match=r"damaged\.gguf"):
        opened(model=str(damaged))
