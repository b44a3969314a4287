"""What became of approvals, and of replies that could not be delivered."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, exists, select

from adapters.store.approvals import Waiting
from adapters.store.columns import if_readable, parsed
from adapters.store.database import Database, is_id
from adapters.store.tables import approvals, audit, outbox, runs
from core.approvals import Approval, Verdict
from core.runs import Run, Status
from core.tools.audit import Happened


@dataclass(frozen=True, slots=True)
class Fate:
    waiting: Waiting
    """The card as it is stored now: an erasure may have cut a value out of it."""
    verdict: str | None
    outcome: str | None
    """Of an approved call that is over: ``ok``, ``error``, ``unknown`` or ``refused``."""


@dataclass(frozen=True, slots=True)
class Undelivered:
    id: int
    run_id: str
    channel: str
    created_at: float
    has_run: bool
    """False for a notice to the operators that belongs to no run."""
    is_readable: bool


def fates(database: Database, approval_ids: Collection[str]) -> dict[str, Fate]:
    """The outcome of each of these approvals, except those that are erased or private."""
    query = select(
        *approvals.c["id", "run_id", "verdict"],
        if_readable(approvals.c.card),
        *runs.c["conversation_id", "status"],
    )
    query = query.join(runs).where(approvals.c.id.in_(list(filter(is_id, approval_ids))))
    found = {}
    with database.read() as connection:
        for row in connection.execute(query).all():
            card = parsed(Approval.model_validate, row.card)
            if card is None or card.decider == "owner":
                continue
            outcome = None
            if row.verdict and Verdict(row.verdict).permits:
                outcome = _outcome(connection, row.id, row.run_id, row.conversation_id)
                is_over = row.status not in (Status.QUEUED, Status.RUNNING)
                if outcome == Happened.STARTED:
                    outcome = Happened.UNKNOWN if is_over else None
                elif outcome is None and is_over:
                    outcome = Happened.REFUSED
            found[row.id] = Fate(Waiting(row.run_id, card), row.verdict, outcome)
    return found


def _outcome(
    connection: Connection, approval_id: str, run_id: str, conversation: str
) -> str | None:
    """In the audit, a run's nth decision is followed by the call that its nth card was for."""
    cards = select(approvals.c.id).filter_by(run_id=run_id).order_by(approvals.c.created_at)
    number = connection.scalars(cards).all().index(approval_id)
    rows = select(audit.c.outcome).filter_by(conversation_id=conversation, run_id=run_id)
    rows = rows.where(~audit.c.reason.startswith("decision_")).order_by(audit.c.id)
    outcomes = connection.scalars(rows).all()
    after = [outcomes[i + 1 : i + 2] for i, word in enumerate(outcomes) if word in list(Verdict)]
    return next(iter(after[number]), None) if number < len(after) else None


def undelivered(database: Database, limit: int) -> list[Undelivered]:
    """The newest first."""
    query = select(
        *outbox.c["id", "run_id", "channel", "created_at"],
        exists().where(runs.c.id == outbox.c.run_id).label("has_run"),
        *map(if_readable, outbox.c["address", "reply"]),
    )
    query = query.where(outbox.c.due_at.is_(None)).order_by(outbox.c.id.desc()).limit(limit)
    with database.read() as connection:
        rows = connection.execute(query).all()
    return [
        Undelivered(
            *row[:5], row.address is not None and bool(parsed(Run.model_validate, row.reply))
        )
        for row in rows
    ]
