"""The operator's choice of model."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

Provider: TypeAlias = Literal["ollama", "openai", "anthropic", "embedded"]
Effort: TypeAlias = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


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
