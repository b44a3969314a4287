"""The decrypted vectors of all passages, which each worker keeps in memory."""

import threading
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from adapters.embedding.model import DIMENSIONS, VERSION
from adapters.store.documents import lookups
from adapters.store.documents.lookups import Entry, Stored
from adapters.store.documents.tables import NUMBER_BITS

# So many that are nearest by their signs alone are compared in full.
_SHORTLIST = 1_500
_OUT_OF_REACH = DIMENSIONS + 1


def packed(vector: NDArray[np.float32]) -> bytes:
    """A byte for each dimension. Its length is lost, and is known to be one."""
    return bytes(np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8))


def _signs(vectors: NDArray[np.int8] | NDArray[np.float32]) -> NDArray[np.uint64]:
    """A row for each 64 dimensions, so that comparing runs along memory."""
    return np.ascontiguousarray(np.packbits(vectors > 0, axis=1).view(np.uint64).T)


@dataclass(frozen=True, slots=True, repr=False)
class Matrix:
    """A row for each passage, in the order of their ids. It never changes once built."""

    ids: NDArray[np.int64]
    vectors: NDArray[np.int8]
    signs: NDArray[np.uint64]
    shelf_numbers: dict[str, int] = field(default_factory=dict)
    row_shelves: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))

    @staticmethod
    def empty() -> "Matrix":
        vectors = np.empty((0, DIMENSIONS), np.int8)
        return Matrix(np.empty(0, np.int64), vectors, _signs(vectors))

    def renewed(self, connection: Connection, entries: Sequence[Entry]) -> "Matrix":
        """Only new documents' vectors are read, and those of erased ones are dropped."""
        numbers: dict[str, int] = {}
        wanted = {e.id: numbers.setdefault(e.shelf, len(numbers)) for e in entries if e.has_vectors}
        kept = np.isin(self.ids >> NUMBER_BITS, list(wanted))
        held = np.unique(self.ids[kept] >> NUMBER_BITS).tolist()
        new = lookups.vectors(connection, wanted.keys() - held)
        added = np.frombuffer(b"".join(new.values()), np.int8).reshape(-1, DIMENSIONS)

        ids = np.concatenate([self.ids[kept], np.fromiter(new, np.int64)])
        order = np.argsort(ids, kind="stable")
        vectors = np.concatenate([self.vectors[kept], added])[order]
        documents, rows = np.unique(ids[order] >> NUMBER_BITS, return_inverse=True)
        shelves = np.array([wanted[id_] for id_ in documents.tolist()], np.intp)[rows]
        return Matrix(ids[order], vectors, _signs(vectors), numbers, shelves)

    def holds_any(self, shelves: Collection[str]) -> bool:
        return len(self.ids) > 0 and any(shelf in self.shelf_numbers for shelf in shelves)

    def nearest(
        self, query: NDArray[np.float32], shelves: Collection[str], count: int
    ) -> dict[int, float]:
        """Cosines by passage id. Rows on other shelves take no part."""
        open_to = np.zeros(len(self.shelf_numbers), bool)
        open_to[[self.shelf_numbers[s] for s in shelves if s in self.shelf_numbers]] = True
        allowed = open_to[self.row_shelves]
        if np.count_nonzero(allowed) <= _SHORTLIST:
            rows = np.flatnonzero(allowed)
        else:
            distances = np.zeros(len(self.ids), np.uint16)
            for row, own in zip(self.signs, _signs(query[None])[:, 0], strict=True):
                distances += np.bitwise_count(row ^ own)
            distances[~allowed] = _OUT_OF_REACH
            farthest = np.partition(distances, _SHORTLIST)[_SHORTLIST]
            rows = np.flatnonzero(distances <= farthest)
        cosines = self._cosines(rows, query)
        best = np.argsort(-cosines)[:count]
        return dict(zip(self.ids[rows[best]].tolist(), cosines[best].tolist(), strict=True))

    def cosines(self, query: NDArray[np.float32], ids: Collection[int]) -> dict[int, float]:
        """Of those passages that have a vector."""
        wanted = np.fromiter(ids, np.int64)
        rows = np.searchsorted(self.ids, wanted).clip(max=len(self.ids) - 1)
        rows = rows[self.ids[rows] == wanted]
        return dict(zip(self.ids[rows].tolist(), self._cosines(rows, query).tolist(), strict=True))

    def _cosines(self, rows: NDArray[np.intp], query: NDArray[np.float32]) -> NDArray[np.float32]:
        # Not by "@": the threads of a linear algebra library would spin beside the turns.
        vectors = self.vectors[rows].astype(np.float32)
        lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
        return np.asarray(np.einsum("ij,j->i", vectors, query) / lengths)


@dataclass(frozen=True, slots=True, repr=False)
class Listing:
    version: int
    entries: Sequence[Entry]
    passages: Counter[str]
    """By shelf."""
    faq_entries: dict[str, tuple[Stored, ...]] = field(default_factory=dict)
    """By shelf, for those that were asked about."""


class VectorCache:
    """The list of documents and their vectors, reloaded when the library's version changes."""

    def __init__(self) -> None:
        self._listing = Listing(-1, (), Counter())
        self._matrix = (-1, Matrix.empty())
        self._renewing = threading.Lock()

    def listing(self, connection: Connection) -> Listing:
        version, listing = lookups.version(connection), self._listing
        if listing.version != version:
            entries = lookups.entries(connection, VERSION)
            passages: Counter[str] = Counter()
            for entry in entries:
                passages[entry.shelf] += entry.passage_count
            self._listing = listing = Listing(version, entries, passages)
        return listing

    def matrix(self, connection: Connection, listing: Listing) -> Matrix:
        with self._renewing:
            version, matrix = self._matrix
            if version != listing.version:
                matrix = matrix.renewed(connection, listing.entries)
                self._matrix = (listing.version, matrix)
            return matrix
