"""The library: one index for all documents, and the only way to search it."""

import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePath

import numpy as np
from numpy.typing import NDArray

from adapters.embedding.model import VERSION, Embedder
from adapters.library.folders import SharedFolder, Shelved
from adapters.library.readers.reading import ParsedDocument, check_passages
from adapters.library.search import Hit, Query, find
from adapters.library.splitting import split
from adapters.library.vectors import VectorCache, packed
from adapters.stopping import raise_if_stopped
from adapters.store.database import Database
from adapters.store.documents import lookups
from adapters.store.documents.lookups import Stored
from adapters.store.documents.records import (
    SHELF,
    Details,
    Document,
    IndexedPiece,
    Piece,
    Place,
    Records,
    audience_of,
    documents_where,
    word_key,
)
from adapters.store.documents.tables import documents
from core.errors import FileRefused, SetupError
from core.identity import Audience
from core.language.english.documents import is_in_latin_letters, search_words, subject_of
from core.language.english.terms import EVERYDAY, STEMMER
from core.language.phrases import Phrase
from core.tools.context import ToolContext

MAX_OWN_PASSAGES = 50_000
MOST_EMBEDDED_AT_ONCE = 1_000
"""A longer upload is found by its words first. A chore adds its vectors, outside any turn."""
_BATCH = 64
_MOST_QUERY_WORDS = 12
_REMEMBERED_WORDS = 20_000
# In a small library even "day" is rare, and still says little.
_EVERYDAY_WORTH = 0.4


