"""Putting another message in the place of a conversation's last, unless that has had effects."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select

from adapters.store.columns import if_readable, parsed
from adapters.store.tables import outbox, runs
from core.errors import SordinoError
from core.language.phrases import Phrase
from core.messages import Request
from core.outcomes import Outcome
from core.routing.specialists import WIDGET
from core.runs import Action, Run, Status
from core.turn.state import Progress

_NOT_LAST = Phrase("Only the last message can be changed, once it has its answer.")
_STAYS = Phrase("This message has had effects, so it stays as it is. Please send a new one.")
_OVER = (Status.DONE, Status.FAILED, Status.CANCELLED)


class NotReplaceable(SordinoError):
    """The message says why."""


def is_replaceable(request: Request, run: Run) -> bool:
    """Not on a site, where the team may have read it."""
    metadata = run.metadata
    is_special = request.files or request.scheduled or request.via == WIDGET
    has_acted = _may_have_run(metadata.actions) or metadata.decision == "approved"
    return run.status in _OVER and not (is_special or has_acted or metadata.agent == "command")


def _may_have_run(actions: Iterable[Action]) -> bool:
    """A call that failed may have done a part of its work."""
    return any(action.outcome not in (Outcome.DENIED, Outcome.EXPIRED) for action in actions)


def drop_last_run(connection: Connection, conversation: str, run_id: str) -> None:
    """The caller holds the conversation's row. Raises NotReplaceable."""
    last = connection.execute(
        select(*runs.c["id", "status"], *map(if_readable, runs.c["request", "reply", "progress"]))
        .where(runs.c.conversation_id == conversation)
        .order_by(runs.c.seq.desc())
        .limit(1)
    ).first()
    if not (last and last.id == run_id and last.status in _OVER):
        raise NotReplaceable(_NOT_LAST)
    request = parsed(Request.model_validate, last.request)
    run = parsed(Run.model_validate, last.reply)
    saved = parsed(Progress.from_json, last.progress or {})
    # The reply of a turn that an erasure has ended knows less than its last save.
    is_untouched = saved and not (saved.started or _may_have_run(saved.actions.values()))
    if not (request and run and is_untouched and is_replaceable(request, run)):
        raise NotReplaceable(_STAYS)
    connection.execute(delete(outbox).where(outbox.c.run_id == run_id))
    connection.execute(delete(runs).where(runs.c.id == run_id))
