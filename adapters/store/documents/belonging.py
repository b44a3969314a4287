"""A person's own documents, for /export, /forget and /link."""

from dataclasses import asdict, replace

from sqlalchemy import Connection, delete, update

from adapters.store.belonging import Belonging
from adapters.store.documents.records import Document, documents_where, texts_of
from adapters.store.documents.tables import documents
from core.jsontypes import Json
from core.language.phrases import Phrase

_MOST_NAMED = 5


def _export(connection: Connection, person: str) -> Json:
    theirs = documents_where(connection, documents.c.person_id == person)
    return [{"name": d.details.title, "passages": texts_of(connection, d.id)} for d in theirs]


def _keep_both(connection: Connection, source: str, target: str) -> list[str]:
    """As if one person had sent all the files: a second of one name is numbered, or is a copy."""

    def is_copy(one: Document, other: Document) -> bool:
        return (
            other.passage_count == one.passage_count
            and other.details.is_upload_of(one.details.sent_as or one.details.title)
            and texts_of(connection, other.id) == texts_of(connection, one.id)
        )

    theirs = (documents.c.person_id.in_((source, target)), documents.c.is_ready)
    everything, renamed = documents_where(connection, *theirs), []
    earlier: dict[str, Document] = {}
    for number, document in enumerate(everything):
        this, title = documents.c.id == document.id, document.details.title.casefold()
        if document.details.path or earlier.setdefault(title, document) is document:
            continue
        if is_copy(document, earlier[title]):
            connection.execute(delete(documents).where(this))
        else:
            details = document.details.beside(everything)
            everything[number] = replace(document, details=details)
            connection.execute(update(documents).where(this), {"details": asdict(details)})
            renamed.append(f"`{details.title.replace('`', '')}`")
    names = ", ".join(renamed[:_MOST_NAMED]) + ", …" * (len(renamed) > _MOST_NAMED)
    notice = Phrase(
        "Different files had the same name, so the newer are now {names}. "
        "/vault replace NAME keeps one of these in the other's place.",
        names=names,
    )
    return [notice] if renamed else []


DOCUMENTS = Belonging((documents,), _export, _keep_both)
