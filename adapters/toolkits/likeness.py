"""Which of a person's things some words mean, by the sentence model."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from core.errors import SordinoError
from core.language.ports import Language

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_T = TypeVar("_T")
Embed: TypeAlias = Callable[[list[str]], "NDArray[np.float32]"]

# High, because a question back costs less than a change to the wrong thing.
_LEAST_LIKENESS = 0.6
# A shared word makes different things alike: "call dad" is 0.72 like "call mum".
_SHARED_WORD = 0.15
_CLEAR_LEAD = 0.15
_EMBEDDED_CHARS = 200


def most_alike(
    topic: str,
    things: Sequence[_T],
    text_of: Callable[[_T], str],
    embed: Embed,
    language: Language,
    least: float = _LEAST_LIKENESS,
) -> list[_T]:
    """Several if none leads clearly. Empty if none is close, or the model is missing."""
    if not (texts := [text_of(thing) for thing in things]):
        return []
    try:
        asked, *rows = embed([text[:_EMBEDDED_CHARS] for text in (topic, *texts)])
    except SordinoError:
        return []
    wanted = set(language.terms(topic))
    scores = [
        float(row @ asked) - _SHARED_WORD * (not wanted.isdisjoint(language.terms(text)))
        for row, text in zip(rows, texts, strict=True)
    ]
    if (best := max(scores)) < least:
        return []
    return [one for one, score in zip(things, scores, strict=True) if score > best - _CLEAR_LEAD]
