"""Choosing what a small model reads: the sentences that answer, and nothing on the same subject.

It takes seconds to read a passage, and answers from whatever it is given.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from adapters.finder.model import finder
from adapters.library.matching.signals import MOST_OF_AN_ANSWER
from adapters.library.search import Hit
from adapters.library.splitting import heading_of
from adapters.store.documents.records import MARGIN, Piece
from core.checking.relevance import Relevance, relevance, title_of

# The finder's log-odds, plus a share of the search's score, since the two err differently.
_SURE, _LIKELY, _HOPELESS = 2.5, 0.0, -3.0
_WEIGHT_OF_THE_SEARCH, _USUAL_SCORE = 3.0, 0.6
_BEHIND_THE_BEST = 2.0
_SHORT = 250


def answering(
    cache: Path, message: str, hits: Sequence[Hit], fitting: Sequence[Hit], *, may_cut: bool
) -> list[Hit]:
    """Of the ``hits``, those that answer, the best first. Raises SetupError without the finder.

    Those that are ``fitting`` by the search alone get the benefit of the doubt.
    """
    read: list[tuple[float, Hit]] = []
    for hit in hits:
        piece = hit.stored.piece
        if piece.question:
            # As the FAQ's matcher has it read, so that it is read once.
            title, text = piece.question, piece.answer[:MOST_OF_AN_ANSWER]
        else:
            title, text = title_of(hit.stored.title, heading_of(piece), piece.text), piece.text
        found = relevance(finder(cache), message, text, title)
        odds = found.odds + _WEIGHT_OF_THE_SEARCH * (hit.score - _USUAL_SCORE)
        if odds >= _SURE:
            cut = replace(hit.stored, piece=_excerpt(piece, found)) if may_cut else hit.stored
            return [replace(hit, stored=cut)]
        if odds >= (_HOPELESS if hit in fitting else _LIKELY):
            read.append((odds, hit))
    read.sort(key=lambda one: -one[0])
    return [hit for odds, hit in read if odds >= read[0][0] - _BEHIND_THE_BEST]


def _excerpt(piece: Piece, found: Relevance) -> Piece:
    """The sentences that answer, and their neighbours. An entry's exceptions may stand anywhere."""
    if piece.question or len(piece.text) <= _SHORT:
        return piece
    start, end = found.span(before=1, after=1)
    return replace(
        piece,
        text=piece.text[start:end],
        before=(piece.before + piece.text[:start])[-MARGIN:],
        after=(piece.text[end:] + piece.after)[:MARGIN],
    )
