"""OpenAI's chat completions as servers really speak them."""

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

import httpx2

from adapters.models.failures import GARBLED, Refusal
from adapters.models.options import Effort
from adapters.models.served import TEMPERATURE, RawEvent, count, declared, tool_call
from core.errors import ContextOverflow, ModelBabbled
from core.jsontypes import Json, JsonObject, compact
from core.model import Finish, Message, ModelRequest

_UNWANTED = re.compile(
    r"unsupported|not support|unknown|unrecognized|not (permitted|allowed)|deprecated|unavailable"
    r"|invalid|must be|only"
)


@dataclass(slots=True)
class Dialect:
    """The parameters that a server takes. Nothing announces them, so refusals teach them."""

    limit_name: str = "max_tokens"
    temperature: bool = True
    usage: bool = True
    json_schema: bool = True
    late_system: bool = True
    effort: Effort | None = None
    effort_with_tools: Effort | None = None
    template_thinks: bool = False
    """llama.cpp switches reasoning on through the chat template."""

    def body(self, request: ModelRequest, model: str) -> JsonObject:
        messages = [_message(message) for message in request.messages]
        body = {"model": model, "messages": messages, "stream": True}
        body[self.limit_name] = request.max_tokens
        if self.temperature:
            body["temperature"] = TEMPERATURE
        if self.usage:
            body["stream_options"] = {"include_usage": True}
        if effort := self.effort_with_tools if request.tools else self.effort:
            body["reasoning_effort"] = effort
        if self.template_thinks:
            body["chat_template_kwargs"] = {"enable_thinking": True}
        if not self.late_system:
            for message in messages[1:]:
                message["role"] = "user" if message["role"] == "system" else message["role"]
        if request.tools:
            body["tools"] = [declared(tool, tool.parameters) for tool in request.tools]
        if request.schema is not None and self.json_schema:
            schema = {"name": "reply", "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.schema is not None:
            body["response_format"] = {"type": "json_object"}
        return body

    def learn(self, refusal: Refusal, sent: JsonObject) -> None:
        """Drops or renames the parameter that the refusal blames, if it blames one."""
        words = refusal.words
        if isinstance(refusal.as_error(), ContextOverflow):
            return
        if "system message must be at the beginning" in words:
            self.late_system = False
        if refusal.status not in (400, 422) or not _UNWANTED.search(words):
            return
        if "max_tokens" in words and "max_completion_tokens" in words:
            self.limit_name = "max_completion_tokens"
        if "temperature" in words:
            self.temperature = False
        if "stream_options" in words or "include_usage" in words:
            self.usage = False
        if re.search(r"response_format|json_schema", words) and "invalid schema" not in words:
            self.json_schema = False
        if re.search(r"reasoning[_. ]effort", words):
            if "tools" in sent:
                self.effort_with_tools = None if sent.get("reasoning_effort") == "none" else "none"
            else:
                self.effort = None


def _message(message: Message) -> JsonObject:
    wire: JsonObject = {"role": message.role, "content": message.content}
    if message.role == "tool":
        wire["tool_call_id"] = message.call_id
    if message.calls:
        wire["tool_calls"] = [
            {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
            for c in message.calls
        ]
    return wire


def read_reply(lines: Iterator[bytes]) -> Iterator[RawEvent]:
    calls = _Calls()
    reason = None
    usage: JsonObject = {}
    try:
        for chunk in server_events(lines):
            if chunk is None:
                reason = reason or "stop"
                break
            if error := chunk.get("error"):
                raise Refusal.in_stream(error)
            usage = chunk.get("usage") or usage
            for choice in (chunk.get("choices") or ())[:1]:
                delta = choice.get("delta") or choice.get("message") or {}
                if text := _text(delta.get("content") or delta.get("refusal")):
                    yield text
                for fragment in delta.get("tool_calls") or ():
                    calls.add(fragment)
                reason = choice.get("finish_reason") or reason
    except httpx2.TransportError:
        if reason is None:  # After the finish, only the usage can be lost.
            raise
    if reason == "error":
        raise Refusal.in_stream("")
    if reason is not None:
        yield from calls.finished()
        yield Finish(
            truncated=reason in ("length", "content_filter"),
            prompt_tokens=count(usage.get("prompt_tokens")),
            output_tokens=count(usage.get("completion_tokens")),
        )


def server_events(lines: Iterator[bytes]) -> Iterator[JsonObject | None]:
    """Decoded events, then None if the server marked the end. Content types are not trusted."""
    for line in lines:
        field, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if line.startswith(b"{"):  # The server ignored "stream".
            yield json.loads(b"".join(itertools.chain([line], lines)))
            yield None
        elif field == b"data" and value.strip() == b"[DONE]":
            yield None
        elif field == b"data" and value:
            yield {**json.loads(value)}
        elif field == b"error":
            yield {"error": json.loads(value)}
        elif field not in (b"", b"data", b"event", b"id", b"retry"):
            raise ModelBabbled(GARBLED)


def _text(content: Json) -> str:
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    if content is None or isinstance(content, str):
        return content or ""
    raise ModelBabbled(GARBLED)


@dataclass(slots=True)
class _Call:
    index: Json
    id: Json
    name: Json = None
    arguments: str = ""


class _Calls:
    """Joins fragments. Servers omit the index, always send 0, or leave out or repeat the id."""

    def __init__(self) -> None:
        self._calls: list[_Call] = []

    def add(self, fragment: JsonObject) -> None:
        function = fragment.get("function") or {}
        index, call_id, name = fragment.get("index"), fragment.get("id"), function.get("name")
        arguments = function.get("arguments")
        if not isinstance(arguments, str):
            arguments = "" if arguments is None else compact(arguments)
        fitting = [call for call in self._calls if index is None or call.index == index]
        named = [call for call in fitting if call_id and call.id == call_id]
        call = (named or fitting)[-1] if fitting else None
        if call is None or (name and _is_another(call, call_id, name, arguments)):
            call = _Call(index, call_id)
            self._calls.append(call)
        call.id, call.name = call.id or call_id, call.name or name
        call.arguments += arguments

    def finished(self) -> Iterator[RawEvent]:
        used: list[Json] = []
        for call in self._calls:
            yield tool_call(None if call.id in used else call.id, call.name, call.arguments)
            used.append(call.id)


def _is_another(call: _Call, call_id: Json, name: Json, arguments: str) -> bool:
    if (call_id and call.id and call_id != call.id) or (call.name and name != call.name):
        return True
    if not arguments.lstrip().startswith("{"):
        return False
    try:
        json.loads(call.arguments)
    except ValueError:
        return False
    return True
