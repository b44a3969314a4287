"""Approvals: stored with the turn that asks, and settled exactly once."""

from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, insert, or_, select, update

from adapters.store.audit import Actor, add_row
from adapters.store.columns import NOW, if_readable, parsed
from adapters.store.database import Database, is_id
from adapters.store.inbox import Accepted, lock_conversation, requeue
from adapters.store.persons import find_person, identity_key
from adapters.store.tables import approvals, conversations, outbox, runs
from core.approvals import (
    AlreadySettled,
    Approval,
    Decider,
    DecisionRefused,
    NeedsOperator,
    NoSuchApproval,
    Verdict,
)
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.guard import arguments_of
from core.turn.state import Pending, Progress

MAX_LISTED = 200

_IS_OPEN = approvals.c.verdict.is_(None)
_WITH_RUN = select(
    *approvals.c["id", "run_id", "verdict"],
    if_readable(approvals.c.card),
    (approvals.c.expires_at <= NOW).label("is_overdue"),
    runs.c.conversation_id,
    runs.c.namespace,
    conversations.c.person_id,
).select_from(approvals.join(runs).join(conversations))
_NOBODY = Actor("sordino", "system")
_ALREADY = {
    Verdict.DENIED: Phrase("This request was already denied."),
    Verdict.CANCELLED: Phrase("This request was already cancelled."),
}


@dataclass(frozen=True, slots=True)
class Waiting:
    run_id: str
    approval: Approval

    def as_json(self) -> JsonObject:
        return self.approval.model_dump() | {"run_id": self.run_id}


def store_request(connection: Connection, run_id: str, approval: Approval) -> None:
    """Stores a request for approval, within the transaction that pauses its turn."""
    # As a span from the database's own now, so that a worker's wrong clock changes nothing.
    seconds = (datetime.fromisoformat(approval.expires_at) - datetime.now(UTC)).total_seconds()
    row = {"id": approval.id, "run_id": run_id, "card": approval.model_dump()}
    connection.execute(insert(approvals).values(expires_at=NOW + seconds, created_at=NOW), row)


