"""Finds out what an OpenAI-compatible server offers, as far as it tells."""

import re
from contextlib import suppress
from dataclasses import dataclass

from adapters.models.connection import Connection
from adapters.models.failures import ProviderError, RejectedKey
from adapters.models.served import count, dig
from core.errors import ModelUnavailable
from core.jsontypes import JsonObject

_WINDOW_FIELDS = ("max_model_len", "context_length", "context_window", "max_context_length")
# Ollama's /v1 cannot be told a window, and silently drops what exceeds its smallest default.
_OLLAMA_WINDOW = 4096


@dataclass(frozen=True, slots=True)
class ModelList:
    bases: tuple[str, ...]
    """The paths under which the API may be; only one once a list of models has proved it."""
    models: dict[str, JsonObject]

    def find(self, name: str) -> JsonObject | None:
        spellings = (name, f"{name}:latest", f"models/{name}", name.rpartition(":")[0])
        return next((self.models[known] for known in spellings if known in self.models), None)


def possible_bases(path: str) -> tuple[str, ...]:
    if path.endswith("/chat/completions") or re.search(r"/v\d", path):
        return (re.sub(r"/(chat/completions|completions|models)$", "", path),)
    return (f"{path}/v1", path)


def read_catalog(connection: Connection) -> ModelList:
    """Raises ModelError if the server is down or refuses the key."""
    bases = possible_bases(connection.endpoint.path)
    for base in bases:
        try:
            page = connection.probe(f"{base}/models")
        except ProviderError as refusal:
            if _is_wrong_key(refusal) or refusal.status in (429, 502, 503, 504):
                raise refusal.as_error() from None
            continue
        entries = page.get("data") if isinstance(page, dict) else page
        if isinstance(entries, list):
            _prove_key(connection, base)
            listed = (entry for entry in entries if isinstance(entry, dict))
            return ModelList((base,), {e["id"]: e for e in listed if isinstance(e.get("id"), str)})
    return ModelList(bases, {})


def _prove_key(connection: Connection, base: str) -> None:
    """OpenRouter lists its models to anyone."""
    if base.endswith("/api/v1"):
        try:
            connection.probe(f"{base}/auth/key")
        except ProviderError as refusal:
            if _is_wrong_key(refusal):
                raise refusal.as_error() from None


def _is_wrong_key(refusal: ProviderError) -> bool:
    """A key may be allowed to chat and yet not to read a page."""
    is_limited = refusal.status == 403 or re.search("scope|permission", refusal.words)
    return isinstance(refusal.as_error(), RejectedKey) and not is_limited


def abilities(connection: Connection, base: str, entry: JsonObject) -> tuple[int | None, bool]:
    """The model's window, if it is told, and whether it takes native tool calls."""
    told = [*(entry.get(name) for name in _WINDOW_FIELDS), dig(entry, "meta", "n_ctx")]
    parameters = entry.get("supported_parameters")
    native_tools = not isinstance(parameters, list) or "tools" in parameters
    if entry.get("owned_by") == "library":
        told.append(_OLLAMA_WINDOW)
    if entry.get("owned_by") == "llamacpp":
        with suppress(ProviderError, ModelUnavailable):
            properties = connection.probe(f"{base.removesuffix('/v1')}/props")
            told.insert(0, dig(properties, "default_generation_settings", "n_ctx"))
            if isinstance(template := dig(properties, "chat_template_caps"), dict):
                native_tools = all(template.get(f"supports_{n}") for n in ("tools", "tool_calls"))
    return next(filter(None, map(count, told)), None), native_tools
