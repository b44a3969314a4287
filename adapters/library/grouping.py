"""Grouping the missed questions by meaning. It is a worker's chore, outside any turn."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from adapters.embedding.model import DIMENSIONS
from adapters.library.matching.picks import pick
from adapters.library.vectors import packed
from adapters.store.database import Database, new_id
from adapters.store.insights.missed import Grouping
from core.errors import SetupError

Vectors = NDArray[np.float32]

ALIKE = 0.7
"""The least mean cosine with a group's wordings. See tests/benchmarks/missed_questions.py."""
_AT_ONCE = 200
_MOST_OFFERED = 3


class Groups:
    """A question is compared with all of a group's wordings, so that the group cannot drift."""

    def __init__(self) -> None:
        self._members: dict[str, list[Vectors]] = {}
        self._means: dict[str, Vectors] = {}

    def add(self, group: str, *vectors: Vectors) -> None:
        self._members.setdefault(group, []).extend(vectors)
        self._means[group] = np.mean(self._members[group], axis=0)

    def join(self, vector: Vectors) -> str:
        """Puts it into the nearest group that is near enough, or into a new one."""
        means = np.reshape(list(self._means.values()), (-1, DIMENSIONS))
        cosines = np.einsum("ij,j->i", means, vector)
        is_near = len(cosines) and cosines.max() >= ALIKE
        self.add(group := list(self._means)[cosines.argmax()] if is_near else new_id(), vector)
        return group


def group_missed(database: Database, embed: Callable[[list[str]], Vectors]) -> None:
    """Without the sentence model, only equal wordings are grouped."""
    store = Grouping(database)
    if not (waiting := store.waiting(_AT_ONCE)):
        return
    groups, placed = Groups(), dict[str, tuple[str, bytes]]()
    for group, wordings in store.groups().items():
        groups.add(group, *map(_unpacked, wordings.values()))
        placed |= {key: (group, vector) for key, vector in wordings.items()}
    with suppress(SetupError):
        for key, question in waiting:
            if key in placed:
                store.place(key, *placed[key])
            # "None of these" is a reply to an offer, and no question.
            elif not question or pick(question, _MOST_OFFERED, embed) is not None:
                store.discard(key)
            else:
                vector = embed([question.lower()])[0]
                store.place(key, groups.join(vector), packed(vector))


def _unpacked(stored: bytes) -> Vectors:
    vector = np.frombuffer(stored, np.int8).astype(np.float32)
    return np.asarray(vector / np.linalg.norm(vector))
