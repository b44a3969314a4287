"""Reads ``.env`` and the process's environment, which wins."""

import difflib
import io
import os
from collections.abc import Collection
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.config.textfiles import read_typed
from core.errors import SetupError

# Libraries read these from the process, and know nothing of .env.
_FOR_LIBRARIES = ("HF_", "OLLAMA_HOST")
_CURLY_QUOTES = ("“”", "‘’", "„“")
_NEAR_MISS = 0.9
_LIKELY_MISS = 0.8
# Read by other parts, or by Compose.
_NO_SETTINGS = (*_FOR_LIBRARIES, "DOCKER_", "COMPOSE_")


def read_environment(env_file: Path, settings: Collection[str]) -> dict[str, str]:
    """An empty value counts as unset, as Compose passes those that were left out."""
    from_file = _read_env_file(env_file, settings) if env_file.is_file() else {}
    for name, value in from_file.items():
        if name.startswith(_FOR_LIBRARIES) and value:
            os.environ.setdefault(name, value)
    merged = from_file | dict(os.environ)
    return {name: value.strip() for name, value in merged.items() if value.strip()}


def unused_names(
    env_file: Path, settings: Collection[str], mentioned: Collection[str]
) -> dict[str, str | None]:
    """Variables that nothing reads, each with the setting that it resembles.

    The process's own belong mostly to other programs, so they count only if they look like a slip.
    """
    in_file = _read_env_file(env_file, settings) if env_file.is_file() else {}
    first_words = {name.partition("_")[0] for name in settings}
    unused = {}
    for name in (*in_file, *os.environ):
        if name in settings or name in mentioned or name.startswith(_NO_SETTINGS):
            continue
        near = difflib.get_close_matches(name.upper(), settings, 1, _LIKELY_MISS)
        if name in in_file or (near and name.upper().partition("_")[0] in first_words):
            unused[name] = next(iter(near), None)
    return unused


def _read_env_file(path: Path, settings: Collection[str]) -> dict[str, str]:
    text = read_typed(path)
    for entry in parse_stream(io.StringIO(text)):
        written = entry.original.string
        line = entry.original.line + written[: len(written) - len(written.lstrip())].count("\n")
        if entry.error or (entry.key and entry.value is None):
            raise SetupError(f"{path}, line {line}: write NAME=value, and close every quote.")
        if entry.key and entry.key.upper() not in settings:
            near = difflib.get_close_matches(entry.key.upper(), settings, 1, _NEAR_MISS)
            if near and not entry.key.upper().startswith(f"{near[0]}_"):
                mend = f"there is no setting {entry.key}. Did you mean {near[0]}?"
                raise SetupError(f"{path}, line {line}: {mend}")
    return {
        name.upper() if name.upper() in settings else name: _unquoted(value or "")
        for name, value in dotenv_values(stream=io.StringIO(text)).items()
    }


def _unquoted(value: str) -> str:
    return value[1:-1] if value[:1] + value[-1:] in _CURLY_QUOTES else value
