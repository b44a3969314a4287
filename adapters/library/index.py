"""The library: one index for all documents, and the only way to search it.

Each document lies on a shelf, which decides who reads it: a person's, an audience's, or that of
a configured folder or site.
"""

import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from pathlib import Path, PurePath

import numpy as np
import structlog
from numpy.typing import NDArray

from adapters.embedding.model import Embedder
from adapters.library.folders import SharedFolder, Shelved
from adapters.library.grouping import group_missed
from adapters.library.intent import Intent
from adapters.library.query import LONGEST_QUERY, clauses, spellings, weighted_words
from adapters.library.readers.reading import ParsedDocument, check_passages
from adapters.library.reranker import fit
from adapters.library.search import Hit, Query, find, reranked
from adapters.library.sites import Site
from adapters.library.splitting import recut, split, to_embed
from adapters.library.taught import Lessons, Taught
from adapters.library.vectors import EMBEDDER, VectorCache, packed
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
from adapters.store.documents.sites import Visits
from adapters.store.documents.tables import documents
from adapters.store.insights.taught import lessons
from core.errors import FileRefused, SetupError
from core.identity import Audience
from core.language.phrases import Phrase
from core.language.search_words import STEMMER, forms_of, search_words
from core.tools.context import ToolContext

MAX_OWN_PASSAGES = 50_000
MOST_EMBEDDED_AT_ONCE = 300
"""A longer upload is found by its words first. A chore adds its vectors, outside any turn."""
_BATCH = 64
_REMEMBERED_WORDS = 20_000
_MOST_TITLES = 200
_LOG_SECONDS = 30

log = structlog.get_logger()


