"""The SQL queries of a search. Those that give passages are limited to the reader's shelves."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select, text

from adapters.store.documents.records import SHELF, Document, Piece, has_vectors_of, url_in
from adapters.store.documents.tables import NUMBER_BITS, documents, library_version, passages

_DOCUMENTS_AT_ONCE = 50
_PASSAGES_AT_ONCE = 500

_VERSION = select(library_version.c.version)
_VECTORS = select(passages.c.id, passages.c.vector).where(
    passages.c.document_id.in_(bindparam("ids"))
)
_PASSAGES = (
    select(
        passages.c.id,
        passages.c.word_keys,
        passages.c.content,
        documents.c.details,
        SHELF.label("shelf"),
    )
    .join(documents)
    .where(passages.c.id.in_(bindparam("ids")), SHELF.in_(bindparam("shelves")))
)
_SQLITE_MATCHES = text(f"""
    SELECT (SELECT json_group_array(id) FROM (
        SELECT passage_words.rowid AS id FROM passage_words
        CROSS JOIN documents d ON d.id = passage_words.rowid >> {NUMBER_BITS}
        WHERE passage_words MATCH query.value AND d.is_ready
            AND coalesce(d.person_id, d.shelf) IN (SELECT value FROM json_each(:shelves))
        LIMIT :most
    )) FROM json_each(:queries) query ORDER BY query.key
""")
# "IS TRUE" makes the readable documents one hashed set, in place of a join for each word.
_POSTGRESQL_MATCHES = text("""
    SELECT ARRAY(
        SELECT p.id FROM passages p
        WHERE p.word_keys @@ query.value AND (p.document_id IN (
            SELECT d.id FROM documents d
            WHERE d.is_ready AND coalesce(d.person_id, d.shelf) = ANY(CAST(:shelves AS varchar[]))
        )) IS TRUE
        LIMIT :most
    ) FROM unnest(CAST(:queries AS tsquery[])) WITH ORDINALITY query(value, key) ORDER BY query.key
""")


class Entry(NamedTuple):
    id: int
    shelf: str
    passage_count: int
    has_vectors: bool


@dataclass(frozen=True, slots=True, repr=False)
class Stored:
    id: int
    title: str
    piece: Piece
    word_keys: str
    shelf: str
    url: str = ""

    @property
    def document_id(self) -> int:
        return self.id >> NUMBER_BITS


def version(connection: Connection) -> int:
    """Changes whenever ``entries`` would."""
    return int(connection.execute(_VERSION).scalar_one())


def entries(connection: Connection, embedder: str) -> list[Entry]:
    columns = select(documents.c.id, SHELF, documents.c.passage_count, has_vectors_of(embedder))
    return [Entry(*row) for row in connection.execute(columns.where(documents.c.is_ready))]


def vectors(connection: Connection, document_ids: Collection[int]) -> Iterator[tuple[int, bytes]]:
    """Each passage's id, and the vectors of its sentences."""
    remaining = iter(document_ids)
    while some := list(islice(remaining, _DOCUMENTS_AT_ONCE)):
        for id_, packed in connection.execute(_VECTORS, {"ids": some}):
            yield id_, packed or b""


def newest_titles(connection: Connection, shelf: str, most: int) -> list[str]:
    its = select(documents.c.details).where(documents.c.is_ready, SHELF.in_([shelf]))
    return [d["title"] for d in connection.scalars(its.order_by(documents.c.id.desc()).limit(most))]


def matches(
    connection: Connection, queries: Sequence[Sequence[str]], shelves: Collection[str], most: int
) -> list[list[int]]:
    """For each query, the ids of up to ``most`` passages that hold all its word keys."""
    if connection.dialect.name == "sqlite":
        wanted = json.dumps([" AND ".join(keys) for keys in queries])
        given = {"queries": wanted, "shelves": json.dumps(list(shelves)), "most": most}
        return [json.loads(ids) for ids in connection.scalars(_SQLITE_MATCHES, given)]
    given = {"queries": [" & ".join(k) for k in queries], "shelves": list(shelves), "most": most}
    return list(connection.scalars(_POSTGRESQL_MATCHES, given))


def whole(connection: Connection, document: Document, shelves: Collection[str]) -> list[Stored]:
    """All of a document's passages, in order."""
    start, found = document.id << NUMBER_BITS, []
    ids = iter(range(start, start + document.passage_count))
    while some := list(islice(ids, _PASSAGES_AT_ONCE)):
        found += stored(connection, some, shelves)
    return sorted(found, key=lambda passage: passage.id)


def stored(connection: Connection, ids: Sequence[int], shelves: Collection[str]) -> list[Stored]:
    return list(map(_stored, connection.execute(_PASSAGES, {"ids": ids, "shelves": list(shelves)})))


def with_vectors(
    connection: Connection, ids: Sequence[int], shelves: Collection[str], embedder: str
) -> list[tuple[Stored, bytes | None]]:
    """The vectors are None unless that embedder has made all of the document's."""
    query = _PASSAGES.add_columns(passages.c.vector, has_vectors_of(embedder).label("is_current"))
    rows = connection.execute(query, {"ids": ids, "shelves": list(shelves)})
    return [(_stored(row), row.vector if row.is_current else None) for row in rows]


def _stored(row: Row[*tuple[Any, ...]]) -> Stored:
    title, url = row.details["title"], url_in(row.details["path"])
    return Stored(row.id, title, Piece(**row.content), row.word_keys, row.shelf, url)
