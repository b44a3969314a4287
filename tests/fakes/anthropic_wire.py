"""What Anthropic's messages protocol accepts, and how it spells a reply."""

import hashlib
import json
import re
import uuid
from collections.abc import Iterator, Mapping

from core.jsontypes import Json, JsonObject
from tests.fakes.model_wire import Reply, count_tokens

_FIELDS = {"model", "max_tokens", "messages", "system", "stream", "tools", "tool_choice"}
_FIELDS |= {"thinking", "output_config", "stop_sequences", "metadata"}
_EFFORTS = (None, "low", "medium", "high", "xhigh", "max")
_THOUGHTFUL = "toolu_thought_"
"""Marks the calls that came with thinking, so that its absence shows later."""


def violations(body: JsonObject, headers: Mapping[str, str]) -> Iterator[str]:
    """Why Anthropic would answer 400. Only the first is sure to make sense."""
    if "anthropic-version" not in headers:
        yield "anthropic-version: header is required"
    for name in body.keys() - _FIELDS:
        yield f"{name}: Extra inputs are not permitted"
    if not all(body.get(name) for name in ("model", "messages", "max_tokens")):
        yield "model, messages and max_tokens are required"
    for tool in body.get("tools", ()):
        schema = tool.get("input_schema", {})
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", tool.get("name", "")):
            yield "tools.name: String should match pattern"
        if schema.get("type") != "object" or schema.keys() & {"anyOf", "oneOf", "allOf"}:
            yield "tools.input_schema: must be a plain object"
    output = body.get("output_config", {})
    if output.get("effort") not in _EFFORTS:
        yield "output_config.effort: unknown level"
    if "format" in output and not _is_strict(output["format"]["schema"]):
        yield "output_config.format.schema: unsupported schema"
    if {body["messages"][0]["role"], body["messages"][-1]["role"]} != {"user"}:
        yield "messages: the first and last must be the user's"
    yield from _in_messages(body)
    yield from _in_thinking(body)


def _in_messages(body: JsonObject) -> Iterator[str]:
    unanswered: list[str] = []
    seen: set[str] = set()
    for message in body["messages"]:
        blocks = _blocks(message)
        if message["role"] not in ("user", "assistant"):
            yield "messages: Unexpected role"
        if not blocks or any(not block["text"].strip() for block in _of(blocks, "text")):
            yield "messages: text content blocks must be non-empty"
        results = _of(blocks, "tool_result")
        if sorted(block["tool_use_id"] for block in results) != sorted(unanswered):
            yield "each tool_use needs its tool_result in the next message, and the reverse"
        if blocks[: len(results)] != results:
            yield "tool_result blocks must come first"
        unanswered = []
        for call in _of(blocks, "tool_use"):
            if call["id"] in seen or not re.fullmatch(r"[A-Za-z0-9_-]+", call["id"]):
                yield "tool_use ids must be unique and match the pattern"
            if not isinstance(call["input"], dict):
                yield "tool_use.input: Input should be a valid dictionary"
            if not body.get("tools"):
                yield "Requests which include tool_use blocks must define tools"
            seen.add(call["id"])
            unanswered.append(call["id"])


def _in_thinking(body: JsonObject) -> Iterator[str]:
    off = body.get("thinking", {}).get("type") in ("disabled", "between_tools")
    is_open = True
    for message in reversed(body["messages"]):
        blocks = _blocks(message)
        for block in _of(blocks, "thinking"):
            if block.get("signature") != _signature(block["thinking"]):
                yield "Invalid signature in thinking block"
        if message["role"] == "assistant":
            calls = _of(blocks, "tool_use")
            is_open = is_open and bool(calls)
            thought = any(call["id"].startswith(_THOUGHTFUL) for call in calls)
            if is_open and thought and not off and blocks[0]["type"] != "thinking":
                yield "a final assistant message must start with a thinking block"


