"""Deleting: on a person's request, and when data has outlived its retention."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, Connection, delete, exists, select, tuple_, update

from adapters.store.audit import actor_key
from adapters.store.columns import NOW
from adapters.store.database import Database, new_id
from adapters.store.inbox import add_conversation, add_person
from adapters.store.tables import (
    audit,
    conversations,
    identities,
    outbox,
    persons,
    runs,
    vault_entries,
)
from core.messages import SOCKET_CHANNEL
from core.runs import Status

FAREWELL = "farewell"
"""The retention class of the nameless conversation that carries the reply to /forget."""
FAREWELL_SECONDS = 600

_BATCH = 500


def forget_sender(database: Database, connection: Connection, person: str, run_id: str) -> None:
    """Erase a person, within the transaction that finishes their /forget."""
    theirs = select(conversations.c.id).where(conversations.c.person_id == person)
    ids = connection.scalars(theirs.with_for_update()).all()

    # The confirmation, and replies already on their way, still have to arrive.
    farewell = add_conversation(connection, add_person(connection), new_id(), FAREWELL)
    connection.execute(
        update(runs).where(runs.c.id == run_id).values(conversation_id=farewell, seq=0)
    )
    request = connection.scalars(select(runs.c.request).where(runs.c.id == run_id)).one()
    nameless = {
        "request": request | {"sender_name": "", "sender": "", "claims": {}},
        "address": None,
    }
    connection.execute(update(runs).where(runs.c.id == run_id), nameless)
    connection.execute(
        update(outbox)
        .where(outbox.c.conversation_id.in_(ids), outbox.c.due_at.is_not(None))
        .where(outbox.c.channel != SOCKET_CHANNEL, outbox.c.approval_id.is_(None))
        .values(conversation_id=farewell)
    )
    _unname_in_audit(database, connection, identities.c.person_id == person)
    erase_conversations(database, connection, ids)


def erase_conversations(database: Database, connection: Connection, ids: Collection[str]) -> None:
    """Messages that still wait are answered as in a new conversation; all else goes."""
    these = conversations.c.id.in_(ids)
    owners = connection.scalars(select(conversations.c.person_id).where(these).with_for_update())
    people = set(owners)
    # A turn in flight holds the old vault. Its lease ends here, and the turn with it.
    in_flight = select(runs.c.conversation_id).where(
        runs.c.conversation_id.in_(ids), runs.c.status == Status.RUNNING
    )
    connection.execute(
        update(conversations)
        .where(conversations.c.id.in_(in_flight))
        .values(open_runs=conversations.c.open_runs - 1, lease_until=None, woken_at=0)
        .values(lease_token=conversations.c.lease_token + 1)
    )
    connection.execute(delete(conversations).where(these, conversations.c.open_runs == 0))
    connection.execute(
        delete(runs).where(runs.c.conversation_id.in_(ids), runs.c.status != Status.QUEUED)
    )
    connection.execute(update(runs).where(runs.c.conversation_id.in_(ids)).values(progress=None))
    for table in (vault_entries, outbox):
        connection.execute(delete(table).where(table.c.conversation_id.in_(ids)))
    unlinked = {"arguments": None, "conversation_id": None}
    connection.execute(update(audit).where(audit.c.conversation_id.in_(ids)), unlinked)
    _drop_if_unused(database, connection, people)


def _unname_in_audit(
    database: Database, connection: Connection, whose: ColumnElement[bool]
) -> None:
    names = connection.scalars(select(identities.c.name).where(whose))
    theirs = audit.c.actor_key.in_([actor_key(database, name) for name in names])
    connection.execute(update(audit).where(theirs), {"actor": None, "actor_key": None})


def _drop_if_unused(database: Database, connection: Connection, people: Collection[str]) -> None:
    # Locked first: a conversation being added for one of them is then seen by the next statement.
    these = persons.c.id.in_(people)
    connection.execute(select(persons.c.id).where(these).with_for_update())
    is_used = exists().where(conversations.c.person_id == persons.c.id)
    unused = select(persons.c.id).where(these, ~is_used)
    _unname_in_audit(database, connection, identities.c.person_id.in_(unused))
    connection.execute(delete(persons).where(these, ~is_used))


def expire(database: Database, lifetimes: Mapping[str, float]) -> int:
    """Delete what is older than its class's lifetime, in seconds. Returns the rows deleted.

    Works in batches, so that turns get the write lock in between.
    """
    deleted = 0
    for retention, seconds in {**lifetimes, FAREWELL: FAREWELL_SECONDS}.items():
        while batch := _expire_batch(database, retention, seconds):
            deleted += batch
    return deleted


def _expire_batch(database: Database, retention: str, seconds: float) -> int:
    cutoff = NOW - seconds
    # Only at rest: a turn in flight may be using an old placeholder.
    at_rest = select(conversations.c.id).where(
        conversations.c.retention == retention, conversations.c.open_runs == 0
    )
    stale = at_rest.where(conversations.c.active_at < cutoff)
    with database.write() as connection:
        if ids := connection.scalars(stale.limit(_BATCH).with_for_update(skip_locked=True)).all():
            erase_conversations(database, connection, ids)
            return len(ids)
    # In this order, so that no stored turn outlives the values of its placeholders.
    for table, has_expired in (
        (outbox, outbox.c.created_at < cutoff),
        (audit, (audit.c.created_at < cutoff) & audit.c.arguments.is_not(None)),
        (runs, runs.c.finished_at < cutoff),
        (vault_entries, vault_entries.c.used_at < cutoff),
    ):
        is_old = (table.c.conversation_id.in_(at_rest), has_expired)
        with database.read() as connection:
            old = connection.execute(select(*table.primary_key).where(*is_old).limit(_BATCH)).all()
        if old:
            with database.write() as connection:
                chosen = tuple_(*table.primary_key).in_([tuple(row) for row in old])
                change = update(audit).values(arguments=None) if table is audit else delete(table)
                return connection.execute(change.where(chosen, *is_old)).rowcount
    return 0