class Approvals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def pending(self, viewer: Decider) -> list[Waiting]:
        """The open requests that concern the viewer, the oldest first."""
        query = _WITH_RUN.where(_IS_OPEN, approvals.c.expires_at > NOW)
        with self._database.read() as connection:
            person = self._person(connection, viewer)
            if viewer.role != Role.OPERATOR:
                is_near = runs.c.namespace == viewer.identity.namespace
                query = query.where(or_(is_near, conversations.c.person_id == person))
            rows = connection.execute(query.order_by(approvals.c.created_at)).all()
            waiting = (
                Waiting(row.run_id, card)
                for row in rows
                if (card := _card_of(row)) and _concerns(row, viewer, person)
            )
            return list(islice(waiting, MAX_LISTED))

    def _person(self, connection: Connection, someone: Decider) -> str | None:
        return find_person(connection, identity_key(self._database, someone.identity))

    def run_of(self, approval_id: str) -> str | None:
        with self._database.read() as connection:
            run_id: str | None = connection.scalar(
                select(approvals.c.run_id).where(approvals.c.id == approval_id)
            )
        return run_id

    def decide(self, approval_id: str, decider: Decider, verdict: Verdict) -> Accepted:
        """Record the decision and queue the turn's resumption, or raise DecisionRefused."""
        actor = Actor(str(decider.identity), decider.channel)
        with self._database.write() as connection:
            row = self._locked(connection, approval_id) if is_id(approval_id) else None
            row = row if row and _card_of(row) else None
            refusal = _refusal(row, decider, self._person(connection, decider), verdict)
            if row and refusal is None:
                if verdict == Verdict.ALLOWED and row.card["decider"] == "owner":
                    verdict = Verdict.APPROVED
                by_operator = decider.role == Role.OPERATOR
                return self._settle(connection, row, verdict, actor, by_operator=by_operator)
            if row:
                attempt = (
                    row.card["action"],
                    None,
                    "refused",
                    f"decision_{refusal and refusal.code}",
                )
                add_row(
                    self._database, connection, actor, row.conversation_id, row.run_id, *attempt
                )
        raise refusal or NoSuchApproval

    def expire_overdue(self) -> list[Accepted]:
        overdue = select(approvals.c.id).where(_IS_OPEN, approvals.c.expires_at <= NOW)
        # Asked before the clock was set back. Its time starts again, or it might wait for a year.
        is_ahead = (_IS_OPEN, approvals.c.created_at > NOW)
        with self._database.read() as connection:
            ids = connection.scalars(overdue.limit(MAX_LISTED)).all()
            any_ahead = connection.scalar(select(exists().where(*is_ahead)))
        if any_ahead:
            lifetime = approvals.c.expires_at - approvals.c.created_at
            restarted = update(approvals).values(created_at=NOW, expires_at=NOW + lifetime)
            with self._database.write() as connection:
                connection.execute(restarted.where(*is_ahead))
        resumed = []
        for approval_id in ids:
            with self._database.write() as connection:
                if (row := self._locked(connection, approval_id)) and row.verdict is None:
                    resumed.append(self._settle(connection, row, Verdict.EXPIRED, _NOBODY))
        return resumed

    def cancel_in(
        self, connection: Connection, conversation: str, actor: Actor, run_id: str | None = None
    ) -> int:
        """Cancels open requests and counts them. The caller holds the conversation's row."""
        waiting = _WITH_RUN.where(_IS_OPEN, runs.c.conversation_id == conversation)
        waiting = waiting.where(runs.c.id == run_id) if run_id else waiting
        rows = connection.execute(waiting.order_by(approvals.c.created_at)).all()
        for row in rows:
            self._settle(connection, row, Verdict.CANCELLED, actor)
        return len(rows)

    def _locked(self, connection: Connection, approval_id: str) -> Row[*tuple[Any, ...]] | None:
        """Every change to an approval holds its conversation's row, as a finishing turn does."""
        this = approvals.c.id == approval_id
        lock_conversation(connection, select(runs.c.conversation_id).join(approvals).where(this))
        return connection.execute(_WITH_RUN.where(this)).first()

    def _settle(
        self,
        connection: Connection,
        row: Row[*tuple[Any, ...]],
        verdict: Verdict,
        actor: Actor,
        *,
        by_operator: bool = False,
    ) -> Accepted:
        still_open = update(approvals).where(approvals.c.id == row.id, _IS_OPEN)
        if not connection.execute(still_open.values(verdict=verdict)).rowcount:
            raise AlreadySettled(Phrase("This request has already been decided."))
        # A card that has not gone out yet would ask what has been answered.
        stale = (outbox.c.run_id == row.run_id, outbox.c.approval_id == row.id)
        connection.execute(delete(outbox).where(*stale))

        saved = select(if_readable(runs.c.progress)).where(runs.c.id == row.run_id)
        progress, card = parsed(Progress.from_json, connection.scalar(saved)), _card_of(row)
        if not (progress and card):
            # Its worker then finds it unreadable, and says so.
            return requeue(connection, row.conversation_id, row.run_id, {"progress": "damaged"})
        progress.pending = Pending(card, verdict, by_operator)
        decided = (card.action, arguments_of(progress.open_calls()[0]), verdict)
        add_row(self._database, connection, actor, row.conversation_id, row.run_id, *decided)
        return requeue(
            connection, row.conversation_id, row.run_id, {"progress": progress.as_json()}
        )


def _card_of(row: Row[*tuple[Any, ...]]) -> Approval | None:
    return parsed(Approval.model_validate, row.card)


def _concerns(row: Row[*tuple[Any, ...]], someone: Decider, person: str | None) -> bool:
    if row.card["decider"] == "owner":
        is_their_key = someone.speaks_for_namespace and row.namespace == someone.identity.namespace
        return not someone.only_oversees and (is_their_key or row.person_id == person)
    if someone.role == Role.OPERATOR:
        return True
    if someone.speaks_for_namespace:
        return bool(row.namespace == someone.identity.namespace)
    return bool(row.card["requested_by"] == str(someone.identity))


def _refusal(
    row: Row[*tuple[Any, ...]] | None, decider: Decider, person: str | None, verdict: Verdict
) -> DecisionRefused | None:
    if row is None or not _concerns(row, decider, person):
        return NoSuchApproval()
    if row.verdict == Verdict.EXPIRED or (row.verdict is None and row.is_overdue):
        return AlreadySettled(Phrase("This request has expired, and nothing was run."))
    if row.verdict is not None:
        return AlreadySettled(
            _ALREADY.get(row.verdict, Phrase("This request was already approved."))
        )
    users_own = row.card["decider"] != "operator" and decider.role != Role.GUEST
    # Whoever asked may always withdraw.
    if verdict.permits and decider.role != Role.OPERATOR and not users_own:
        return NeedsOperator(Phrase("Only an operator can approve this."))
    return None