def _is_strict(schema: JsonObject) -> bool:
    if schema.keys() & {"minimum", "maximum", "minLength", "maxLength", "oneOf"}:
        return False
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        return False
    parts = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    typed = schema.keys() & {"type", "anyOf", "allOf", "enum", "const", "$ref"}
    return bool(typed) and all(map(_is_strict, parts))


def as_chat(body: JsonObject) -> JsonObject:
    """The request in OpenAI's shape, so that one responder serves every protocol."""
    messages = [{"role": "system", "content": body["system"]}] if "system" in body else []
    for message in body["messages"]:
        blocks = _blocks(message)
        messages += [
            {"role": "tool", "tool_call_id": b["tool_use_id"], "content": b.get("content", "")}
            for b in _of(blocks, "tool_result")
        ]
        text = "\n".join(block["text"] for block in _of(blocks, "text"))
        calls = [
            {"id": b["id"], "function": {"name": b["name"], "arguments": json.dumps(b["input"])}}
            for b in _of(blocks, "tool_use")
        ]
        if text or calls:
            said = {"role": message["role"], "content": text}
            messages.append(said | ({"tool_calls": calls} if calls else {}))
    chat = {key: value for key, value in body.items() if key != "tools"} | {"messages": messages}
    if body.get("tools") and body.get("tool_choice") != {"type": "none"}:
        chat["tools"] = [
            {"type": "function", "function": tool | {"parameters": tool["input_schema"]}}
            for tool in body["tools"]
        ]
    if shape := body.get("output_config", {}).get("format"):
        chat["response_format"] = {"type": "json_schema", "json_schema": shape}
    return chat


def event(kind: str, **fields: Json) -> str:
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields}, ensure_ascii=False)}\n\n"


def anthropic_frames(reply: Reply, body: JsonObject) -> tuple[list[str], list[str]]:
    """The server-sent events that carry the reply, and those that finish it."""

    def deltas(kind: str, field: str, text: str) -> list[JsonObject]:
        return [{"type": kind, field: piece} for piece in reply.pieces(text)]

    blocks: list[tuple[JsonObject, list[JsonObject]]] = []
    if reply.reasoning:
        signed = deltas("thinking_delta", "thinking", reply.reasoning)
        signed.append({"type": "signature_delta", "signature": _signature(reply.reasoning)})
        blocks.append(({"type": "thinking", "thinking": "", "signature": ""}, signed))
    if reply.text:
        blocks.append(({"type": "text", "text": ""}, deltas("text_delta", "text", reply.text)))
    for name, arguments in reply.calls:
        call_id = (_THOUGHTFUL if reply.reasoning else "toolu_") + uuid.uuid4().hex[:12]
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        call = {"type": "tool_use", "id": call_id, "name": name, "input": {}}
        blocks.append((call, deltas("input_json_delta", "partial_json", written)))
    usage = {"input_tokens": count_tokens(body), "output_tokens": 1}
    content = [event("message_start", message={"content": [], "usage": usage}), event("ping")]
    for index, (block, pieces) in enumerate(blocks):
        content.append(event("content_block_start", index=index, content_block=block))
        content += [event("content_block_delta", index=index, delta=piece) for piece in pieces]
        content.append(event("content_block_stop", index=index))
    reasons = {"stop": "tool_use" if reply.calls else "end_turn", "length": "max_tokens"}
    stop = {"stop_reason": reasons.get(reply.finish, reply.finish)}
    counted = event("message_delta", delta=stop, usage={"output_tokens": len(content)})
    return content, [counted, event("message_stop")]


def _blocks(message: JsonObject) -> list[JsonObject]:
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else list(content)


def _of(blocks: list[JsonObject], kind: str) -> list[JsonObject]:
    return [block for block in blocks if block["type"] == kind]


def _signature(thinking: str) -> str:
    return hashlib.sha256(thinking.encode()).hexdigest()
