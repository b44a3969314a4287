"""Stores and lists documents. One is written in short transactions, and then appears at once."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import PurePath

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exc,
    func,
    insert,
    select,
    update,
)

from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.documents.tables import NUMBER_BITS, documents, passages
from adapters.store.keyring import Keyring
from core.errors import Erased, Stopped
from core.identity import Audience

SHELF = func.coalesce(documents.c.person_id, documents.c.shelf)
"""Who may read a document: a person's id, an audience, or an audience and a folder's key."""
MARGIN = 200
"""How many characters of the text before and after a passage are stored with it."""

_WORD_KEY_LENGTH = 12
_PUBLISHING_LOCK = 0x444F4353
_ABANDONED_SECONDS = 6 * 3600
_REMOVED_AT_ONCE = 256
_RENEWED_AT_ONCE = 64
_MOST_RECUT = 1_000
_PAUSE_SECONDS = 0.002
_UPDATE_PASSAGE = update(passages).where(passages.c.id == bindparam("key"))
# Abandoned from the start, in case its removal is cut short.
_HIDDEN = {"is_ready": False, "created_at": 0}


@dataclass(frozen=True, slots=True, repr=False)
class Details:
    title: str
    aliases: Sequence[str] = ()
    path: str = ""
    """Empty for an upload, and the address for a page of a web site."""
    stamp: str = ""
    """The file's size and time, or what a site says of its page's version."""
    checksum: str = ""
    root: str = ""
    """Tells the folder that it was found in from an empty mount point. Or its site's address."""
    edition: int = 0
    """The version of the reader that read it."""
    sent_as: str = ""
    """The name of an upload that had to take another title."""
    tags: Sequence[str] = ()
    entry_count: int = 0
    """How many of its passages are entries of an FAQ."""
    entry_id: str = ""
    """Of an entry that was written in the console, which is a document of its own."""

    @property
    def url(self) -> str:
        return url_in(self.path)

    @property
    def label(self) -> str:
        """The title without a file's ending."""
        return self.title if self.url else PurePath(self.title).stem

    def is_upload_of(self, name: str) -> bool:
        return not self.path and (self.sent_as or self.title).casefold() == name.casefold()

    def beside(self, others: Iterable["Document"]) -> "Details":
        """A copy with a title that none of them has, such as "scan (2).txt"."""
        taken = {other.details.title.casefold() for other in others}
        if self.title.casefold() not in taken:
            return self
        name = self.sent_as or self.title
        suffix = PurePath(name).suffix
        titles = (f"{name.removesuffix(suffix)} ({number}){suffix}" for number in count(2))
        return replace(
            self, title=next(t for t in titles if t.casefold() not in taken), sent_as=name
        )


@dataclass(frozen=True, slots=True, repr=False)
class Place:
    """Where a document is stored. It replaces the one of the same name and person."""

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
    """A passage of a document, with the text around it."""

    text: str
    location: str = ""
    before: str = ""
    after: str = ""
    question: str = ""
    """Of an FAQ's entry, whose text holds both this and the answer. Else both are empty."""
    answer: str = ""
    """In its author's words, with links as Markdown writes them."""


@dataclass(frozen=True, slots=True, repr=False)
class IndexedPiece:
    piece: Piece
    word_keys: str
    vector: bytes | None


def url_in(path: str) -> str:
    """Empty unless the document is a page of a web site."""
    return path if path.startswith(("http://", "https://")) else ""


def audience_of(shelf: str) -> Audience:
    """Who may read a shared shelf."""
    return Audience(shelf.partition(" ")[0])


def word_key(keyring: Keyring, word: str) -> str:
    """The keyed hash that the full-text index holds in place of the word."""
    return keyring.digest("library word", word)[:_WORD_KEY_LENGTH]


def has_vectors_of(embedder: str) -> ColumnElement[bool]:
    """The vectors of two models cannot be compared, so another's count as missing."""
    return documents.c.has_vectors & documents.c.embedder.is_not_distinct_from(embedder)


def documents_where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Document]:
    """The oldest first."""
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


def as_listed(shown: Iterable[Document]) -> list[Document]:
    """For a list of documents, in which an audience's written entries are one."""
    listed: dict[object, Document] = {}
    for document in shown:
        key = document.place.shelf if document.details.entry_id else document.id
        if earlier := listed.get(key):
            size = earlier.passage_count + document.passage_count
            details = replace(earlier.details, entry_count=size)
            listed[key] = replace(earlier, details=details, passage_count=size)
        listed.setdefault(key, document)
    return list(listed.values())


