"""The vectors of all sentences, of which each worker keeps one bit a dimension in memory."""

import threading
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from adapters.embedding import model
from adapters.embedding.model import DIMENSIONS
from adapters.store.documents import lookups
from adapters.store.documents.lookups import Entry, Stored
from adapters.store.documents.tables import NUMBER_BITS

EMBEDDER = f"{model.VERSION} by sentence"
"""Recorded with each document. Change it whenever a passage would get other vectors."""

# So many sentences that agree with the query in the most signs are compared more closely.
_SHORTLIST = 600
_OUT_OF_REACH = DIMENSIONS + 1
# The mean size of a unit vector's numbers.
_SIGN_SIZE = (2 / np.pi / DIMENSIONS) ** 0.5


def packed(vectors: NDArray[np.float32]) -> bytes:
    """A byte for each dimension. A vector's length is lost, and is known to be one."""
    scale = 127 / np.abs(vectors).max(axis=-1, keepdims=True)
    return bytes(np.rint(vectors * scale).astype(np.int8).tobytes())


def cosines(queries: NDArray[np.float32], stored: bytes) -> NDArray[np.float32]:
    """Of each packed vector, with the query that is nearest to it."""
    vectors = np.frombuffer(stored, np.int8).reshape(-1, DIMENSIONS).astype(np.float32)
    # Not by "@": the threads of a linear algebra library would spin beside the turns.
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return np.asarray(np.einsum("ij,qj->iq", vectors, queries).max(axis=1) / lengths)


def _signs(bits: bytes) -> NDArray[np.uint64]:
    """A row for each 64 dimensions, so that comparing runs along memory."""
    return np.ascontiguousarray(np.frombuffer(bits, np.uint64).reshape(-1, DIMENSIONS // 64).T)


@dataclass(frozen=True, slots=True, repr=False)
class Matrix:
    """A column for each sentence, in the order of its passage's id. It never changes once built."""

    ids: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    signs: NDArray[np.uint64] = field(default_factory=lambda: _signs(b""))
    shelf_numbers: dict[str, int] = field(default_factory=dict)
    shelves: NDArray[np.int32] = field(default_factory=lambda: np.empty(0, np.int32))

    def renewed(self, connection: Connection, entries: Sequence[Entry]) -> "Matrix":
        """Only new documents' vectors are read, and those of erased ones are dropped."""
        numbers: dict[str, int] = {}
        wanted = {e.id: numbers.setdefault(e.shelf, len(numbers)) for e in entries if e.has_vectors}
        kept = np.isin(self.ids >> NUMBER_BITS, list(wanted))
        held = np.unique(self.ids[kept] >> NUMBER_BITS).tolist()
        new_ids, bits = list[int](), bytearray()
        for id_, vectors in lookups.vectors(connection, wanted.keys() - held):
            new_ids += [id_] * (len(vectors) // DIMENSIONS)
            bits += np.packbits(np.frombuffer(vectors, np.int8) > 0).tobytes()

        ids = np.concatenate([self.ids[kept], np.array(new_ids, np.int64)])
        order = np.argsort(ids, kind="stable")
        signs = np.concatenate([self.signs[:, kept], _signs(bytes(bits))], axis=1)[:, order]
        documents, columns = np.unique(ids[order] >> NUMBER_BITS, return_inverse=True)
        shelves = np.array([wanted[id_] for id_ in documents.tolist()], np.int32)[columns]
        return Matrix(ids[order], np.ascontiguousarray(signs), numbers, shelves)

    def holds_any(self, shelves: Collection[str]) -> bool:
        return len(self.ids) > 0 and any(shelf in self.shelf_numbers for shelf in shelves)

    def estimates(
        self, queries: NDArray[np.float32], shelves: Collection[str], also: Collection[int]
    ) -> dict[int, float]:
        """Rough cosines by passage id, of the nearest on those shelves and of ``also``."""
        open_to = np.zeros(len(self.shelf_numbers), bool)
        open_to[[self.shelf_numbers[s] for s in shelves if s in self.shelf_numbers]] = True
        chosen = allowed = open_to[self.shelves]
        if np.count_nonzero(allowed) > _SHORTLIST:
            distances = np.minimum.reduce([self._distances(query) for query in queries])
            distances[~allowed] = _OUT_OF_REACH
            chosen = distances <= np.partition(distances, _SHORTLIST)[_SHORTLIST]
            for start, end in np.searchsorted(
                self.ids, [(id_, id_ + 1) for id_ in also] or [(0, 0)]
            ):
                chosen[start:end] = True
        bits = np.unpackbits(np.ascontiguousarray(self.signs[:, chosen].T).view(np.uint8), axis=1)
        sums = 2 * np.einsum("ij,qj->iq", bits.astype(np.float32), queries) - queries.sum(axis=1)
        rough = sums.max(axis=1) / (DIMENSIONS * _SIGN_SIZE)
        # Of a passage's sentences, the best comes last and stays.
        order = np.argsort(rough)
        return dict(zip(self.ids[chosen][order].tolist(), rough[order].tolist(), strict=True))

    def _distances(self, query: NDArray[np.float32]) -> NDArray[np.uint16]:
        distances = np.zeros(len(self.ids), np.uint16)
        for row, own in zip(self.signs, np.packbits(query > 0).view(np.uint64), strict=True):
            distances += np.bitwise_count(row ^ own)
        return distances


@dataclass(frozen=True, slots=True, repr=False)
class Listing:
    version: int
    entries: Sequence[Entry]
    passages: Counter[str]
    """By shelf, like the next two fields. Those are filled when a shelf is first asked about."""
    faq_entries: dict[str, tuple[Stored, ...]] = field(default_factory=dict)
    titles: dict[str, list[str]] = field(default_factory=dict)


class VectorCache:
    """The list of documents and their vectors, reloaded when the library's version changes."""

    def __init__(self) -> None:
        self.last_listing = Listing(-1, (), Counter())
        self._matrix = (-1, Matrix())
        self._renewing = threading.Lock()

    def listing(self, connection: Connection) -> Listing:
        version, listing = lookups.version(connection), self.last_listing
        if listing.version != version:
            entries = lookups.entries(connection, EMBEDDER)
            passages: Counter[str] = Counter()
            for entry in entries:
                passages[entry.shelf] += entry.passage_count
            self.last_listing = listing = Listing(version, entries, passages)
        return listing

    def matrix(self, connection: Connection, listing: Listing) -> Matrix:
        with self._renewing:
            version, matrix = self._matrix
            if version != listing.version:
                matrix = matrix.renewed(connection, listing.entries)
                self._matrix = (listing.version, matrix)
            return matrix
