"""A request in OpenAI's protocol, in the form that one server takes."""

import hashlib
import json
import re
from dataclasses import dataclass, replace
from typing import Any

from adapters.models.failures import BAD_CALL_ID, BAD_SCHEMA, SIGNATURE, ProviderError
from adapters.models.options import Effort
from adapters.models.served import TEMPERATURE, declared
from core.jsontypes import JsonObject
from core.model import Message, ModelRequest

_UNWANTED = re.compile(
    r"unsupported|not support|unknown|unrecognized|not (permitted|allowed)|deprecated|unavailable"
    r"|invalid|must be|only"
)
# Gemini's own mark for a call that it did not make.
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
# DeepSeek takes an empty string for a missing one.
_NO_REASONING = " "


@dataclass(frozen=True, slots=True)
class Dialect:
    """The quirks of one server, which are learnt from its refusals."""

    limit_name: str = "max_tokens"
    temperature: bool = True
    usage: bool = True
    json_schema: bool = True
    late_system: bool = True
    effort: Effort | None = None
    effort_with_tools: Effort | None = None
    template_thinks: bool = False
    """llama.cpp switches reasoning on through the chat template."""
    wants_signatures: bool = False
    wants_reasoning: bool = False
    wants_short_ids: bool = False

    def body(self, request: ModelRequest, model: str) -> JsonObject:
        messages = [self._message(message) for message in request.messages]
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

    def _message(self, message: Message) -> JsonObject:
        wire: JsonObject = {"role": message.role, "content": message.content}
        if message.role == "tool":
            wire["tool_call_id"] = self._id(message.call_id)
        reasoning = message.reasoning
        if reasoning and reasoning.text:
            wire["reasoning_content"] = reasoning.text
        elif self.wants_reasoning and message.role == "assistant":
            wire["reasoning_content"] = _NO_REASONING
        for call in message.calls:
            function = {"name": call.name, "arguments": call.arguments}
            spelled = {"id": self._id(call.id), "type": "function", "function": function}
            wire.setdefault("tool_calls", []).append(spelled)
        if reasoning and reasoning.signature:
            wire["tool_calls"][0]["extra_content"] = json.loads(reasoning.signature)
        elif self.wants_signatures and message.calls:
            wire["tool_calls"][0]["extra_content"] = _NO_SIGNATURE
        return wire

    def _id(self, call_id: str) -> str:
        if self.wants_short_ids and not re.fullmatch("[A-Za-z0-9]{9}", call_id):
            return hashlib.sha256(ascii(call_id).encode()).hexdigest()[:9]
        return call_id

    def corrected(self, refusal: ProviderError, sent: JsonObject) -> "Dialect":
        """The dialect to try after this refusal."""
        words = refusal.words
        if "system message must be at the beginning" in words:
            return replace(self, late_system=False)
        # A complaint about a schema quotes its names, which may be those of parameters.
        if not refusal.is_correctable or BAD_SCHEMA.search(words):
            return self
        if SIGNATURE.search(words):
            return replace(self, wants_signatures=True)
        if "reasoning_content" in words and re.search("passed back|missing|required", words):
            return replace(self, wants_reasoning=True)
        if BAD_CALL_ID.search(words):
            return replace(self, wants_short_ids=True)

        def blames(name: str) -> bool:
            return bool(_UNWANTED.search(words)) and refusal.names(name)

        changes: dict[str, Any] = {}
        if blames("max_tokens") and blames("max_completion_tokens"):
            changes["limit_name"] = "max_completion_tokens"
        if blames("temperature"):
            changes["temperature"] = False
        if blames("stream_options|include_usage"):
            changes["usage"] = False
        if blames("response_format|json_schema"):
            changes["json_schema"] = False
        if blames("reasoning[_. ]effort") and "tools" in sent:
            was_off = sent.get("reasoning_effort") == "none"
            changes["effort_with_tools"] = None if was_off else "none"
        elif blames("reasoning[_. ]effort"):
            changes["effort"] = None
        return replace(self, **changes)
