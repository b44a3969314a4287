"""Delivering an answer: the only place where its real values are put back and shown.

Only the live text is published here. The worker stores the reply, and the gateway sends it.
"""

from dataclasses import replace
from functools import partial

from core import frames
from core.asking.asker import Sink, Step
from core.checking.blanks import BlankMarker
from core.jsontypes import compact
from core.language.phrases import Phrase
from core.model import Message
from core.privacy.restore import ReplyRestorer
from core.privacy.spans import fixed
from core.turn.scope import Answer, TurnScope
from core.turn.state import Draft
from core.turn.strangers import inert
from core.turn.unread_name import warn_of_unread_name

WITHHELD_LINK = Phrase(
    "A link was left with a placeholder in it: opening it would send the value out."
)
_HAS_BLANKS = Phrase("The model did not know what belongs on the lines (____). Fill them in.")


def deliver(scope: TurnScope, draft: Draft) -> Answer:
    """Restores the draft, publishes it unless it was streamed, and keeps it as history."""
    if scope.output:
        parsed = scope.output.read(Step(draft.text))
        restorer, data, text = parsed.restorer, parsed.data, compact(parsed.data)
    else:
        if draft.by_model:
            marker = _marker(scope)
            draft = replace(draft, text=fixed(marker.whole(draft.text)))
            scope.progress.notify(_HAS_BLANKS if marker.has_marked else "")
        restorer, data = _restorer(scope), None
        text = restorer.whole(draft.text).lstrip()
    if text and not scope.trace.is_showing_answer:
        scope.trace.emit(frames.message(text))
    messages, delivered = scope.progress.messages, fixed(draft.text.strip())
    # So that /masked shows the question as the model read it.
    messages[0] = replace(messages[0], content=scope.masker.show_public(messages[0].content))
    warn_of_unread_name(scope)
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


def _restorer(scope: TurnScope) -> ReplyRestorer:
    return ReplyRestorer(scope.vault, partial(inert, scope))


def _marker(scope: TurnScope) -> BlankMarker:
    return BlankMarker(scope.vault, lambda: scope.trace.last_request_text)


class Stream(Sink):
    """Restores an answer word by word, and publishes it in message frames."""

    def __init__(self, scope: TurnScope) -> None:
        self._scope, self._trace = scope, scope.trace
        self._marker, self._restorer = _marker(scope), _restorer(scope)

    def add(self, delta: str) -> None:
        self._show(self._restorer.feed(self._marker.feed(delta)))

    def close(self) -> None:
        self._show(self._restorer.whole(self._marker.close()))

    def reset(self) -> None:
        if self._trace.is_showing_answer:
            self._trace.emit(frames.message_reset())
        self._marker, self._restorer = _marker(self._scope), _restorer(self._scope)

    def _show(self, restored: str) -> None:
        if restored := restored if self._trace.is_showing_answer else restored.lstrip():
            self._trace.emit(frames.message(restored))
