"""What a reasoning effort costs in tokens, and its name where there are fewer levels."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from adapters.models.options import Effort
from core.model import ModelRequest

_LEVELS: tuple[Effort, ...] = get_args(Effort)
_TOKENS = dict(zip(_LEVELS, (0, 1024, 2048, 4096, 8192, 16384, 32768), strict=True))


def nearest(effort: Effort, offered: Sequence[Effort]) -> Effort:
    """Of two that are as near, the earlier."""
    return min(offered, key=lambda level: abs(_LEVELS.index(level) - _LEVELS.index(effort)))


def with_room_to_think(request: ModelRequest, effort: Effort | None, window: int) -> ModelRequest:
    """Reasoning counts against the reply's limit, and would leave nothing for the answer."""
    if effort is None:
        return request
    # Some servers refuse a limit that overruns the window, so the prompt is overestimated.
    thoughts = [message.reasoning.text for message in request.messages if message.reasoning]
    prompt = len(repr((request.messages, thoughts, request.tools, request.schema)).encode()) // 2
    spare = max(window - prompt - request.max_tokens, 0)
    return replace(request, max_tokens=request.max_tokens + min(_TOKENS[effort], spare))
