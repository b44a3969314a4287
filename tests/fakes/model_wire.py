"""What OpenAI's and Ollama's chat protocols accept, and how they spell a reply."""

import json
import re
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.jsontypes import Json, JsonObject

SIGNED = "signed-by-gemini-"


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: Sequence[tuple[str, JsonObject | str]] = ()
    """Names with their arguments; a string goes out as it is, valid JSON or not."""
    reasoning: str = ""
    delay: float = 0
    """Seconds before the first byte."""
    pause: float = 0
    """Seconds before each streamed piece."""
    chunk: int = 3
    """Characters in each streamed piece."""
    status: int = 200
    body: Json = None
    """Replaces the whole response: text or bytes as they are, anything else as JSON."""
    headers: Mapping[str, str] = field(default_factory=dict)
    cut_off: bool = False
    """Drops the connection after the text, before any finish."""
    endless: bool = False
    """Repeats the text until the client hangs up."""
    finish: str = "stop"

    def pieces(self, text: str) -> list[str]:
        return [text[start : start + self.chunk] for start in range(0, len(text), self.chunk)]


def count_tokens(body: JsonObject) -> int:
    return len(json.dumps([body["messages"], body.get("tools")], ensure_ascii=False)) // 4


def violation(body: JsonObject, *, ollama: bool) -> str | None:
    """Why a strict server would answer 400, if it would."""
    if not body.get("model") or not body.get("messages"):
        return "model and messages are required"
    if not ollama and body.get("tools") == []:
        return "Invalid 'tools': empty array"
    if problem := (_ollama_violation if ollama else _openai_violation)(body):
        return problem
    for tool in body.get("tools") or ():
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", tool["function"]["name"]):
            return "Invalid 'tools.function.name': string does not match pattern"
    unanswered: list[str] = []
    for message in body["messages"]:
        if message["role"] not in ("system", "user", "assistant", "tool"):
            return "Invalid value for 'role'"
        if message["role"] == "tool":
            answered = message.get("tool_name" if ollama else "tool_call_id")
            if answered not in unanswered:
                return "messages with role 'tool' must be a response to a preceding 'tool_calls'"
            unanswered.remove(answered)
            continue
        if unanswered:
            break
        for call in message.get("tool_calls", ()):
            if not isinstance(call["function"]["arguments"], dict if ollama else str):
                return "Invalid type for 'tool_calls.function.arguments'"
            unanswered.append(call["function"]["name"] if ollama else call["id"])
    if unanswered:
        return "An assistant message with 'tool_calls' must be followed by tool messages"
    return None


def _openai_violation(body: JsonObject) -> str | None:
    efforts = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
    if body.get("reasoning_effort", "none") not in efforts:
        return "Invalid value for 'reasoning_effort'"
    if "stream_options" in body and not body.get("stream"):
        return "'stream_options' is only allowed when 'stream' is enabled"
    if re.match(r"o\d", body["model"]) and "max_tokens" in body:
        return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
    usual = "medium" if body["model"].startswith("gpt-5.6") else "none"
    reasons = body.get("reasoning_effort", usual) != "none"
    if re.match(r"gpt-5\.[4-9]", body["model"]) and body.get("tools") and reasons:
        return "Function tools with reasoning_effort are not supported"
    return None


def quirk(body: JsonObject) -> str | None:
    """Why the provider that the model's name stands for would refuse a request in OpenAI's form."""
    model, messages = body["model"], body["messages"]
    said = [message for message in messages if message["role"] == "assistant"]
    calls = [call for message in said for call in message.get("tool_calls", ())]
    if model.startswith("gemini-3"):
        asked = max(n for n, message in enumerate(messages) if message["role"] == "user")
        for first in (m["tool_calls"][0] for m in messages[asked:] if m.get("tool_calls")):
            signature = first.get("extra_content", {}).get("google", {}).get("thought_signature")
            if not signature:
                return "Function call is missing a thought_signature in functionCall parts."
            if not signature.startswith((SIGNED, "skip_thought_signature_validator")):
                return "Corrupted thought signature."
    elif any("extra_content" in call for call in calls):
        return "Extra inputs are not permitted: extra_content"
    if model.startswith("deepseek") and calls and not all(m.get("reasoning_content") for m in said):
        return "The `reasoning_content` in the thinking mode must be passed back to the API."
    if model.startswith("mistral"):
        for call in (call for call in calls if not re.fullmatch("[A-Za-z0-9]{9}", call["id"])):
            return f"Tool call id was {call['id']} but must be a-z, A-Z, 0-9, with a length of 9."
    lengths = re.findall(r'"maxLength": (\d+)', json.dumps(body.get("tools")))
    if model.endswith(".gguf") and any(int(length) >= 2000 for length in lengths):
        return "Failed to initialize samplers: failed to parse grammar"
    return None


