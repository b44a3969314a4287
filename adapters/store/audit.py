"""The audit: a row for every call, refusal and decision."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    String,
    bindparam,
    case,
    func,
    insert,
    select,
    update,
)

from adapters.store.columns import NOW, if_readable, iso_time
from adapters.store.database import Database
from adapters.store.key_names import KeyNames
from adapters.store.tables import audit, conversations
from core.approvals import Verdict
from core.jsontypes import Json, JsonObject
from core.tools.audit import Happened

_PAGE = 500
_UNREADABLE = "(unreadable)"
_ADD = insert(audit).values(created_at=NOW).returning(audit.c.id)
_AMEND = update(audit).where(audit.c.id == bindparam("row"))
_STILL_THERE = (
    select(conversations.c.id)
    .where(conversations.c.id == bindparam("conversation"))
    .with_for_update(read=True, key_share=True)
)

# A decision's row names who decided. Who asked is in the row of its run's proposal.
_proposal = audit.alias()
_PROPOSED = (
    _proposal.c.conversation_id == audit.c.conversation_id,
    _proposal.c.run_id == audit.c.run_id,
    _proposal.c.outcome == Happened.PROPOSED,
)
_IS_DECISION = audit.c.outcome.in_(list(Verdict))
_ASKER = select(if_readable(_proposal.c.actor)).where(*_PROPOSED).limit(1).scalar_subquery()
_ROWS = select(
    *audit.c["id", "created_at", "actor_key", "channel", "outcome", "reason", "run_id"],
    *map(if_readable, audit.c["actor", "tool", "arguments"]),
    case((_IS_DECISION, _ASKER)).label("asker"),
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
    about: str | None = None,
    tool: str | None = None,
    channel: str | None = None,
    outcome: str | None = None,
    since: datetime | None = None,
    last: int | None = None,
) -> Iterator[JsonObject]:
    """The matching rows, the oldest first, read a page at a time.

    ``who`` is the stored name of who acted. ``about`` is a name as an operator would type it, and
    also finds what others decided on that person's calls.
    """
    names = KeyNames(database)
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
    filters += [_is_about(database, names, about)] if about else []
    after = 0
    if last is not None:
        newest = select(audit.c.id).where(*filters).order_by(audit.c.id.desc())
        with database.read() as connection:
            after = connection.scalar(newest.offset(last).limit(1)) or 0
    while True:
        page = _ROWS.where(*filters, audit.c.id > after).order_by(audit.c.id).limit(_PAGE)
        with database.read() as connection:
            rows = connection.execute(page).all()
        for row in rows:
            yield {
                "time": iso_time(row.created_at),
                "who": names.shown(row.actor or (_UNREADABLE if row.actor_key else "(erased)")),
                "asked_by": names.shown(row.asker) if row.asker not in (None, row.actor) else None,
                "channel": row.channel,
                "tool": _UNREADABLE if row.tool is None else row.tool,
                "outcome": row.outcome,
                "reason": row.reason,
                "arguments": row.arguments,
                "run_id": row.run_id,
            }
        if len(rows) < _PAGE:
            return
        after = rows[-1].id


def _is_about(database: Database, names: KeyNames, wanted: str) -> ColumnElement[bool]:
    # Names are sealed, so one row of each actor is opened.
    one_each = select(func.max(audit.c.id)).group_by(audit.c.actor_key)
    actors = select(audit.c.actor_key, if_readable(audit.c.actor)).where(audit.c.id.in_(one_each))
    with database.read() as connection:
        rows = connection.execute(actors).all()
    found = [key for key, actor in rows if actor and names.matches(actor, wanted)]
    # Written into the statement, because there may be more than a driver can bind.
    keys = bindparam("actors", found, expanding=True, literal_execute=True, type_=String)
    asked = select(_proposal.c.id).where(*_PROPOSED, _proposal.c.actor_key.in_(keys)).exists()
    return audit.c.actor_key.in_(keys) | (_IS_DECISION & asked)
