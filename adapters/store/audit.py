"""The audit: a row for every call, refusal and decision."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from adapters.store.columns import NOW, iso_time
from adapters.store.database import Database
from adapters.store.tables import audit, conversations
from core.jsontypes import Json, JsonObject

_PAGE = 500
_ADD = insert(audit).values(created_at=NOW).returning(audit.c.id)
_AMEND = update(audit).where(audit.c.id == bindparam("row"))
_STILL_THERE = (
    select(conversations.c.id)
    .where(conversations.c.id == bindparam("conversation"))
    .with_for_update(read=True, key_share=True)
)


@dataclass(frozen=True, slots=True, repr=False)
class Actor:
    name: str
    channel: str


def actor_key(database: Database, name: str) -> str:
    return database.keyring.digest("actor", name)


def add_row(
    database: Database,
    connection: Connection,
    actor: Actor,
    conversation: str,
    run_id: str | None,
    tool: str,
    arguments: Json,
    outcome: str,
    reason: str = "",
) -> int:
    row: JsonObject = {
        "channel": actor.channel,
        "run_id": run_id,
        "outcome": outcome,
        "reason": reason,
    }
    # A refused name is whatever a model wrote, so it is sealed like content.
    row |= {"tool": tool, "tool_key": database.keyring.digest("tool", tool)}
    # What a turn does after its person was erased is recorded without them.
    if connection.scalar(_STILL_THERE, {"conversation": conversation}):
        row |= {"actor": actor.name, "actor_key": actor_key(database, actor.name)}
        row |= {"conversation_id": conversation, "arguments": arguments}
    return int(connection.scalars(_ADD, row).one())


def amend_row(connection: Connection, row: int, outcome: str) -> None:
    connection.execute(_AMEND, {"row": row, "outcome": outcome})


def read_audit(
    database: Database,
    *,
    who: str | None = None,
    tool: str | None = None,
    channel: str | None = None,
    outcome: str | None = None,
    since: datetime | None = None,
    last: int | None = None,
) -> Iterator[JsonObject]:
    """The oldest first, a page at a time."""
    wanted = {
        audit.c.actor_key: who and actor_key(database, who),
        audit.c.tool_key: tool and database.keyring.digest("tool", tool),
        audit.c.channel: channel,
        audit.c.outcome: outcome,
    }
    filters: list[ColumnElement[bool]] = [
        column == value for column, value in wanted.items() if value
    ]
    filters += [audit.c.created_at >= since.timestamp()] if since else []
    after = 0
    if last is not None:
        newest = select(audit.c.id).where(*filters).order_by(audit.c.id.desc())
        with database.read() as connection:
            after = connection.scalar(newest.offset(last).limit(1)) or 0
    while True:
        page = select(audit).where(*filters, audit.c.id > after).order_by(audit.c.id).limit(_PAGE)
        with database.read() as connection:
            rows = connection.execute(page).all()
        for row in rows:
            yield {
                "time": iso_time(row.created_at),
                "who": row.actor or "(erased)",
                "channel": row.channel,
                "tool": row.tool,
                "outcome": row.outcome,
                "reason": row.reason,
                "arguments": row.arguments,
                "run_id": row.run_id,
            }
        if len(rows) < _PAGE:
            return
        after = rows[-1].id