class Library:
    def __init__(self, database: Database, cache: Path) -> None:
        """Cheap: the embedding model is loaded on first use."""
        self._database, self._embedder = database, Embedder(cache)
        self._vector_cache = VectorCache()
        self._turn = threading.local()
        self.records = Records(database, stemmer=STEMMER, embedder=VERSION)
        self.folders: list[Shelved] = []

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        """One row of unit length for each text. Raises SetupError if the model cannot be had."""
        return self._embedder.embed(texts)

    def key(self, purpose: str, name: str) -> str:
        return self._database.keyring.digest(f"library {purpose}", name)

    def include(self, folder: SharedFolder) -> Shelved:
        """Makes a configured folder searchable. No other folder's documents are found."""
        shelved = Shelved(folder, f"{folder.audience} {self.key('folder', str(folder.path))}")
        self.folders.append(shelved)
        return shelved

    def shelves_for(self, context: ToolContext) -> list[str]:
        """The shelves that a user may read. In a group, everybody counts as a guest."""
        reader = Audience.GUESTS if context.in_group else context.audience
        shared = [*map(str, Audience), *(shelved.shelf for shelved in self.folders)]
        own = [context.person] if context.person and reader != Audience.GUESTS else []
        return own + [shelf for shelf in shared if reader.covers(audience_of(shelf))]

    def passage_count(self, context: ToolContext, shelves: Collection[str]) -> int:
        """Several tools and the recall ask in every turn, and share one query."""
        if getattr(self._turn, "run_id", None) != context.run_id:
            with self._database.read() as connection:
                self._turn.passages = self._vector_cache.listing(connection).passages
            self._turn.run_id = context.run_id
        return sum(self._turn.passages[shelf] for shelf in shelves)

    def is_public(self, shelf: str) -> bool:
        """Whether the operator says that its documents name no private person."""
        return any(shelved.folder.public for shelved in self.folders if shelved.shelf == shelf)

    def faq_entries(self, shelves: Collection[str]) -> dict[str, tuple[Stored, ...]]:
        """By shelf, for those that have any. Each tuple stays the same until a document changes."""
        with self._database.read() as connection:
            listing = self._vector_cache.listing(connection)
            known = listing.faq_entries
            for shelf in (s for s in shelves if listing.passages[s] and s not in known):
                known[shelf] = tuple(
                    stored
                    for document in documents_where(
                        connection, documents.c.is_ready, shelf == SHELF
                    )
                    if document.details.entry_count
                    for stored in lookups.whole(connection, document, [shelf])
                    if stored.piece.question
                )
        return {shelf: known[shelf] for shelf in shelves if known.get(shelf)}

    def search(self, text: str, shelves: Collection[str]) -> list[Hit]:
        """The passages that fit best, in order, however poorly they fit."""
        with self._database.read() as connection:
            listing = self._vector_cache.listing(connection)
            if not (count := sum(listing.passages[shelf] for shelf in shelves)):
                return []
            matrix = self._vector_cache.matrix(connection, listing)
        subject, vector = subject_of(text), None
        if matrix.holds_any(shelves) and is_in_latin_letters(subject):
            with suppress(SetupError):
                vector = self.embed([subject])[0]
        words = search_words(subject)[:_MOST_QUERY_WORDS]
        keys = {self._word_key(w): _EVERYDAY_WORTH if w in EVERYDAY else 1.0 for w in words}
        with self._database.read() as connection:
            return find(connection, matrix, Query(keys, vector, shelves, count))

    def add(
        self,
        place: Place,
        details: Details,
        reading: ParsedDocument,
        on_progress: Callable[[int, int], None] = lambda _done, _total: None,
    ) -> Document:
        """Indexes a document. The one it replaces is found meanwhile. Raises FileRefused."""
        pieces = split(reading.sections, details.path or details.title)
        check_passages(len(pieces))
        if place.person:
            others = (d for d in self.records.on([place.person]) if d.place != place)
            if sum(d.passage_count for d in others) + len(pieces) > MAX_OWN_PASSAGES:
                raise FileRefused(
                    Phrase(
                        "Your files may hold {most:,} passages in all. "
                        "Remove some with /vault remove NAME.",
                        most=MAX_OWN_PASSAGES,
                    )
                )
        details = replace(details, aliases=reading.aliases, tags=reading.tags)
        details = replace(details, entry_count=sum(bool(piece.question) for piece in pieces))
        keys_of = self._word_keys()
        can_wait = place.person and len(pieces) > MOST_EMBEDDED_AT_ONCE

        def batches() -> Iterator[list[IndexedPiece]]:
            for first in range(0, len(pieces), _BATCH):
                raise_if_stopped()
                on_progress(first, len(pieces))
                some = pieces[first : first + _BATCH]
                vectors = iter([] if can_wait else self._vectors(details, some))
                yield [IndexedPiece(p, keys_of(details, p), next(vectors, None)) for p in some]

        return self.records.put(place, details, batches())

    def tend(self) -> None:
        """Drop the vectors of what was erased, and keep the first search quick."""
        self.records.discard_abandoned()
        with self._database.read() as connection:
            matrix = self._vector_cache.matrix(connection, self._vector_cache.listing(connection))
        if len(matrix.ids):
            with suppress(SetupError):
                self.embed([""])

    def add_missing_vectors(self) -> None:
        """Embeds the documents that wait for it, the shortest first."""
        while waiting := self.records.without_vectors():
            document = min(waiting, key=lambda document: document.passage_count)
            for first in range(0, document.passage_count, _BATCH):
                pieces = self.records.pieces(document.id, _BATCH, first)
                if not (vectors := self._vectors(document.details, pieces)):
                    return
                self.records.add_vectors(document, first, vectors)

    def renew_words(self) -> None:
        """Reindexes the documents whose words another stemmer has cut."""
        if outdated := self.records.with_outdated_words():
            keys_of = self._word_keys()
            for document in outdated:
                self.records.renew_words(document, keys_of)
            self.records.drop_deleted_words()

    def _word_keys(self) -> Callable[[Details, Piece], str]:
        """A function that gives a passage's keys. It remembers words, so it is not kept."""
        key_of = lru_cache(_REMEMBERED_WORDS)(self._word_key)

        def keys_of(details: Details, piece: Piece) -> str:
            # Lets the threads of other turns have the interpreter.
            time.sleep(0)
            labels = " ".join([PurePath(details.title).stem, *details.aliases, *details.tags])
            words = search_words(f"{labels} {piece.location} {piece.text}")
            return " ".join(sorted(map(key_of, words)))

        return keys_of

    def _word_key(self, word: str) -> str:
        return word_key(self._database.keyring, word)

    def _vectors(self, details: Details, pieces: Sequence[Piece]) -> list[bytes]:
        """Empty if the model is not available."""
        title = PurePath(details.title).stem.replace("_", " ")
        try:
            return [packed(v) for v in self.embed([f"{title}\n{piece.text}" for piece in pieces])]
        except SetupError:
            return []