def texts_of(connection: Connection, document_id: int) -> list[str]:
    contents = select(passages.c.content).where(passages.c.document_id == document_id)
    return [content["text"] for content in connection.scalars(contents.order_by("id"))]


def _insert(
    connection: Connection, document: int, first: int, batch: Sequence[IndexedPiece]
) -> None:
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
    connection.execute(insert(passages), rows)


class Records:
    def __init__(self, database: Database, *, stemmer: str, embedder: str) -> None:
        self._database, self._stemmer, self._embedder = database, stemmer, embedder

    def put(
        self, place: Place, details: Details, batches: Iterable[Sequence[IndexedPiece]]
    ) -> Document:
        """Stores a document. ``batches`` runs outside any transaction. May raise Erased."""
        draft = {"person_id": place.person, "shelf": place.shelf, "name_key": place.name_key}
        draft |= {"stemmer": self._stemmer, "embedder": self._embedder}
        adding = insert(documents).values(
            details=asdict(details), passage_count=0, has_vectors=False, is_ready=False
        )
        try:
            with self._database.write() as connection:
                added = adding.values(created_at=NOW, **draft).returning(documents.c.id)
                id_ = connection.execute(added).scalar_one()
            total, has_vectors = 0, True
            for batch in batches:
                self._add(id_, total, batch)
                total += len(batch)
                has_vectors &= all(indexed.vector for indexed in batch)
        except exc.IntegrityError:
            raise Erased from None
        except Stopped:
            self._delete([id_])
            raise
        return self._publish(Document(id_, place, details, total), has_vectors)

    def _add(self, document: int, first: int, batch: Sequence[IndexedPiece]) -> None:
        with self._database.write() as connection:
            _insert(connection, document, first, batch)

    def _publish(self, document: Document, has_vectors: bool) -> Document:
        place, details = document.place, document.details
        theirs = (documents.c.person_id == place.person, documents.c.is_ready)
        earlier = update(documents).where(*theirs, documents.c.name_key == place.name_key)
        with self._database.write() as connection:
            if not self._database.is_sqlite:
                # Or two workers would each miss the other's copy.
                connection.execute(select(func.pg_advisory_xact_lock(_PUBLISHING_LOCK)))
            hidden = connection.scalars(earlier.values(_HIDDEN).returning(documents.c.id)).all()
            if place.person and not details.path:
                details = details.beside(documents_where(connection, *theirs))
            ready = {"is_ready": True, "passage_count": document.passage_count}
            ready |= {"has_vectors": has_vectors}
            this = update(documents).where(documents.c.id == document.id)
            if not connection.execute(this.values(details=asdict(details)), ready).rowcount:
                raise Erased
        self._delete(hidden)
        return replace(document, details=details)

    def amend(self, document: Document, place: Place, details: Details) -> None:
        changes = {"shelf": place.shelf, "name_key": place.name_key, "details": asdict(details)}
        with self._database.write() as connection:
            connection.execute(update(documents).where(documents.c.id == document.id), changes)

    def remove(self, doomed: Iterable[Document]) -> None:
        for document in doomed:
            with self._database.write() as connection:
                this = update(documents).where(documents.c.id == document.id)
                connection.execute(this, _HIDDEN)
            self._delete([document.id])

    def _delete(self, ids: Iterable[int]) -> None:
        """A few passages at a time, so that other writers get their turn."""
        for id_ in ids:
            some = (
                select(passages.c.id).where(passages.c.document_id == id_).limit(_REMOVED_AT_ONCE)
            )
            is_left = True
            while is_left:
                with self._database.write() as connection:
                    gone = connection.execute(delete(passages).where(passages.c.id.in_(some)))
                    if not (is_left := gone.rowcount == _REMOVED_AT_ONCE):
                        connection.execute(delete(documents).where(documents.c.id == id_))
                time.sleep(_PAUSE_SECONDS * is_left)

    def discard_abandoned(self) -> None:
        """Deletes what a process was writing when it died."""
        stale = (~documents.c.is_ready, documents.c.created_at < NOW - _ABANDONED_SECONDS)
        self.remove(self._where(*stale))

    def on(self, shelves: Collection[str]) -> list[Document]:
        """Without the pictures that hold no text."""
        return self._where(documents.c.is_ready, documents.c.passage_count > 0, SHELF.in_(shelves))

    def all(self) -> list[Document]:
        return self._where(documents.c.is_ready)

    def named(self, name_key: str) -> Document | None:
        return next(iter(self._where(documents.c.is_ready, documents.c.name_key == name_key)), None)

    def without_vectors(self, *ids: int) -> list[Document]:
        """Of all documents, or of those with these ids."""
        among = [documents.c.id.in_(ids)] if ids else []
        return self._where(documents.c.is_ready, ~has_vectors_of(self._embedder), *among)

    def with_outdated_words(self) -> list[Document]:
        return self._where(documents.c.is_ready, self._has_outdated_words())

    def _has_outdated_words(self) -> ColumnElement[bool]:
        return documents.c.stemmer.is_distinct_from(self._stemmer)

    def backlog(self, shelves: Collection[str] | None = None) -> tuple[int, int]:
        """How many passages are indexed as they should be, and how many there are."""
        is_current = has_vectors_of(self._embedder) & ~self._has_outdated_words()
        size = documents.c.passage_count
        sums = select(func.sum(size).filter(is_current), func.sum(size)).where(documents.c.is_ready)
        with self._database.read() as connection:
            query = sums if shelves is None else sums.where(SHELF.in_(shelves))
            done, total = connection.execute(query).one()
        return done or 0, total or 0

    def _where(self, *conditions: ColumnElement[bool]) -> list[Document]:
        with self._database.read() as connection:
            return documents_where(connection, *conditions)

    def texts(self, document: Document) -> list[str]:
        with self._database.read() as connection:
            return texts_of(connection, document.id)

    def pieces(self, document_id: int, count: int, first: int = 0) -> list[Piece]:
        start = (document_id << NUMBER_BITS) + first
        some = select(passages.c.content).where(passages.c.id.between(start, start + count - 1))
        with self._database.read() as connection:
            return [Piece(**content) for content in connection.scalars(some.order_by("id"))]

    def add_vectors(self, document: Document, first: int, vectors: Sequence[bytes]) -> None:
        """Call it in order: the last batch marks the document as having vectors."""
        start = (document.id << NUMBER_BITS) + first
        rows = [{"key": id_, "vector": vector} for id_, vector in enumerate(vectors, start)]
        with self._database.write() as connection:
            if first + len(vectors) == document.passage_count:
                this = update(documents).where(documents.c.id == document.id)
                connection.execute(this, {"has_vectors": True, "embedder": self._embedder})
            connection.execute(_UPDATE_PASSAGE, rows)

    def recut(
        self, document: Document, cut: Callable[[Details, list[Piece]], Sequence[IndexedPiece]]
    ) -> None:
        """Replaces an outdated document's passages at once, unless ``cut`` gives none."""
        if document.passage_count > _MOST_RECUT:
            return
        this, its = documents.c.id == document.id, passages.c.document_id == document.id
        outdated = select(documents.c.details).where(this, self._has_outdated_words())
        with self._database.write() as connection:
            # Read under the lock that an erasure takes, so that no erased word comes back.
            if (stored := connection.scalar(outdated.with_for_update())) is None:
                return
            contents = connection.scalars(select(passages.c.content).where(its).order_by("id"))
            if new := cut(Details(**stored), [Piece(**content) for content in contents]):
                connection.execute(delete(passages).where(its))
                _insert(connection, document.id, 0, new)
                details = stored | {"entry_count": sum(bool(n.piece.question) for n in new)}
                changes = {"details": details, "passage_count": len(new), "has_vectors": False}
                connection.execute(
                    update(documents).where(this), changes | {"stemmer": self._stemmer}
                )

    def renew_words(self, document: Document, keys_of: Callable[[Details, Piece], str]) -> None:
        """Makes the word keys anew from the stored passages, which stay searchable meanwhile."""
        this = documents.c.id == document.id
        start = document.id << NUMBER_BITS
        for first in range(start, start + document.passage_count, _RENEWED_AT_ONCE):
            some = passages.c.id.between(first, first + _RENEWED_AT_ONCE - 1)
            with self._database.write() as connection:
                # Read under the lock that an erasure takes, so that no erased word comes back.
                stored = connection.scalar(
                    select(documents.c.details)
                    .where(this, self._has_outdated_words())
                    .with_for_update()
                )
                if stored is None:
                    return
                details = Details(**stored)
                rows = connection.execute(select(passages.c.id, passages.c.content).where(some))
                keys = [{"key": id_, "word_keys": keys_of(details, Piece(**c))} for id_, c in rows]
                if keys:
                    connection.execute(_UPDATE_PASSAGE, keys)
            time.sleep(_PAUSE_SECONDS)
        with self._database.write() as connection:
            connection.execute(update(documents).where(this), {"stemmer": self._stemmer})

    def drop_deleted_words(self) -> None:
        """SQLite's full-text index only marks what is deleted, until it merges."""
        if self._database.is_sqlite:
            with self._database.write() as connection:
                connection.exec_driver_sql(
                    "INSERT INTO passage_words (passage_words) VALUES ('optimize')"
                )
