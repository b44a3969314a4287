"""Deleting data that has outlived its retention."""

from collections.abc import Mapping

from sqlalchemy import delete, select, tuple_, update

from adapters.store.belongings import export_belongings
from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.erasure import FAREWELL, Erasure
from adapters.store.insights.missed import drop_oldest
from adapters.store.kept_values import EXPORTED_AS, found_in, kept_values, kept_values_of
from adapters.store.tables import audit, conversations, outbox, persons, runs, vault_entries

FAREWELL_SECONDS = 600
_KEPT_VALUE_SECONDS = 7 * 86_400
_BATCH = 500


def expire(database: Database, lifetimes: Mapping[str, float]) -> int:
    """Delete what is older than its class's lifetime, in seconds. Returns the rows deleted.

    Works in batches, so that turns get the write lock in between.
    """
    deleted = 0
    for retention, seconds in {**lifetimes, FAREWELL: FAREWELL_SECONDS}.items():
        while batch := _expire_batch(database, retention, seconds):
            deleted += batch
    drop_oldest(database)
    return deleted + _expire_kept_values(database)


def _expire_kept_values(database: Database) -> int:
    """One that is still in a fact, note or reminder gets another lifetime."""
    is_old, deleted = kept_values.c.seen_at < NOW - _KEPT_VALUE_SECONDS, 0
    with database.read() as connection:
        people = connection.scalars(select(kept_values.c.person_id).where(is_old).distinct()).all()
    for person in people:
        with database.read() as connection:
            belongings = export_belongings(connection, person) | {EXPORTED_AS: None}
            values = kept_values_of(connection, person)
        in_use = found_in(belongings, values)
        theirs = kept_values.c.person_id == person
        with database.write() as connection:
            renewal = update(kept_values).where(theirs, kept_values.c.kept_key.in_(in_use))
            connection.execute(renewal.values(seen_at=NOW))
            deleted += connection.execute(delete(kept_values).where(theirs, is_old)).rowcount
            Erasure(database, connection).drop_if_empty([person])
    return deleted


def _expire_batch(database: Database, retention: str, seconds: float) -> int:
    cutoff = NOW - seconds
    # Only at rest: a turn in flight may be using an old placeholder.
    at_rest = select(conversations.c.id).where(
        conversations.c.retention == retention, conversations.c.open_runs == 0
    )
    stale = at_rest.where(conversations.c.active_at < cutoff)
    with database.write() as connection:
        if retention == FAREWELL:
            # Its time is up, and nobody is left to be told.
            return connection.execute(
                delete(persons).where(
                    persons.c.id.in_(stale.with_only_columns(conversations.c.person_id))
                )
            ).rowcount
        if ids := connection.scalars(stale.limit(_BATCH).with_for_update(skip_locked=True)).all():
            connection.execute(delete(outbox).where(outbox.c.conversation_id.in_(ids)))
            Erasure(database, connection).erase(ids)
            return len(ids)
    # In this order, so that no stored turn outlives the values of its placeholders.
    for table, has_expired in (
        (outbox, outbox.c.created_at < cutoff),
        (audit, (audit.c.created_at < cutoff) & audit.c.arguments.is_not(None)),
        (runs, runs.c.finished_at < cutoff),
        (vault_entries, vault_entries.c.used_at < cutoff),
    ):
        if table is vault_entries and retention == "vault":
            # Its masked text is with the caller, who may bring any of it back. It expires whole.
            continue
        is_old = (table.c.conversation_id.in_(at_rest), has_expired)
        with database.read() as connection:
            old = connection.execute(select(*table.primary_key).where(*is_old).limit(_BATCH)).all()
        if old:
            with database.write() as connection:
                chosen = tuple_(*table.primary_key).in_([tuple(row) for row in old])
                change = update(audit).values(arguments=None) if table is audit else delete(table)
                return connection.execute(change.where(chosen, *is_old)).rowcount
    return 0