class Library:
    def __init__(self, database: Database, cache: Path) -> None:
        """Cheap: the embedding model is loaded on first use."""
        self._database, self._embedder = database, Embedder(cache)
        self.cache, self.intent = cache, Intent(self.embed)
        self._vector_cache = VectorCache()
        self._turn, self._lessons = threading.local(), (-1, Lessons(()))
        self.records = Records(database, stemmer=STEMMER, embedder=EMBEDDER)
        self.visits = Visits(database)
        self.folders: list[Shelved] = []
        self.sites: dict[str, Site] = {}
        """The configured ones, by their shelves."""

    def without_shelves(self) -> "Library":
        """For another configuration to fill. It shares the vectors that are loaded."""
        other = Library(self._database, self.cache)
        other.intent, other._vector_cache = self.intent, self._vector_cache
        return other

    def embed(self, texts: list[str], *, remember: bool = True) -> NDArray[np.float32]:
        """One row of unit length for each text. Raises SetupError if the model cannot be had."""
        return self._embedder.embed(texts, remember=remember)

    def key(self, purpose: str, name: str) -> str:
        return self._database.keyring.digest(f"library {purpose}", name)

    def include(self, folder: SharedFolder) -> Shelved:
        """Makes a configured folder searchable. No other folder's documents are found."""
        shelved = Shelved(folder, f"{folder.audience} {self.key('folder', str(folder.path))}")
        self.folders.append(shelved)
        return shelved

    def use_sites(self, sites: Iterable[Site]) -> None:
        """Replaces the configured sites, at any time. The next chore reads the new ones."""
        self.sites = {self.shelf_of(site): site for site in sites}

    def shelf_of(self, site: Site) -> str:
        return f"{site.audience} {self.key('site', site.url)}"

    @property
    def shared_shelves(self) -> list[str]:
        """Those in use: of what was added by hand, and of the configured folders and sites."""
        return [*map(str, Audience), *(shelved.shelf for shelved in self.folders), *self.sites]

    def shelves_for(self, context: ToolContext) -> list[str]:
        """The shelves that a user may read. In a group, everybody counts as a guest."""
        reader = Audience.GUESTS if context.in_group else context.audience
        own = [context.person] if context.person and reader != Audience.GUESTS else []
        return own + [shelf for shelf in self.shared_shelves if reader.covers(audience_of(shelf))]

    def passage_count(self, context: ToolContext, shelves: Collection[str]) -> int:
        """Several tools and the recall ask in every turn, and share one query."""
        if getattr(self._turn, "run_id", None) != context.run_id:
            with self._database.read() as connection:
                self._turn.passages = self._vector_cache.listing(connection).passages
            self._turn.run_id = context.run_id
        return sum(self._turn.passages[shelf] for shelf in shelves)

    def is_public(self, shelf: str) -> bool:
        """Whether the operator says that its documents name no private person."""
        if site := self.sites.get(shelf):
            return site.public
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
                        connection, documents.c.is_ready, SHELF.in_([shelf])
                    )
                    if document.details.entry_count
                    for stored in lookups.whole(connection, document, [shelf])
                    if stored.piece.question
                )
        return {shelf: known[shelf] for shelf in shelves if known.get(shelf)}

    def taught(self, text: str, entries: Sequence[Stored]) -> list[Taught]:
        """Other questions that the owner has attached to some of these ``faq_entries``."""
        if self._lessons[0] != (version := self._vector_cache.last_listing.version):
            with self._database.read() as connection:
                self._lessons = (version, Lessons(lessons(connection).values()))
        return self._lessons[1].about(text, entries)

    def titles(self, context: ToolContext, shelves: Collection[str]) -> Iterator[str]:
        """Of the newest documents, with and without their endings."""
        for shelf in (shelf for shelf in shelves if self.passage_count(context, [shelf])):
            known = self._vector_cache.last_listing.titles
            if shelf not in known:
                with self._database.read() as connection:
                    titles = lookups.newest_titles(connection, shelf, _MOST_TITLES)
                known[shelf] = titles + [PurePath(title).stem for title in titles]
            yield from known[shelf]

    def search(
        self,
        text: str,
        shelves: Collection[str],
        *,
        new_words: str = "",
        least: float | None = None,
    ) -> list[Hit]:
        """The passages that fit best, in order, however poorly they fit.

        With ``least``, the reranker also reads the first few that might reach that score, and the
        others fall behind them. ``new_words`` are a follow-up's own, and count most.
        """
        with self._database.read() as connection:
            listing = self._vector_cache.listing(connection)
            if not (count := sum(listing.passages[shelf] for shelf in shelves)):
                return []
            matrix = self._vector_cache.matrix(connection, listing)
        text, new_words, vectors = text[:LONGEST_QUERY], new_words[:LONGEST_QUERY], None
        if matrix.holds_any(shelves):
            with suppress(SetupError):
                vectors = self._query_vectors(text, new_words)
        words = weighted_words(text, new_words)
        keys = {tuple(map(self._word_key, forms_of(word))): words[word] for word in words}
        with self._database.read() as connection:
            hits = find(connection, matrix, Query(keys, vectors, shelves, count))
        return hits if least is None else reranked(self.cache, text, hits, least)

    def _query_vectors(self, text: str, new_words: str) -> NDArray[np.float32]:
        """One for each way to read it: as it may be spelt, and with the stress on each clause."""
        whole = self.embed(spellings(text))
        if new_words:
            vectors = whole + self.embed([new_words])
        else:
            vectors = np.concatenate([whole, whole[-1] + self.embed(clauses(text))])
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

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
        """Drops the vectors of what was erased, and gets the models ready for a search."""
        self.records.discard_abandoned()
        with self._database.read() as connection:
            matrix = self._vector_cache.matrix(connection, self._vector_cache.listing(connection))
        if len(matrix.ids):
            with suppress(SetupError):
                self.intent.extent("")
                weighted_words("")
                fit(self.cache, "", "")

    def group_missed(self) -> None:
        group_missed(self._database, self.embed)

    def catch_up(self) -> None:
        """Indexes what waits for vectors, or was indexed by another stemmer or model."""
        logged_at, has_logged = time.monotonic(), False
        for _ in chain(self._renew_words(), self._add_missing_vectors()):
            if time.monotonic() - logged_at > _LOG_SECONDS:
                done, total = self.records.backlog()
                log.info("indexing_documents", passages_done=done, passages=total)
                logged_at, has_logged = time.monotonic(), True
        if has_logged:
            done, total = self.records.backlog()
            log.info("documents_indexed", passages_done=done, passages=total)

    def _renew_words(self) -> Iterator[None]:
        """An upload's file is gone, so the entries of an FAQ are looked for in its stored text."""
        if not (outdated := self.records.with_outdated_words()):
            return
        log.info("reindexing_documents", count=len(outdated))
        keys_of = self._word_keys()

        def as_entries(details: Details, pieces: list[Piece]) -> list[IndexedPiece]:
            entries = recut(pieces, details.path or details.title)
            return [IndexedPiece(piece, keys_of(details, piece), None) for piece in entries]

        for document in outdated:
            self.records.recut(document, as_entries)
            self.records.renew_words(document, keys_of)
            yield
        self.records.drop_deleted_words()

    def _add_missing_vectors(self) -> Iterator[None]:
        """The shortest documents first. Workers that start together skip what another has done."""
        for waiting in sorted(self.records.without_vectors(), key=lambda d: d.passage_count):
            for document in self.records.without_vectors(waiting.id):
                for first in range(0, document.passage_count, _BATCH):
                    if not (pieces := self.records.pieces(document.id, _BATCH, first)):
                        break
                    if not (vectors := self._vectors(document.details, pieces)):
                        return
                    self.records.add_vectors(document, first, vectors)
                    yield

    def _word_keys(self) -> Callable[[Details, Piece], str]:
        """A function that gives a passage's keys. It remembers words, so it is not kept."""
        key_of = lru_cache(_REMEMBERED_WORDS)(self._word_key)

        def keys_of(details: Details, piece: Piece) -> str:
            # Lets the threads of other turns have the interpreter.
            time.sleep(0)
            labels = " ".join([details.label, *details.aliases, *details.tags])
            words = search_words(f"{labels} {piece.location} {piece.text}")
            return " ".join(sorted(map(key_of, words)))

        return keys_of

    def _word_key(self, word: str) -> str:
        return word_key(self._database.keyring, word)

    def _vectors(self, details: Details, pieces: Sequence[Piece]) -> list[bytes]:
        """Empty if the model is not available."""
        title = details.label.replace("_", " ")
        try:
            return [packed(self.embed(to_embed(piece, title), remember=False)) for piece in pieces]
        except SetupError:
            return []
