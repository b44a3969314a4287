"""Writing and listing documents. One is written in short transactions, and appears in one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, bindparam, delete, exc, func, insert, select, update

from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.documents.tables import NUMBER_BITS, documents, passages
from core.errors import Erased

SHELF = func.coalesce(documents.c.person_id, documents.c.shelf)
"""Every document stands on one shelf, and a person's id names their own."""

_PUBLISHING_LOCK = 0x444F4353
_ABANDONED_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True, repr=False)
class Details:
    title: str
    aliases: Sequence[str] = ()
    path: str = ""
    """Empty for an upload."""
    stamp: str = ""
    """The file's size and time."""
    checksum: str = ""
    root: str = ""
    """Tells the folder that it was found in from an empty mount point of the same name."""


@dataclass(frozen=True, slots=True, repr=False)
class Place:
    """A document replaces the one of the same name and person."""

    name_key: str
    person: str | None = None
    shelf: str | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Document:
    id: int
    place: Place
    details: Details
    passage_count: int


@dataclass(frozen=True, slots=True, repr=False)
class Piece:
    text: str
    location: str = ""
    before: str = ""
    after: str = ""


@dataclass(frozen=True, slots=True, repr=False)
class IndexedPiece:
    piece: Piece
    word_keys: str
    vector: bytes | None


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(
        self, place: Place, details: Details, batches: Iterable[Sequence[IndexedPiece]]
    ) -> Document:
        """No transaction is open while a batch is made. Raises Erased if its owner was."""
        draft = {"person_id": place.person, "shelf": place.shelf, "name_key": place.name_key}
        adding = insert(documents).values(
            details=asdict(details), passage_count=0, has_vectors=False, is_ready=False
        )
        try:
            with self._database.write() as connection:
                added = adding.values(created_at=NOW, **draft).returning(documents.c.id)
                id_ = connection.execute(added).scalar_one()
            count, has_vectors = 0, True
            for batch in batches:
                self._add(id_, count, batch)
                count += len(batch)
                has_vectors &= all(indexed.vector for indexed in batch)
        except exc.IntegrityError:
            raise Erased from None
        self._publish(id_, place, count, has_vectors)
        return Document(id_, place, details, count)

    def _add(self, document: int, first: int, batch: Sequence[IndexedPiece]) -> None:
        rows = [
            {
                "id": (document << NUMBER_BITS) + number,
                "document_id": document,
                "word_keys": indexed.word_keys,
                "content": asdict(indexed.piece),
                "vector": indexed.vector,
            }
            for number, indexed in enumerate(batch, start=first)
        ]
        with self._database.write() as connection:
            connection.execute(insert(passages), rows)

    def _publish(self, id_: int, place: Place, count: int, has_vectors: bool) -> None:
        earlier = (documents.c.name_key == place.name_key, documents.c.person_id == place.person)
        with self._database.write() as connection:
            if not self._database.is_sqlite:
                # Or two workers would each miss the other's copy.
                connection.execute(select(func.pg_advisory_xact_lock(_PUBLISHING_LOCK)))
            connection.execute(delete(documents).where(*earlier, documents.c.is_ready))
            ready = {"is_ready": True, "passage_count": count, "has_vectors": has_vectors}
            this = update(documents).where(documents.c.id == id_)
            if not connection.execute(this, ready).rowcount:
                raise Erased

    def amend(self, document: Document, shelf: str | None, details: Details) -> None:
        with self._database.write() as connection:
            this = update(documents).where(documents.c.id == document.id)
            connection.execute(this, {"shelf": shelf, "details": asdict(details)})

    def remove(self, doomed: Iterable[Document]) -> None:
        for document in doomed:
            with self._database.write() as connection:
                connection.execute(delete(documents).where(documents.c.id == document.id))

    def discard_abandoned(self) -> None:
        """What a process was writing when it died."""
        stale = (~documents.c.is_ready, documents.c.created_at < NOW - _ABANDONED_SECONDS)
        self.remove(self._where(*stale))

    def on(self, shelves: Collection[str]) -> list[Document]:
        return self._where(documents.c.is_ready, SHELF.in_(shelves))

    def all(self) -> list[Document]:
        return self._where(documents.c.is_ready)

    def named(self, name_key: str) -> Document | None:
        return next(iter(self._where(documents.c.is_ready, documents.c.name_key == name_key)), None)

    def without_vectors(self) -> list[Document]:
        return self._where(documents.c.is_ready, ~documents.c.has_vectors)

    def _where(self, *conditions: ColumnElement[bool]) -> list[Document]:
        """The oldest first."""
        with self._database.read() as connection:
            rows = connection.execute(select(documents).where(*conditions).order_by("id")).all()
        return [
            Document(
                row.id,
                Place(row.name_key, row.person_id, row.shelf),
                Details(**row.details),
                row.passage_count,
            )
            for row in rows
        ]

    def pieces(self, document_id: int, count: int, first: int = 0) -> list[Piece]:
        start = (document_id << NUMBER_BITS) + first
        some = select(passages.c.content).where(passages.c.id.between(start, start + count - 1))
        with self._database.read() as connection:
            return [Piece(**content) for content in connection.scalars(some.order_by("id"))]

    def add_vectors(self, document: Document, first: int, vectors: Sequence[bytes]) -> None:
        """In order: with the last of them the document has its vectors."""
        start = (document.id << NUMBER_BITS) + first
        rows = [{"key": id_, "vector": vector} for id_, vector in enumerate(vectors, start)]
        with self._database.write() as connection:
            if first + len(vectors) == document.passage_count:
                this = update(documents).where(documents.c.id == document.id)
                connection.execute(this, {"has_vectors": True})
            connection.execute(update(passages).where(passages.c.id == bindparam("key")), rows)
