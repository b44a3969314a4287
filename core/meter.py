"""A turn's figures, for its trace and the metrics. They hold no content."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(slots=True)
class Meter:
    seconds: dict[str, float] = field(default_factory=dict)
    """By stage."""
    prompt_tokens: int = 0
    output_tokens: int = 0
    masked: Counter[str] = field(default_factory=Counter)
    """Spans, by type."""
    calls: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By a declared tool's name and the outcome."""

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            self.seconds[stage] = self.seconds.get(stage, 0) + time.monotonic() - began
