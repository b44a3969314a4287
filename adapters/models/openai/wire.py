"""Reads a streamed reply in OpenAI's protocol, with the quirks of real servers."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass

import httpx2

from adapters.models.connection import server_events
from adapters.models.failures import GARBLED, ProviderError
from adapters.models.served import RawEvent, count, dig, duration, tool_call
from core.errors import ModelBabbled
from core.jsontypes import Json, JsonObject, compact
from core.model import Finish, Reasoning
from core.privacy.spans import from_model

_UNLISTED = 1e-6
"""The chance of a word that is not among the likeliest."""


def read_reply(lines: Iterator[bytes]) -> Iterator[RawEvent]:
    calls = _Calls()
    reason = None
    thoughts: list[str] = []
    usage: JsonObject = {}
    timings: Json = None
    odds = None
    try:
        for chunk in server_events(lines):
            if chunk is None:
                reason = reason or "stop"
                break
            if error := chunk.get("error"):
                raise ProviderError.in_stream(error)
            usage = chunk.get("usage") or usage
            timings = chunk.get("timings") or timings
            for choice in (chunk.get("choices") or ())[:1]:
                delta = choice.get("delta") or choice.get("message") or {}
                if text := _text(delta.get("content") or delta.get("refusal")):
                    yield text
                thoughts.append(_text(delta.get("reasoning_content")))
                for fragment in delta.get("tool_calls") or ():
                    calls.add(fragment)
                reason = choice.get("finish_reason") or reason
                odds = _odds_of_yes(choice) if odds is None else odds
    except httpx2.TransportError:
        if reason is None:  # After the finish, only the usage can be lost.
            raise
    if reason == "error":
        raise ProviderError.in_stream("")
    if reason is not None:
        if any(thoughts) or calls.signature:
            yield Reasoning(from_model("".join(thoughts)), calls.signature)
        yield from calls.finished()
        yield Finish(
            truncated=reason in ("length", "content_filter"),
            prompt_tokens=count(usage.get("prompt_tokens")),
            output_tokens=count(usage.get("completion_tokens")),
            cached_tokens=count(dig(usage, "prompt_tokens_details", "cached_tokens")),
            prompt_ms=duration(dig(timings, "prompt_ms")),
            output_ms=duration(dig(timings, "predicted_ms")),
            odds_of_yes=odds,
        )


def _odds_of_yes(choice: JsonObject) -> float | None:
    if not (tokens := dig(choice, "logprobs", "content")):
        return None
    chances = {"yes": _UNLISTED, "no": _UNLISTED}
    for rival in tokens[0].get("top_logprobs") or ():
        if (word := rival["token"].strip().lower()) in chances:
            chances[word] += math.exp(rival["logprob"])
    return math.log(chances["yes"] / chances["no"])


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
        self.signature = ""
        """Gemini sends it with the first call, and wants it back there."""

    def add(self, fragment: JsonObject) -> None:
        if extra := fragment.get("extra_content"):
            self.signature = self.signature or json.dumps(extra)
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
