"""Finds out what a model behind Anthropic's protocol can do, as far as its server tells."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from adapters.models.connection import Connection
from adapters.models.failures import ProviderError
from adapters.models.options import Effort
from adapters.models.served import count, dig
from core.errors import ModelRejected
from core.jsontypes import Json, JsonObject, mapping

_EFFORTS: tuple[Effort, ...] = ("low", "medium", "high", "xhigh", "max")


@dataclass(frozen=True, slots=True)
class Traits:
    name: str
    listed: bool = False
    window: int | None = None
    most_output: int | None = None
    efforts: tuple[Effort, ...] = _EFFORTS
    adaptive: bool = True
    """Whether it can be told to think as much as it sees fit."""
    thinking_off: str | None = "disabled"
    """The type of thinking that means none, if it has one."""


def api_base(path: str) -> str:
    if path.endswith("/messages"):
        return path.removesuffix("/messages")
    return path if re.search(r"/v\d+$", path) else f"{path}/v1"


def read_traits(connection: Connection, name: str | None) -> Traits:
    """Raises ModelError if the server is down, refuses the key or leaves the model open."""
    models = f"{api_base(connection.endpoint.path)}/models"
    # The list comes in pages and lacks aliases, so a named model is asked for by itself.
    if name and (entry := _page(connection, f"{models}/{quote(name, safe='')}")).get("id"):
        return _traits(name, entry)
    data = _page(connection, models).get("data")
    entries = data if isinstance(data, list) else []
    listed = {entry["id"]: entry for entry in entries if isinstance(dig(entry, "id"), str)}
    if not name:
        if len(listed) != 1:
            names = ", ".join(known[:80] for known in list(listed)[:8])
            raise ModelRejected(f"Set LLM_MODEL to {names and 'one of: '}{names or 'a model'}.")
        (name,) = listed
    return _traits(name, listed[name]) if name in listed else Traits(name)


def _page(connection: Connection, path: str) -> JsonObject:
    try:
        return mapping(connection.probe(path))
    except ProviderError as refusal:
        if refusal.status in (401, 429, 502, 503, 504, 529):
            raise refusal.as_error() from None
        return {}  # Gateways often serve messages and nothing else.


def _traits(name: str, entry: JsonObject) -> Traits:
    def supports(*path: str) -> Json:
        return dig(entry, "capabilities", *path, "supported")

    efforts = _EFFORTS
    if supports("effort") is not None:
        efforts = tuple(level for level in _EFFORTS if supports("effort", level))
    thinking_off: str | None = "disabled"
    if supports("thinking", "types", "disabled") is False:
        thinking_off = "between_tools" if supports("thinking", "types", "between_tools") else None
    return Traits(
        name,
        listed=True,
        window=count(entry.get("max_input_tokens")) or count(entry.get("max_model_len")),
        most_output=count(entry.get("max_tokens")),
        efforts=efforts,
        adaptive=supports("thinking", "types", "adaptive") is not False,
        thinking_off=thinking_off,
    )
