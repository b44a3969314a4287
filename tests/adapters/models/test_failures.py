import json

import pytest

from adapters.models.failures import ProviderError
from core import errors


@pytest.mark.parametrize(
    ("status", "words", "expected"),
    [
        (400, "This model's maximum context length is 8192 tokens", errors.ContextOverflow),
        (400, "request (931 tokens) exceeds the available context size", errors.ContextOverflow),
        (400, "the input length exceeds the context length", errors.ContextOverflow),
        (400, "library/smol:latest does not support tools", errors.ToolsUnsupported),
        (400, '"auto" tool choice requires --enable-auto-tool-choice', errors.ToolsUnsupported),
        (500, "tools param requires --jinja flag", errors.ToolsUnsupported),
        (500, "error parsing tool call: raw='{'", errors.ModelBabbled),
        (429, "insufficient_quota", errors.ModelRejected),
        (429, "Rate limit reached, reduce the length of your prompt", errors.ModelUnavailable),
        (503, "Loading model", errors.ModelUnavailable),
        (401, "Incorrect API key", errors.ModelRejected),
        (404, "model 'x' not found", errors.ModelRejected),
        (400, "Something else", errors.ModelRejected),
    ],
)
def test_a_complaint_is_classed_and_not_repeated(
    status: int, words: str, expected: type[errors.ModelError]
) -> None:
    refusal = ProviderError(status, json.dumps({"error": {"message": f"{words} secret"}}).encode())

    assert isinstance(refusal.as_error(), expected)
    assert "secret" not in f"{refusal.as_error()!r} {refusal!r}"


def test_an_echo_of_the_prompt_is_not_taken_for_the_complaint() -> None:
    body = {"detail": [{"msg": "Field required", "input": "What is a context window?"}]}

    assert type(ProviderError(422, json.dumps(body).encode()).as_error()) is errors.ModelRejected


@pytest.mark.parametrize(
    ("header", "seconds"), [("7", 7), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("nan", None)]
)
def test_retry_after_is_passed_on(header: str, seconds: float | None) -> None:
    error = ProviderError(429, b"", header).as_error()

    assert isinstance(error, errors.ModelUnavailable) and error.retry_after == seconds


@pytest.mark.parametrize(
    ("status", "words", "said"),
    [
        (400, "API key not valid. Please pass a valid API key.", "LLM_API_KEY"),
        (400, "Function call is missing a thought_signature", "signatures"),
        (400, "The `reasoning_content` in the thinking mode must be passed back", "reasoning"),
        (400, "Tool call id was call_1 but must be a-z, A-Z, 0-9, with a length of 9.", "ids"),
        (400, "Failed to initialize samplers: failed to parse grammar", "schema"),
        (500, "model requires more system memory", "fit in memory"),
        (500, "llama runner process has terminated: cudaMalloc failed", "fit in memory"),
        (500, "CUDA error: out of memory", "fit in memory"),
        (500, "vk::Device::allocateMemory: ErrorOutOfDeviceMemory", "fit in memory"),
        (500, "failed to allocate buffer for kv cache", "fit in memory"),
        (500, "failed to reserve graph", "fit in memory"),
    ],
)
def test_a_known_cause_is_told_in_our_own_words(status: int, words: str, said: str) -> None:
    error = ProviderError(status, {"error": f"{words} secret"}).as_error()

    assert isinstance(error, errors.ModelRejected)
    assert said in str(error) and "secret" not in str(error)
