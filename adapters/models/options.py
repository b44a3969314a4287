"""The operator's choice of model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from core.model import Size

Provider: TypeAlias = Literal["ollama", "openai", "anthropic", "embedded", "none"]
Effort: TypeAlias = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
_LEVELS: tuple[Effort, ...] = get_args(Effort)
THINKING_TOKENS = dict(zip(_LEVELS, (0, 1024, 2048, 4096, 8192, 16384, 32768), strict=True))


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelOptions:
    """The ``LLM_*`` settings. None leaves the choice to the provider."""

    cache: Path
    provider: Provider | None = None
    base_url: str | None = field(default=None, repr=False)  # It may hold a password.
    api_key: str | None = field(default=None, repr=False)
    model: str | None = None
    context_window: int | None = None
    max_concurrency: int | None = None
    timeout: float | None = None
    """The longest silence of the server, in seconds."""
    reasoning_effort: Effort | None = None
    size: Size | None = None


def nearest(effort: Effort, offered: Sequence[Effort]) -> Effort:
    """The closest effort that a model offers. Of two that are as close, the earlier."""
    return min(offered, key=lambda level: abs(_LEVELS.index(level) - _LEVELS.index(effort)))
