"""Reads the events in which Anthropic streams a reply."""

from collections.abc import Iterator

from adapters.models.connection import server_events
from adapters.models.failures import CUT_OFF, GARBLED, TOO_LONG, UNREADABLE, ProviderError
from adapters.models.served import RawEvent, count, tool_call
from core.errors import ContextOverflow, ModelBabbled, ModelRejected, ModelUnavailable
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.model import Finish

_PROMPT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "overloaded_error": 529,
}


def read_reply(lines: Iterator[bytes], thinking: list[JsonObject]) -> Iterator[RawEvent]:
    """Thinking blocks go into ``thinking``, never into the events."""
    blocks: dict[int, JsonObject] = {}
    usage: JsonObject = {}
    reason = None
    for event in server_events(lines):
        if event is None:
            return
        if error := event.get("error"):
            kind = error.get("type", "") if isinstance(error, dict) else ""
            raise ProviderError(_STATUSES.get(kind, 500), {"error": error})
        match event["type"]:
            case "message_start":
                usage = event["message"].get("usage") or {}
            case "content_block_start":
                block = blocks[event["index"]] = {**event["content_block"]}
                if block["type"] == "text":
                    yield _text(block.get("text", ""))
            case "content_block_delta":
                block, delta = blocks[event["index"]], event["delta"]
                if block["type"] == "text" and delta["type"] == "text_delta":
                    yield _text(delta["text"])
                for field in delta.keys() & {"thinking", "signature", "partial_json"}:
                    block[field] = block.get(field, "") + delta[field]
            case "message_delta":
                reason = event["delta"].get("stop_reason") or reason
                usage |= {name: n for name, n in (event.get("usage") or {}).items() if n}
            case "message_stop":
                thinking += [b for b in blocks.values() if b["type"].endswith("thinking")]
                yield from _ending(reason, list(blocks.values()), usage)
                return
            case "message":  # The server ignored "stream".
                content = event["content"]
                thinking += [b for b in content if b["type"].endswith("thinking")]
                yield from (_text(b["text"]) for b in content if b["type"] == "text")
                yield from _ending(event["stop_reason"], content, event.get("usage") or {})
                return


def _ending(reason: Json, blocks: list[JsonObject], usage: JsonObject) -> Iterator[RawEvent]:
    match reason:
        case "refusal":
            raise ModelRejected(Phrase("The model declined to answer this."))
        case "model_context_window_exceeded":
            raise ContextOverflow(TOO_LONG)
        case "schema_enforcement_failed":
            raise ModelBabbled(UNREADABLE)
        case "pause_turn" | None:
            raise ModelUnavailable(CUT_OFF)
    truncated = reason == "max_tokens"
    for block in blocks:
        if block["type"] == "tool_use":
            arguments = block.get("partial_json") or block.get("input")
            # Cut off before its arguments, a call would pass for one that has none.
            if arguments or not (truncated and block is blocks[-1]):
                yield tool_call(block.get("id"), block.get("name"), arguments)
    yield Finish(
        truncated=truncated,
        prompt_tokens=count(sum(count(usage.get(name)) or 0 for name in _PROMPT_COUNTS)),
        output_tokens=count(usage.get("output_tokens")),
    )


def _text(text: Json) -> str:
    if not isinstance(text, str):
        raise ModelBabbled(GARBLED)
    return text
