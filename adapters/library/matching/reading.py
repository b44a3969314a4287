"""The second step of matching: the reranker reads the message beside the few best entries."""

from collections.abc import Callable, Sequence

import numpy as np

from adapters.library.matching.signals import MOST_OF_AN_ANSWER, Entry
from adapters.library.matching.topics import Floats

Fit = Callable[[str, str], float]

_MOST_READ = 4
# What the reranker typically says of an entry that is not among them.
_UNREAD = -3.5


def second_signals(message: str, entries: Sequence[Entry], scores: Floats, fit: Fit) -> Floats:
    """A row for each entry: a bias, its score so far, and the reranker's. Raises SetupError."""
    logits = np.full(len(entries), _UNREAD)
    for row in np.argsort(-scores)[:_MOST_READ]:
        question, answer = entries[row]
        logits[row] = fit(message, f"{question} {answer[:MOST_OF_AN_ANSWER]}")
    return np.array([np.ones(len(entries)), scores, logits], np.float32).T
