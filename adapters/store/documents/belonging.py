"""A person's own documents, for /export, /forget and /link."""

from sqlalchemy import Connection, delete, exists, select

from adapters.store.belonging import Belonging
from adapters.store.documents.tables import documents, passages
from core.jsontypes import Json


def _export(connection: Connection, person: str) -> Json:
    theirs = select(documents.c.id, documents.c.details).where(documents.c.person_id == person)
    exported = []
    for id_, details in connection.execute(theirs.order_by(documents.c.id)).all():
        contents = select(passages.c.content).where(passages.c.document_id == id_)
        texts = [content["text"] for content in connection.scalars(contents.order_by("id"))]
        exported.append({"name": details["title"], "passages": texts})
    return exported


def _keep_the_newer(connection: Connection, source: str, target: str) -> None:
    """As if one person had sent both files of that name."""
    other, both = documents.alias(), (source, target)
    has_newer = exists().where(
        other.c.person_id.in_(both),
        other.c.name_key == documents.c.name_key,
        other.c.id > documents.c.id,
        other.c.is_ready,
    )
    connection.execute(delete(documents).where(documents.c.person_id.in_(both), has_newer))


DOCUMENTS = Belonging((documents,), _export, _keep_the_newer)
