"""Ollama's ``/api/chat``, written out because its client drops fields that matter."""

import json
from collections.abc import Iterator

from adapters.models.failures import GARBLED, ProviderError
from adapters.models.schemas import plain_schema
from adapters.models.served import TEMPERATURE, RawEvent, count, declared, duration, tool_call
from core.errors import ModelBabbled
from core.jsontypes import JsonObject
from core.model import Finish, Message, ModelProfile, ModelRequest


def chat_body(request: ModelRequest, profile: ModelProfile, think: bool | str) -> JsonObject:
    body: JsonObject = {
        "model": profile.name,
        "messages": [_message(message) for message in request.messages],
        "think": think,
        # Otherwise an overflow silently costs the history, the question or the system prompt.
        "truncate": False,
        "shift": False,
        "options": {
            "num_ctx": profile.window,
            "num_predict": request.max_tokens,
            "temperature": TEMPERATURE,
        },
    }
    if request.tools:
        body["tools"] = [declared(tool, plain_schema(tool.parameters)) for tool in request.tools]
    if request.schema is not None:
        body["format"] = plain_schema(request.schema)
    return body


def _message(message: Message) -> JsonObject:
    wire: JsonObject = {"role": message.role, "content": message.content}
    if message.role == "tool":
        wire |= {"tool_name": message.tool_name, "tool_call_id": message.call_id}
    if message.calls:
        wire["tool_calls"] = [
            {
                "id": call.id,
                "function": {"name": call.name, "arguments": json.loads(call.arguments)},
            }
            for call in message.calls
        ]
    return wire


def read_reply(lines: Iterator[bytes]) -> Iterator[RawEvent]:
    for line in lines:
        chunk = json.loads(line)
        if error := chunk.get("error"):
            raise ProviderError.in_stream(error)
        message = chunk.get("message") or {}
        text = message.get("content") or ""
        if not isinstance(text, str) or not (message or "done" in chunk):
            raise ModelBabbled(GARBLED)
        yield text
        for call in message.get("tool_calls") or ():
            function = call["function"]
            yield tool_call(call.get("id"), function.get("name"), function.get("arguments"))
        if chunk.get("done"):
            yield Finish(
                truncated=chunk.get("done_reason") == "length",
                prompt_tokens=count(chunk.get("prompt_eval_count")),
                output_tokens=count(chunk.get("eval_count")),
                prompt_ms=duration(chunk.get("prompt_eval_duration"), per_ms=10**6),
                output_ms=duration(chunk.get("eval_duration"), per_ms=10**6),
            )
            return
