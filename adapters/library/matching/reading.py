"""The later steps of matching: the reranker, then the finder, read the few best entries."""

from collections.abc import Callable, Sequence

import numpy as np

from adapters.library.matching.signals import MOST_OF_AN_ANSWER, Entry
from adapters.library.matching.topics import Floats
from core.checking.relevance import relevance
from core.language.finder import Finder

Fit = Callable[[str, str], float]

_MOST_READ = 4
# What the reranker typically says of an entry that is not among them.
_UNREAD = -3.5
_WEIGHT_SO_FAR, _WEIGHT_OF_THE_FINDER, _BIAS = 0.8, 0.5, 0.4
_NOT_FOUND, _OUT_OF_REACH = -3.5, 5.0


def second_signals(message: str, entries: Sequence[Entry], scores: Floats, fit: Fit) -> Floats:
    """A row for each entry: a bias, its score so far, and the reranker's. Raises SetupError."""
    logits = np.full(len(entries), _UNREAD)
    for row in np.argsort(-scores)[:_MOST_READ]:
        question, answer = entries[row]
        logits[row] = fit(message, f"{question} {answer[:MOST_OF_AN_ANSWER]}")
    return np.array([np.ones(len(entries)), scores, logits], np.float32).T


def final_scores(message: str, entries: Sequence[Entry], scores: Floats, finder: Finder) -> Floats:
    """Only the finder knows a situation that implies a question. Raises SetupError."""
    odds = np.full(len(entries), _NOT_FOUND)
    for row in np.argsort(-scores)[:_MOST_READ]:
        if scores[row] > scores.max() - _OUT_OF_REACH:
            question, answer = entries[row]
            odds[row] = relevance(finder, message, answer[:MOST_OF_AN_ANSWER], question).odds
    return np.asarray(_WEIGHT_SO_FAR * scores + _WEIGHT_OF_THE_FINDER * odds + _BIAS, np.float32)
