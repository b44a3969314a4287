"""The judge's model, trained by Sordino to tell an answer from a text on the same subject."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from adapters.encoders import Encoder
from adapters.entailment.judge import MODEL as JUDGE
from adapters.entailment.judge import THREADS
from adapters.recent import Recent
from core.errors import SetupError
from core.language.finder import Finding

CHANGES = Path(__file__).with_name("finder.npz")
MODEL = replace(JUDGE, changes=CHANGES, keep_sources=False)
MOST_TOKENS = 320


def as_read(message: str, sentences: Sequence[str]) -> tuple[list[str], str]:
    """A line that ends in a word would run into the next, and a chat's capitals tell nothing."""
    parts = (" ".join(part.split()) for part in sentences)
    asked = " ".join(message.lower().split()).strip(" ?.!¿¡？。")
    return [f"{part}." if part[-1:].isalnum() else part for part in parts], asked


class AnswerFinder:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._encoder = Encoder(MODEL, cache, most_tokens=MOST_TOKENS, threads=THREADS)
        self._recent: Recent[Finding] = Recent(256)

    def find(self, message: str, sentences: Sequence[str]) -> Finding:
        """No turn waits for the model's download. A turn may ask twice, so it remembers."""
        if not MODEL.is_ready(self._cache):
            raise SetupError(f"{MODEL.name} has not arrived yet.")
        read = as_read(message, sentences)

        def run(_key: str) -> Finding:
            whole, *by_sentence = self._encoder.run_by_part(*read)
            return Finding(whole, by_sentence)

        return self._recent.get(repr(read), run)


@functools.cache
def finder(cache: Path) -> AnswerFinder:
    """One for the process."""
    return AnswerFinder(cache)
