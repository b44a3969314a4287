"""What became of the messages that turns have sent to other chats."""

from collections.abc import Callable
from typing import Literal

from sqlalchemy import select, update

from adapters.store.columns import if_readable, parsed
from adapters.store.database import Database, new_id
from adapters.store.inbox import Accepted, Inbox
from adapters.store.persons import names_of
from adapters.store.tables import conversations, outbox, runs
from core.identity import Identity
from core.jsontypes import JsonObject
from core.messages import Inbound, ReplyTo, Request

_BATCH = 200
_TOLD = update(outbox).where(outbox.c.sent_by_run.is_not(None)).values(sent_by_run=None)
# While its turn runs, the tool itself may yet report the failure.
_FAILED_UNTOLD = (
    select(outbox.c.id, if_readable(outbox.c.address), runs.c.channel)
    .add_columns(if_readable(runs.c.address).label("origin"), if_readable(runs.c.request))
    .add_columns(conversations.c.person_id, conversations.c.retention)
    .join_from(outbox, runs, runs.c.id == outbox.c.sent_by_run)
    .join(conversations, conversations.c.id == runs.c.conversation_id)
    .where(outbox.c.due_at.is_(None), runs.c.finished_at.is_not(None))
    .limit(_BATCH)
)


class Notifications:
    def __init__(self, database: Database) -> None:
        self._database, self._inbox = database, Inbox(database)

    def state(self, id_: str) -> Literal["waiting", "delivered", "failed"]:
        """How its delivery stands. The caller must pass "failed" on: it is reported only once."""
        this = outbox.c.run_id == id_
        with self._database.read() as connection:
            row = connection.execute(select(outbox.c.due_at).where(this)).first()
        if row is None or row.due_at is not None:
            return "waiting" if row else "delivered"
        with self._database.write() as connection:
            connection.execute(_TOLD.where(this))
        return "failed"

    def report_failures(
        self, channel: str, report: Callable[[Inbound, list[str], JsonObject], Inbound]
    ) -> list[Accepted]:
        """Queue a message for the sender of each that failed after its turn had ended.

        ``report`` makes it from their own message, their names and the address that failed.
        Wake the conversations afterwards.
        """
        with self._database.read() as connection:
            rows = connection.execute(_FAILED_UNTOLD.where(outbox.c.channel == channel)).all()
        accepted = []
        for row in rows:
            with self._database.write() as connection:
                if not connection.execute(_TOLD.where(outbox.c.id == row.id)).rowcount:
                    continue
                request = parsed(Request.model_validate, row.request)
                # Someone who was erased in the meantime has no names.
                if not (request and (names := names_of(connection, row.person_id))):
                    continue
                to = ReplyTo(row.channel, row.origin) if row.origin else None
                sender = Identity.parse(request.sender)
                origin = Inbound(sender, request.session, request, to, retention=row.retention)
                message = report(origin, names, row.address or {})
                accepted.append(self._inbox.accept_within(connection, message, new_id()))
        return accepted
