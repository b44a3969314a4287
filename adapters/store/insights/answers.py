"""The FAQ as its owner keeps it in the console.

An entry that is written there is a shared document of one passage, so it is found, erased and
backed up like any other. It counts at once, and a worker adds its vectors later.
"""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection

from adapters.store.database import Database
from adapters.store.documents import lookups
from adapters.store.documents.records import (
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
from adapters.store.insights.taught import Lesson, lessons, teach, unteach, wording
from core.errors import SordinoError
from core.identity import Audience
from core.language.search_words import STEMMER, search_words

TITLE = "FAQ"
MOST_WRITTEN, MOST_TAUGHT = 2000, 5000
_LONGEST_LOCATION = 80


class NotSaved(SordinoError):
    """The message says why."""


@dataclass(frozen=True, slots=True, repr=False)
class FaqEntry:
    id: str
    """Empty for one from a file, which is changed there."""
    question: str
    answer: str
    audience: Audience
    source: str = TITLE


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._records = Records(database, stemmer=STEMMER, embedder="")
        self._known: tuple[int, list[FaqEntry]] = (-1, [])

    def entries(self) -> list[FaqEntry]:
        """Of all shared documents, the newest first. They are read again only after a change."""
        shared = (documents.c.is_ready, documents.c.shelf.is_not(None))
        with self._database.read() as connection:
            read_at, entries = self._known
            if read_at != (version := lookups.version(connection)):
                found = [d for d in documents_where(connection, *shared) if d.details.entry_count]
                entries = [e for one in reversed(found) for e in _entries_of(connection, one)]
                self._known = (version, entries)
        return entries

    def lessons(self) -> dict[str, Lesson]:
        with self._database.read() as connection:
            return lessons(connection)

    def write(self, entry: FaqEntry) -> None:
        """Adds the entry, or replaces the one with its id. Raises NotSaved."""
        entries = self.entries()
        others = [one for one in entries if one.id != entry.id]
        if sum(bool(one.id) for one in others) >= MOST_WRITTEN:
            raise NotSaved(
                f"At most {MOST_WRITTEN:,} entries are kept here. Export them to a file."
            )
        former = next((one for one in entries if one.id == entry.id), None)
        asked = wording(entry.question)
        is_new = not former or wording(former.question) != asked
        # Two entries with one question would share their chance, and neither would be given.
        # One that is kept from this entry's readers is no rival: they still need an answer.
        rivals = (one for one in others if entry.audience.covers(one.audience))
        if is_new and (same := next((r for r in rivals if wording(r.question) == asked), None)):
            where = "below" if same.id else f"in {same.source}"
            raise NotSaved(f"An entry {where} has this question already. Change that one.")

        text = f"{entry.question}\n\n{entry.answer}"
        piece = Piece(
            text, entry.question[:_LONGEST_LOCATION], "", "", entry.question, entry.answer
        )
        keys = sorted(word_key(self._database.keyring, word) for word in search_words(text))
        self._records.put(
            Place(self._name_key(entry.id), shelf=str(entry.audience)),
            Details(TITLE, entry_count=1, entry_id=entry.id),
            [[IndexedPiece(piece, " ".join(keys), None)]],
        )
        if former and former.question != entry.question:
            self._pass_lessons_on(former, others, entry.question)

    def remove(self, id_: str) -> None:
        entries = self.entries()
        self._records.remove(filter(None, [self._records.named(self._name_key(id_))]))
        for former in (one for one in entries if one.id == id_):
            self._pass_lessons_on(former, [one for one in entries if one.id != id_])

    def attach(self, entry: str, questions: Collection[str]) -> None:
        """Teaches that the entry with this question answers those too. Raises NotSaved."""
        taught = [Lesson(one, entry) for one in questions if wording(one) != wording(entry)]
        if not any(one.question == entry for one in self.entries()):
            raise NotSaved("That entry has been changed or removed. Choose it again.")
        with self._database.write() as connection:
            if len(lessons(connection)) + len(taught) > MOST_TAUGHT:
                raise NotSaved(f"At most {MOST_TAUGHT:,} questions are attached. Remove some.")
            teach(self._database, connection, taught)

    def detach(self, key: str) -> None:
        with self._database.write() as connection:
            unteach(connection, [key])

    def _pass_lessons_on(self, former: FaqEntry, others: list[FaqEntry], heir: str = "") -> None:
        """Moves its attached wordings to ``heir``, unless another entry has the same question."""
        if any(one.question == former.question for one in others):
            return
        with self._database.write() as connection:
            its = {k: one for k, one in lessons(connection).items() if one.entry == former.question}
            unteach(connection, its)
            if heir:
                teach(self._database, connection, [Lesson(o.question, heir) for o in its.values()])

    def _name_key(self, id_: str) -> str:
        return self._database.keyring.digest("library entry", id_)


def _entries_of(connection: Connection, document: Document) -> list[FaqEntry]:
    shelf, details = str(document.place.shelf), document.details
    pieces = (stored.piece for stored in lookups.whole(connection, document, [shelf]))
    return [
        FaqEntry(details.entry_id, piece.question, piece.answer, audience_of(shelf), details.title)
        for piece in pieces
        if piece.question
    ]
