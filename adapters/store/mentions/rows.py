"""Searching every sealed column of the schema, so that a new table needs no code here."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Row,
    Table,
    delete,
    select,
    tuple_,
    update,
)

from adapters.store.columns import Sealed, if_readable
from adapters.store.database import Database, new_id
from adapters.store.insights.tables import taught_questions
from adapters.store.insights.taught import tell_workers
from adapters.store.keyring import Unreadable
from adapters.store.mentions.documents import in_documents
from adapters.store.mentions.mention import Mention
from adapters.store.mentions.sought import ERASED, Sought
from adapters.store.schema import whole_schema
from adapters.store.tables import conversations, runs, upload_chunks, uploads, vault_entries
from core.jsontypes import JsonObject

_PAGE = 200
# Names that work is routed by, and which go with their owner; and what is searched as a whole.
_LEFT_OUT = {
    "identities.name",
    "api_keys.name",
    "revoked_keys.name",
    "processes.fingerprint",
    "audit.actor",
    "documents.details",
    "passages.content",
}
_LONGEST_BYTES = 1000


def find_mentions(database: Database, sought: Sought) -> list[Mention]:
    """Reads the whole database, and holds no lock."""
    with database.read() as connection:
        tables = whole_schema().sorted_tables
        return [
            *(found for table in tables for found in _in_table(connection, table, sought)),
            *_in_uploads(connection, sought),
            *in_documents(database, connection, sought),
        ]


def _searched(table: Table) -> list[Column[Any]]:
    return [c for c in table.columns if type(c.type) is Sealed and str(c) not in _LEFT_OUT]


def _rows(connection: Connection, table: Table) -> Iterator[Row[*tuple[Any, ...]]]:
    """A page at a time. What cannot be decrypted holds nothing that anybody could read."""
    plain = (c for c in table.columns if not isinstance(c.type, Sealed))
    first = select(*plain, *map(if_readable, _searched(table)))
    query = first = first.order_by(*table.primary_key).limit(_PAGE)
    while page := connection.execute(query).all():
        yield from page
        query = first.where(tuple_(*table.primary_key) > _key_of(table, page[-1]))


def _key_of(table: Table, row: Row[*tuple[Any, ...]]) -> tuple[object, ...]:
    return tuple(getattr(row, column.name) for column in table.primary_key)


def _in_table(connection: Connection, table: Table, sought: Sought) -> Iterator[Mention]:
    for row in _rows(connection, table) if (columns := _searched(table)) else ():
        fields = row._asdict()
        if texts := [text for c in columns for text in sought.cut(fields[c.name])[1]]:
            this = tuple_(*table.primary_key) == _key_of(table, row)
            run = fields.get("id" if table is runs else "run_id")
            place = _place(connection, fields.get("person_id"), fields.get("conversation_id"), run)
            yield Mention(table.name, texts, partial(_cut_row, table, this, sought), *place)


def _place(
    connection: Connection, person: str | None, conversation: str | None, run: str | None
) -> tuple[str | None, str | None, str | None]:
    conversation = conversation or connection.scalar(
        select(runs.c.conversation_id).filter_by(id=run)
    )
    owner = select(conversations.c.person_id).filter_by(id=conversation)
    return person or connection.scalar(owner), conversation, run


def _cut_row(
    table: Table, this: ColumnElement[bool], sought: Sought, connection: Connection
) -> None:
    row = connection.execute(
        select(*map(if_readable, _searched(table))).where(this).with_for_update()
    ).first()
    stored = row._asdict() if row else {}
    cut = {name: left for name, held in stored.items() if (left := sought.cut(held)[0]) != held}
    # A placeholder whose entry is gone stays in the history, and stands for nothing.
    if table is vault_entries or cut.get("kept", {}).get("value", "").strip("+") == ERASED:
        connection.execute(delete(table).where(this))
    elif cut:
        connection.execute(update(table).where(this), cut | _in_place_of_derived(table, cut))
    if table is taught_questions:
        tell_workers(connection)


def _in_place_of_derived(table: Table, cut: JsonObject) -> JsonObject:
    """Hashes and embeddings of the former text would keep the value."""
    derived = {"vector": None} | {
        name: new_id() for name in ("kept_key", "wording_key", "group_id")
    }
    # The key of a home town or zone says only that it is one.
    if (fact := cut.get("fact")) and not (fact.get("home_town") or fact.get("time_zone")):
        derived["fact_key"] = new_id()
    return {name: blank for name, blank in derived.items() if name in table.columns}


def _in_uploads(connection: Connection, sought: Sought) -> Iterator[Mention]:
    """Files that wait to be read, as far as they are plain text."""
    for upload in connection.execute(select(uploads)).all():
        chunk = select(upload_chunks.c.data).filter_by(upload_id=upload.id)
        texts: list[str] = []
        number, tail = 0, b""
        with suppress(Unreadable):
            while not texts and (data := connection.scalar(chunk.filter_by(number=number))):
                # Without its zeros, UTF-16 in Latin letters reads too.
                texts = sought.cut((tail + data).replace(b"\0", b"").decode(errors="ignore"))[1]
                number, tail = number + 1, data[-_LONGEST_BYTES:]
        if texts:
            place = _place(connection, None, None, upload.run_id)
            yield Mention("uploads", texts, partial(_drop_upload, upload.id), *place)


def _drop_upload(id_: str, connection: Connection) -> None:
    connection.execute(delete(uploads).filter_by(id=id_))
