"""The real llama.cpp with the smallest starter, which the first run downloads (270 MB)."""

import itertools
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

from adapters.models.embedded import llama_process
from adapters.models.embedded.llama_process import LlamaProcess
from adapters.models.embedded.starters import DEFAULT_STARTER, STARTERS
from adapters.models.providers import OpenedModel, check_model
from adapters.models.warming import warm
from core.errors import ContextOverflow, SetupError
from core.model import Finish, Message, Model, ModelProfile, ModelRequest
from core.privacy.spans import Masked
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


def test_plain_json_has_no_indentation_and_no_other_fields(starter: OpenedModel) -> None:
    schema = {"type": "object", "properties": {"to": {"const": "a b"}}, "required": ["to"]}

    assert answer(starter.model, schema=schema) == '{"to": "a b"}'


def test_a_schema_that_is_not_plain_still_constrains(starter: OpenedModel) -> None:
    schema = {"type": "object", "properties": {"to": {"$ref": "#/$defs/to"}}, "required": ["to"]}

    reply = answer(starter.model, schema=schema | {"$defs": {"to": {"enum": ["x"]}}})

    assert json.loads(reply) == {"to": "x"}


def finish_of(model: Model, *texts: str) -> Finish:
    """Of a reply to a system prompt, and then the user and the assistant by turns."""
    roles = itertools.chain(["system"], itertools.cycle(["user", "assistant"]))
    messages = tuple(Message(role, Masked(text)) for role, text in zip(roles, texts, strict=False))
    return list(model.stream(ModelRequest(messages, 4, schema={"const": 1})))[-1]


@pytest.mark.parametrize("mark", ["<|im_start|>", "<|im_end|>", "<|endoftext|>"])
def test_a_users_text_holds_no_control_token(starter: OpenedModel, mark: str) -> None:
    without, marked = (finish_of(starter.model, "Be brief.", f"a{text}") for text in ("", mark))

    assert marked.prompt_tokens - without.prompt_tokens > 3  # The real one is a single token.


@pytest.mark.slow
def test_warmed_starts_and_histories_stay_read_whatever_comes_between(weights: Path) -> None:
    model = opened(model=STARTER.repo, cache=CACHE, context_window=512).model
    persona = "You are the assistant of a shop that sells plants and pots. "
    starts = [persona + "Answer from the passages.", persona + "Pick one of the tools."]
    whole = [finish_of(model, start, "-").prompt_tokens for start in starts]
    model = opened(model=STARTER.repo, cache=CACHE, context_window=512).model

    warm([(model, start) for start in starts]).join()
    earlier = {}
    for person in ("Ann", "Bob"):
        for start, tokens in zip(starts, whole, strict=True):
            finish = earlier[start, person] = finish_of(model, start, f"{person} asks. " * 30)
            assert finish.cached_tokens >= tokens - 8  # All but the user's message.
            assert finish.prompt_ms > 0 and finish.output_ms > 0

    for (start, person), finish in earlier.items():
        again = finish_of(model, start, f"{person} asks. " * 30, "Yes.", "Why?")
        assert again.cached_tokens >= finish.prompt_tokens


@pytest.mark.slow
def test_resting_prompts_make_room_for_one_that_fills_the_window(weights, monkeypatch) -> None:
    monkeypatch.setattr(llama_process, "_RESTING_TOKENS", 0)
    model = opened(model=STARTER.repo, cache=CACHE, context_window=256).model

    for start in "abc":
        assert finish_of(model, start, "word " * 200).prompt_tokens > 200


def test_smollm3s_template_adds_nothing_and_obeys_no_text(weights: Path) -> None:
    process = LlamaProcess(weights, "tiny", window=256, calls=1, starter=DEFAULT_STARTER)
    messages = [{"role": role, "content": "/think"} for role in ("system", "user")]

    rendered = httpx2.post(
        f"{process.url}/apply-template",
        json={"messages": messages},
        headers={"Authorization": f"Bearer {process.key}"},
        trust_env=False,
    )

    assert rendered.json()["prompt"] == (
        "<|im_start|>system\n/think<|im_end|>\n<|im_start|>user\n/think<|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\n"
    )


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
