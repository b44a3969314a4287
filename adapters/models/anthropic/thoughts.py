"""Thinking blocks, which Anthropic wants back within a tool exchange.

They are kept with a digest of the prompt that led to them: once that has changed, their
signatures may not hold.
"""

import hashlib
import json

from core.jsontypes import JsonObject
from core.model import ModelRequest, Reasoning
from core.privacy.spans import from_model


def as_reasoning(request: ModelRequest, blocks: list[JsonObject]) -> Reasoning:
    """An empty list is kept too, since it shows that no block is missing."""
    text = "\n".join(block.get("thinking", "") for block in blocks)
    return Reasoning(
        from_model(text), json.dumps([_digest(request, len(request.messages)), blocks])
    )


def open_thoughts(request: ModelRequest) -> dict[int, list[JsonObject]] | None:
    """The open exchange's blocks by their message's position, or None if any are missing."""
    found = {}
    for position, message in reversed(list(enumerate(request.messages))):
        if message.role == "assistant" and not message.calls:
            break
        if message.calls:
            if message.reasoning is None:
                return None
            digest, found[position] = json.loads(message.reasoning.signature)
            if digest != _digest(request, position):
                return None
    return found


def _digest(request: ModelRequest, position: int) -> str:
    return hashlib.sha256(ascii((request.tools, request.messages[:position])).encode()).hexdigest()
