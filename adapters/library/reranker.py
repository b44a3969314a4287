"""A small multilingual model that reads a message beside a passage, and says if it is answered."""

import functools
from pathlib import Path

from adapters.encoders import Encoder, Published
from adapters.library.matching.spelling import plain
from adapters.recent import Recent

RERANKER = Published(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    "1427fd652930e4ba29e8149678df786c240d8825",
    changes=Path(__file__).with_name("reranker.npz"),
)
_MOST_TOKENS = 256
_recent: Recent[float] = Recent(256)


@functools.cache
def reranker(cache: Path) -> Encoder:
    """One for the process. ``run(message, passage)[0]`` is a logit."""
    return Encoder(RERANKER, cache, most_tokens=_MOST_TOKENS)


def fit(cache: Path, message: str, passage: str) -> float:
    """The log-odds. A turn may ask twice, so recent ones are remembered. Raises SetupError."""
    message, passage = plain(message), " ".join(passage.split())
    key = f"{len(message)} {message}{passage}"
    return _recent.get(key, lambda _: float(reranker(cache).run(message, passage)[0]))
