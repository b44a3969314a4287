"""The protocols: their fields, where a stream's texts end, and the shape of their errors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from adapters.channels.http_error import HttpError
from adapters.channels.proxy import fields
from core.jsontypes import Json, JsonObject

Place: TypeAlias = frozenset[tuple[str, str]]
"""The indexes that say which choice, block, item or call of a stream something belongs to."""

EVERYWHERE: Place = frozenset()

_INDEXES = ("index", "output_index", "content_index", "command_index")
_ANTHROPIC_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
}


def place_of(node: Json, under: str = "") -> Place:
    return frozenset((under + name, str(node[name])) for name in _INDEXES if name in node)


def compacted(items: Json) -> str:
    """The last compacted history among items of Responses. Clients may drop its id."""
    for item in reversed(items) if isinstance(items, list) else ():
        if isinstance(item, dict) and item.get("type") == "compaction":
            return str(item.get("encrypted_content") or "")
    return ""


def _anthropic_error(error: HttpError) -> JsonObject:
    general = "api_error" if error.status >= 500 else "invalid_request_error"
    cause = {"type": _ANTHROPIC_TYPES.get(error.status, general)} | error.as_json()["error"]
    return {"type": "error", "error": cause}


def _responses_event(error: HttpError) -> JsonObject:
    """The protocol has the cause at the top, and OpenAI's client looks for it under "error"."""
    body = error.as_openai()
    return {**body["error"], "type": "error", **body}


def _finished_choices(event: JsonObject) -> list[Place]:
    choices = (choice for choice in event.get("choices") or () if isinstance(choice, dict))
    return [place_of(choice, "choices") for choice in choices if choice.get("finish_reason")]


def _finished_items(event: JsonObject) -> list[Place]:
    last_word = str(event.get("type")).rpartition(".")[2]
    return [place_of(event)] if last_word in ("done", "completed", "incomplete", "failed") else []


def _finished_blocks(event: JsonObject) -> list[Place]:
    is_end = event.get("type") in ("content_block_stop", "message_delta", "message_stop")
    return [place_of(event)] if is_end else []


@dataclass(frozen=True, slots=True)
class Protocol:
    fields: Mapping[str, fields.Way]
    turns: str = "input"
    """The field that holds the conversation."""
    finished_by: Callable[[JsonObject], list[Place]] = _finished_choices
    error_body: Callable[[HttpError], JsonObject] = HttpError.as_openai
    error_event: Callable[[HttpError], JsonObject] = HttpError.as_openai


CHAT = Protocol(fields.CHAT, "messages")
RESPONSES = Protocol(fields.RESPONSES, finished_by=_finished_items, error_event=_responses_event)
EMBEDDINGS = Protocol(fields.EMBEDDINGS)
MESSAGES = Protocol(
    fields.MESSAGES, "messages", _finished_blocks, _anthropic_error, _anthropic_error
)
