"""Delivering an answer: the only place where its real values are put back and shown.

Only the live text is published here. The worker stores the reply, and the gateway sends it.
"""

from dataclasses import replace

from core import frames
from core.asking.asker import Sink, Step
from core.jsontypes import compact
from core.language.phrases import Phrase
from core.model import Message
from core.privacy.restore import ReplyRestorer
from core.privacy.spans import fixed
from core.turn.scope import Answer, TurnScope
from core.turn.state import Draft
from core.turn.unread_name import warn_of_unread_name

WITHHELD_LINK = Phrase(
    "A link was left with a placeholder in it: opening it would send the value out."
)


def deliver(scope: TurnScope, draft: Draft) -> Answer:
    """Restores the draft, publishes it unless it was streamed, and keeps it as history."""
    if scope.output:
        parsed = scope.output.read(Step(draft.text))
        restorer, data, text = parsed.restorer, parsed.data, compact(parsed.data)
    else:
        restorer, data = ReplyRestorer(scope.vault), None
        text = restorer.whole(draft.text).lstrip()
    if text and not scope.trace.is_showing_answer:
        scope.trace.emit(frames.message(text))
    messages, delivered = scope.progress.messages, fixed(draft.text.strip())
    # So that /masked shows the question as the model read it.
    messages[0] = replace(messages[0], content=scope.masker.show_public(messages[0].content))
    warn_of_unread_name(scope, " ".join(passage for passage, _ in scope.material.passages or ()))
    messages.append(Message("assistant", delivered))
    scope.trace.answered(delivered)
    scope.progress.notify(WITHHELD_LINK if restorer.withheld_link else "")
    scope.progress.cite(draft.sources)
    return Answer(
        text,
        data,
        agent=draft.agent,
        evidence=draft.evidence,
        answered=draft.answered,
        suggestions=draft.suggestions,
    )


def sink_for(scope: TurnScope) -> Sink:
    """Decides, before the model is asked for the reply, whether the user sees it being written.

    Some channels cannot take text back, so an answer that may yet be refused is held.
    """
    return Sink() if scope.output else _Stream(scope)


class _Stream(Sink):
    """Restores an answer word by word, and publishes it in message frames."""

    def __init__(self, scope: TurnScope) -> None:
        self._vault, self._trace = scope.vault, scope.trace
        self._restorer = ReplyRestorer(scope.vault)

    def add(self, delta: str) -> None:
        self._show(self._restorer.feed(delta))

    def close(self) -> None:
        self._show(self._restorer.close())

    def reset(self) -> None:
        if self._trace.is_showing_answer:
            self._trace.emit(frames.message_reset())
        self._restorer = ReplyRestorer(self._vault)

    def _show(self, restored: str) -> None:
        if restored := restored if self._trace.is_showing_answer else restored.lstrip():
            self._trace.emit(frames.message(restored))
