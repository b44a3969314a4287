"""A small multilingual model that reads a question beside a passage, and says how well they fit."""

import functools
from pathlib import Path

from adapters.encoders import Encoder, Published
from adapters.recent import Recent

RERANKER = Published(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"
)
_MOST_TOKENS = 256
_recent: Recent[float] = Recent(256)


@functools.cache
def reranker(cache: Path) -> Encoder:
    """One for the process. ``run(question, passage)[0]`` is a logit."""
    return Encoder(RERANKER, cache, most_tokens=_MOST_TOKENS)


def fit(cache: Path, question: str, passage: str) -> float:
    """The logit. A turn may ask twice, so recent ones are remembered. Raises SetupError."""
    key = f"{len(question)} {question}{passage}"
    return _recent.get(key, lambda _: float(reranker(cache).run(question, passage)[0]))
