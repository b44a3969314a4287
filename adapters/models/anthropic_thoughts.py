"""Thinking blocks, which Anthropic wants back within a tool exchange and nobody else may see."""

import hashlib
import threading
from collections import OrderedDict

from core.jsontypes import JsonObject
from core.model import ModelRequest

_MOST_REPLIES = 256
_MOST_CHARACTERS = 4_000_000


class Thoughts:
    """In memory only. A reply's blocks are found by a call's id and by the prompt that led to it.

    Once that prompt has changed the signature may not hold, and the blocks may repeat something
    that has since been masked.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, tuple[list[JsonObject], int]] = OrderedDict()
        self._lock = threading.Lock()

    def keep(self, request: ModelRequest, call_id: str, blocks: list[JsonObject]) -> None:
        """No blocks are worth keeping too: they say that none are missing."""
        key = _key(request, len(request.messages), call_id)
        with self._lock:
            self._kept[key] = (blocks, len(repr(blocks)))
            while (
                len(self._kept) > _MOST_REPLIES
                or sum(size for _, size in self._kept.values()) > _MOST_CHARACTERS
            ):
                self._kept.popitem(last=False)

    def recall(self, request: ModelRequest) -> dict[int, list[JsonObject]] | None:
        """The open exchange's blocks by their message's position, or None if any are missing."""
        found = {}
        for position, message in reversed(list(enumerate(request.messages))):
            if message.role == "assistant" and not message.calls:
                break
            if message.calls:
                with self._lock:
                    kept = self._kept.get(_key(request, position, message.calls[0].id))
                if kept is None:
                    return None
                found[position] = kept[0]
        return found


def _key(request: ModelRequest, position: int, call_id: str) -> bytes:
    prompt = (request.tools, request.messages[:position], call_id)
    return hashlib.sha256(ascii(prompt).encode()).digest()
