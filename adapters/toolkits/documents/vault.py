"""A person's own files: taking one in, and /vault."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import BinaryIO

from adapters.library import readers
from adapters.library.index import Library
from adapters.library.recall import leading, opening
from adapters.store.documents.records import Details, Document, Place
from adapters.toolkits.quoting import as_code
from adapters.toolkits.sender import said
from core.identity import Role
from core.messages import Upload
from core.toolkit import Received
from core.tools.context import ToolContext

_MOST_LISTED = 30


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def take_in(
    library: Library, context: ToolContext, upload: Upload, content: BinaryIO
) -> Received | None:
    if (kind := readers.kind_of(upload.name, upload.media_type)) is None:
        return None
    reading = readers.read(kind, readers.content_of(content))
    place = Place(library.key("upload", upload.name.casefold()), context.person)
    replaces = any(document.place == place for document in library.records.on([context.person]))
    document = library.add(place, Details(upload.name), reading)

    report = f"saved for you alone, in {counted(document.passage_count, 'passage')}."
    report += " It replaces the earlier file of that name." * replaces
    question = said(context).strip()
    hits = library.search(question, [context.person]) if question else []
    fitting = leading([hit for hit in hits if hit.stored.document_id == document.id])
    passages = [hit.passage for hit in fitting] or opening(library, document.id, upload.name)
    return Received(f"{report} {reading.caveat}".strip(), tuple(passages))


def answer_vault(library: Library, context: ToolContext, words: str) -> str:
    documents = library.records.on(library.shelves_for(context))
    own = [document for document in documents if document.place.person]
    verb, _, name = words.partition(" ")
    if verb.lower() in ("remove", "delete") and name.strip():
        return _remove(library, own, name.strip().strip("`\"'“”"))
    if words:
        return "/vault lists your documents, and /vault remove NAME removes one of your own."
    if not documents:
        hint = " Send me a file in a private chat to add one." * (context.role != Role.GUEST)
        return f"There are no documents to search here.{hint}"
    shared = [document for document in documents if not document.place.person]
    hint = "/vault remove NAME removes one of your own." if own else ""
    return "\n\n".join(filter(None, [_listed("Your own", own), _listed("Shared", shared), hint]))


def _listed(heading: str, documents: Sequence[Document]) -> str:
    newest = reversed(documents[-_MOST_LISTED:])
    lines = [f"- {_quoted(d)}, {counted(d.passage_count, 'passage')}" for d in newest]
    if len(documents) > _MOST_LISTED:
        lines.append(f"and {len(documents) - _MOST_LISTED:,} more")
    return "\n".join([f"{heading}:", *lines]) if lines else ""


def _quoted(document: Document) -> str:
    return as_code(" ".join(document.details.title.split()))


def _remove(library: Library, own: Sequence[Document], name: str) -> str:
    titled = [(_quoted(document).strip("`").casefold(), document) for document in own]
    meant = [d for title, d in titled if title == name.casefold()] or [
        d for title, d in titled if PurePath(title).stem == name.casefold()
    ]
    if not meant:
        return "You have no file of that name. /vault lists them."
    if len({document.details.title for document in meant}) > 1:
        return f"Which one? {', '.join(map(_quoted, meant))}"
    library.records.remove(meant)
    return f"Removed {_quoted(meant[0])}."
