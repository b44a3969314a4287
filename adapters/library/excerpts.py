"""Cutting a passage down to the sentences that bear on a question, for a slow model."""

from dataclasses import replace

from adapters.library.search import Hit
from adapters.library.splitting import sentences
from adapters.store.documents.records import MARGIN
from core.toolkit import Passage

_SHORT = 300
# An answer's exceptions may stand anywhere in it.
_SHORT_ENTRY = 700
_BEHIND_THE_BEST = 0.05


def trimmed(hit: Hit) -> Passage:
    """The best sentences, all between them, and one more on either side."""
    piece, passage = hit.stored.piece, hit.passage
    if len(piece.text) <= (_SHORT_ENTRY if piece.question else _SHORT) or not hit.by_sentence:
        return passage
    spans, bar = sentences(piece.text), max(hit.by_sentence) - _BEHIND_THE_BEST
    best = [number for number, score in enumerate(hit.by_sentence) if score >= bar]
    if piece.question and piece.question in piece.text[: spans[best[0]][1]]:
        # It asks the entry's own question, so all of the answer bears on it.
        return passage
    start = spans[max(best[0] - 1, 0)][0]
    end = len(piece.text[: spans[min(best[-1] + 1, len(spans) - 1)][1]].rstrip())
    return replace(
        passage,
        text=piece.text[start:end],
        before=(piece.before + piece.text[:start])[-MARGIN:],
        after=(piece.text[end:] + piece.after)[:MARGIN],
    )
