"""Putting a reply into the outbox."""

from sqlalchemy import Connection, insert

from adapters.store.columns import NOW
from adapters.store.tables import outbox
from core.jsontypes import JsonObject
from core.runs import Run

_POST = insert(outbox).values(parts_sent=0, failures=0, claim_token=0, due_at=NOW, created_at=NOW)


def post_reply(
    connection: Connection,
    conversation: str,
    channel: str,
    address: JsonObject,
    run: Run,
    sent_by_run: str | None = None,
) -> None:
    row = {"conversation_id": conversation, "run_id": run.run_id, "reply": run.as_json()}
    approval_id = run.approval.id if run.approval else None
    about = {"approval_id": approval_id, "sent_by_run": sent_by_run}
    connection.execute(_POST, row | about | {"channel": channel, "address": address})
