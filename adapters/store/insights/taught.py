"""Other wordings of an FAQ's questions, which the owner has taught.

An entry is named by its question, so a lesson outlasts a new answer and a move to another file.
"""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select, update

from adapters.store.columns import NOW, if_readable
from adapters.store.database import Database
from adapters.store.documents.tables import library_version
from adapters.store.insights.tables import taught_questions
from core.privacy.words import folded_words

_ALL = select(taught_questions.c.wording_key, if_readable(taught_questions.c.content))


@dataclass(frozen=True, slots=True, repr=False)
class Lesson:
    question: str
    entry: str
    """The question of the entry that answers it."""


def wording(question: str) -> str:
    """The same for questions that differ only in case, accents and punctuation."""
    return " ".join(folded_words(question)) or question.strip()


def wording_key(database: Database, question: str) -> str:
    return database.keyring.digest("wording", wording(question))


def lessons(connection: Connection) -> dict[str, Lesson]:
    """By their keys, the oldest first."""
    rows = connection.execute(_ALL.order_by(taught_questions.c.created_at))
    return {key: Lesson(**content) for key, content in rows if content}


def teach(database: Database, connection: Connection, taught: Collection[Lesson]) -> None:
    """A question has one entry, so a new lesson takes the place of an older one."""
    adding = database.insert(taught_questions).values(created_at=NOW)
    newer = {"content": adding.excluded.content}
    for lesson in taught:
        row = {"wording_key": wording_key(database, lesson.question), "content": asdict(lesson)}
        connection.execute(
            adding.on_conflict_do_update(index_elements=["wording_key"], set_=newer), row
        )
    tell_workers(connection)


def unteach(connection: Connection, keys: Collection[str]) -> None:
    connection.execute(delete(taught_questions).where(taught_questions.c.wording_key.in_(keys)))
    tell_workers(connection)


def tell_workers(connection: Connection) -> None:
    """They keep the lessons in memory until the library's version changes."""
    connection.execute(update(library_version).values(version=library_version.c.version + 1))
