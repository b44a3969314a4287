"""Judges whether a model is small, medium or large, from what its provider tells."""

import re

from core.model import ModelProfile, Size

_MOST_OF_SMALL = 5.5e9
_LEAST_OF_LARGE = 13.5e9
_LARGE_WINDOW = 32_000
_MAKERS = {"api.openai.com": "OpenAI", "api.anthropic.com": "Anthropic"}
# As in 1.7B, 8x7b and E4B, but not the active share in 30B-A3B.
_BILLIONS = re.compile(r"(?<![a-z\d.])e?(?:(\d{1,3})x)?(\d{1,4}(?:\.\d+)?)b(?![a-z\d])")
# As in 135M, but not the window in Instruct-1M.
_MILLIONS = re.compile(r"(?<![a-z\d.])(\d{2,3}(?:\.\d+)?)m(?![a-z\d])")


def parameters_in(text: str) -> int | None:
    """The number of parameters that a name such as qwen3:4b or a label such as 4.0B gives."""
    if billions := _BILLIONS.search(text.lower()):
        return round(int(billions[1] or 1) * float(billions[2]) * 1e9)
    millions = _MILLIONS.search(text.lower())
    return round(float(millions[1]) * 1e6) if millions else None


def judge(
    name: str, window: int, *, chosen: Size | None, parameters: int | None = None, host: str = ""
) -> tuple[Size, str]:
    """The size, and the reason for it."""
    if chosen:
        return chosen, "LLM_SIZE says so"
    if host in _MAKERS:
        return "large", f"it is {_MAKERS[host]}'s own"
    parameters = parameters or parameters_in(name)
    if parameters and parameters < _LEAST_OF_LARGE:
        size: Size = "small" if parameters <= _MOST_OF_SMALL else "medium"
        return size, f"it has {parameters / 1e9:.1f} billion parameters"
    if window >= _LARGE_WINDOW:
        return "large", f"its window holds {_LARGE_WINDOW:,} tokens or more"
    if parameters:
        return "medium", f"its window holds under {_LARGE_WINDOW:,} tokens"
    return "medium", "its server tells neither its parameters nor a large window"


def size_in_words(profile: ModelProfile) -> str:
    return f"It counts as {profile.size}, because {profile.size_reason}."
