"""Finding the passages for a prompt, in the message's files and the toolkits, and masking them."""

from dataclasses import replace

from core.model import Size
from core.tokens import estimate
from core.toolkit import Passage
from core.turn.evidence import LOST_PASSAGES
from core.turn.scope import TurnScope

MAX_PASSAGES = 6


def take_in_passages(scope: TurnScope, tokens: int, size: Size = "medium") -> None:
    """Finding names is the costly step, so only those that can fit are masked."""
    if scope.material.passages is not None:
        return
    scope.material.passages = []
    for passage in _recalled(scope):
        if (tokens := tokens - estimate(passage.text)) < 0:
            scope.progress.omit(LOST_PASSAGES)
            break
        masked = scope.masker.mask_excerpt(
            passage.before, passage.text, passage.after, public=passage.public
        )
        scope.material.passages.append((masked, passage.source))


def _recalled(scope: TurnScope) -> list[Passage]:
    recalls, text = scope.toolkit.recalls, scope.request.text
    passages = [replace(p, asked_for=True) for file in scope.received for p in file.passages]
    if recalls and not scope.meaning.is_small_talk:
        with scope.trace.meter.timing("recall"):
            passages += [p for recall in recalls for p in recall(scope.context, text)]
    distinct: dict[str, Passage] = {}
    for passage in passages:
        if passage.asked_for or len(distinct) < MAX_PASSAGES:
            distinct.setdefault(passage.text, passage)
    return list(distinct.values())
