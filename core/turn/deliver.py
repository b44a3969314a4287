"""Delivering an answer: the only place where its real values are put back and it is sent."""

from core import frames
from core.asking.asker import Sink, Step
from core.jsontypes import compact
from core.model import Message
from core.privacy.restore import WITHHELD_LINK, ReplyRestorer
from core.privacy.spans import fixed
from core.turn.scope import Answer, TurnScope
from core.turn.state import Draft


def deliver(scope: TurnScope, draft: Draft) -> Answer:
    """Restores the draft, sends it unless it was streamed, and keeps it as history."""
    if scope.output:
        parsed = scope.output.read(Step(draft.text))
        restorer, data, text = parsed.restorer, parsed.data, compact(parsed.data)
    else:
        restorer, data = ReplyRestorer(scope.vault), None
        text = restorer.whole(draft.text).lstrip()
    if text and not scope.trace.is_showing_answer:
        scope.trace.emit(frames.message(text))
    progress, delivered = scope.progress, fixed(draft.text.strip())
    progress.messages.append(Message("assistant", delivered))
    scope.trace.answered(delivered)
    progress.cite(draft.sources)
    progress.notify(WITHHELD_LINK if restorer.withheld_link else "")
    return Answer(text, data, agent=draft.agent, evidence=draft.evidence)


def sink_for(scope: TurnScope) -> Sink:
    """Decides, before the model is asked for the reply, whether the user sees it being written.

    Some channels cannot take text back, so an answer that may yet be refused is held.
    """
    return Sink() if scope.output else _Stream(scope)


class _Stream(Sink):
    """Restores an answer word by word, and sends it in message frames."""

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
