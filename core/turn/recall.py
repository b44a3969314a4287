"""Passages for a prompt: asked of the toolkits, masked, and cited if the model got to read them."""

from collections.abc import Sequence
from dataclasses import replace

from core.language.english.small_talk import is_small_talk
from core.privacy.spans import Masked
from core.tokens import estimate
from core.toolkit import Passage, Recall
from core.turn.evidence import LOST_PASSAGES
from core.turn.scope import TurnScope

MAX_PASSAGES = 6


class Recalled:
    def __init__(self, scope: TurnScope, recalls: Sequence[Recall], given: Sequence[Passage]):
        """``given`` came with the message, and go first."""
        self._scope, self._recalls, self._given = scope, recalls, given
        self._kept: list[tuple[Passage, Masked]] | None = None

    def within(self, tokens: int) -> tuple[Masked, ...]:
        """Finding names is the costly step, so only those that can fit are masked."""
        if self._kept is None:
            self._kept = []
            for passage in self._passages():
                if (tokens := tokens - estimate(passage.text)) < 0:
                    self._scope.turn.progress.omit(LOST_PASSAGES)
                    break
                masked = self._scope.masker.mask_excerpt(
                    passage.before, passage.text, passage.after
                )
                self._kept.append((passage, masked))
        return tuple(self._scope.masker.refresh(masked) for _, masked in self._kept)

    def cite(self, read: int) -> None:
        """Name the sources of the first ``read`` passages."""
        sources = (passage.source for passage, _ in (self._kept or [])[:read])
        self._scope.turn.progress.cite(source for source in sources if source)

    def _passages(self) -> list[Passage]:
        scope, text = self._scope, self._scope.turn.request.text
        passages = [replace(passage, asked_for=True) for passage in self._given]
        if self._recalls and not is_small_talk(text):
            with scope.trace.meter.timing("recall"):
                passages += [p for recall in self._recalls for p in recall(scope.context, text)]
        distinct: dict[str, Passage] = {}
        for passage in passages:
            if passage.asked_for or len(distinct) < MAX_PASSAGES:
                distinct.setdefault(passage.text, passage)
        return list(distinct.values())