def _ollama_violation(body: JsonObject) -> str | None:
    if body.get("think", False) not in (True, False, "low", "medium", "high"):
        return "invalid think value"
    if not isinstance(body.get("format", {}), dict) and body["format"] != "json":
        return "invalid format"
    if '"$ref":' in json.dumps(body.get("tools")):
        return "a tool's $ref would be dropped"  # Ollama does so in silence.
    return None


def openai_frames(reply: Reply, body: JsonObject) -> tuple[list[str], list[str]]:
    """The server-sent events that carry the reply, and those that finish it."""

    def event(choices: list[JsonObject], **extra: Json) -> str:
        chunk = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "model": body["model"]}
        return f"data: {json.dumps(chunk | {'choices': choices} | extra, ensure_ascii=False)}\n\n"

    deltas: list[JsonObject] = [{"role": "assistant", "content": ""}]
    deltas += [{"reasoning_content": piece} for piece in reply.pieces(reply.reasoning)]
    deltas += [{"content": piece} for piece in reply.pieces(reply.text)]
    for index, (name, arguments) in enumerate(reply.calls):
        opening: JsonObject = {"id": _call_id(), "type": "function", "function": {"name": name}}
        if body["model"].startswith("gemini-3") and index == 0:
            opening["extra_content"] = {"google": {"thought_signature": SIGNED + opening["id"]}}
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        fragments: list[JsonObject] = [
            {"function": {"arguments": piece}} for piece in reply.pieces(written)
        ]
        deltas += [{"tool_calls": [{"index": index, **part}]} for part in (opening, *fragments)]
    reason = "tool_calls" if reply.calls and reply.finish == "stop" else reply.finish
    ending = [event([{"index": 0, "delta": {}, "finish_reason": reason}])]
    if body.get("stream_options", {}).get("include_usage"):
        usage = {"prompt_tokens": count_tokens(body), "completion_tokens": len(deltas)}
        ending.append(event([], usage=usage))
    content = [event([{"index": 0, "delta": delta, "finish_reason": None}]) for delta in deltas]
    return content, [*ending, "data: [DONE]\n\n"]


def ollama_frames(reply: Reply, body: JsonObject) -> tuple[list[str], list[str]]:
    """The JSON lines that carry the reply, and those that finish it."""

    def line(message: JsonObject, **extra: Json) -> str:
        message = {"role": "assistant", "content": "", **message}
        chunk = {"model": body["model"], "message": message, "done": False, **extra}
        return json.dumps(chunk, ensure_ascii=False) + "\n"

    content = [line({"thinking": piece}) for piece in reply.pieces(reply.reasoning)]
    content += [line({"content": piece}) for piece in reply.pieces(reply.text)]
    offered = {tool["function"]["name"] for tool in body.get("tools") or ()}
    for index, (name, arguments) in enumerate(reply.calls):
        try:
            decoded = json.loads(arguments) if isinstance(arguments, str) else arguments
        except ValueError:
            return content, [json.dumps({"error": "error parsing tool call"}) + "\n"]
        if name in offered:  # Ollama swallows a call to any other tool.
            function = {"index": index, "name": name, "arguments": decoded}
            content.append(line({"tool_calls": [{"id": _call_id(), "function": function}]}))
    counts = {"prompt_eval_count": count_tokens(body), "eval_count": len(content)}
    return content, [line({}, done=True, done_reason=reply.finish, **counts)]


def _call_id() -> str:
    return f"call_{uuid.uuid4().hex[:12]}"
