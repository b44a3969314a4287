"""Reading which of a few numbered questions a reply picks, in any language."""

import numpy as np

from adapters.library.matching.signals import Embed
from adapters.library.matching.spelling import plain

_NONE, _LAST, _THE_ONLY_ONE = 0, -1, -2
_REPLIES = {
    1: ("first", "the first one", "the first question please", "number 1", "option one", "1st"),
    2: ("second", "the second one", "the second question please", "number 2", "option two", "2nd"),
    3: ("third", "the third one", "the third question please", "number 3", "option three", "3rd"),
    _LAST: ("the last one", "last"),
    _THE_ONLY_ONE: ("yes", "yes please", "yes, that one", "yeah exactly", "that's what i meant"),
    _NONE: ("no", "none of these", "neither", "no, something else", "that's not what i meant"),
    None: ("thanks", "ok", "hello", "one moment", "two days", "3 items", "first class", "when"),
}
_MOST_WORDS = 6
_SAME = 0.8


def pick(text: str, count: int, embed: Embed) -> int | None:
    """From 1 to ``count``, 0 for none of them, and None if the text is something else."""
    said = plain(text).strip("#()")
    if said in map(str, range(1, count + 1)):
        return int(said)
    if len(said.split()) > _MOST_WORDS or said.isdigit():
        return None
    meanings = [(meant, reply) for meant, replies in _REPLIES.items() for reply in replies]
    cosines = np.einsum("ij,j->i", embed([reply for _, reply in meanings]), embed([said])[0])
    meant = meanings[cosines.argmax()][0]
    if meant is None or meant > count or cosines.max() < _SAME:
        return None
    if meant == _THE_ONLY_ONE:
        return 1 if count == 1 else None
    return count if meant == _LAST else meant
