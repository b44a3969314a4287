"""Counting tokens without the model's tokenizer, erring on the high side."""

import math
import string
from bisect import bisect_right

from core.jsontypes import compact
from core.model import ModelRequest

_PER_MESSAGE = 6
_PER_TOOL = 10
_CHEAPEST = 5


def _twentieths(byte: int) -> int:
    """Cost by UTF-8 byte. Characters ÷ 4 counts a third of ids and a seventh of Chinese."""
    if byte >= 0x80:
        # The lead byte pays for the whole character.
        return 0 if byte < 0xC0 else 16 if byte < 0xE0 else 40 if byte < 0xF0 else 60
    if chr(byte) in string.ascii_lowercase + " ":
        return _CHEAPEST
    return 15 if chr(byte) in string.ascii_uppercase else 20


_COSTS = bytes(map(_twentieths, range(256)))


def estimate(text: str) -> int:
    return math.ceil(sum(text.encode(errors="replace").translate(_COSTS)) / 20)


def longest_prefix(text: str, tokens: int) -> int:
    """How many characters of the text fit."""
    most = min(len(text), tokens * 20 // _CHEAPEST)
    return bisect_right(range(most + 1), tokens, key=lambda end: estimate(text[:end])) - 1


def estimate_request(request: ModelRequest) -> int:
    total = 0
    for message in request.messages:
        total += _PER_MESSAGE + estimate(message.content)
        total += sum(_PER_TOOL + estimate(call.name + call.arguments) for call in message.calls)
        total += estimate(message.reasoning.text) if message.reasoning else 0
    for spec in request.tools:
        total += _PER_TOOL + estimate(spec.name + spec.description + compact(spec.parameters))
    return total
