"""Stores a file that a person has sent, and reports on it."""

from typing import BinaryIO

from adapters.confinement import FILE_SLOTS
from adapters.library import readers
from adapters.library.index import MOST_EMBEDDED_AT_ONCE, Library
from adapters.library.readers import kinds
from adapters.library.readers.reading import ParsedDocument
from adapters.library.recall import about
from adapters.library.splitting import split
from adapters.store.documents.records import Details, Document, Place
from adapters.toolkits.documents.vault import passages_in, put_in_place, quoted
from adapters.toolkits.quoting import as_code
from adapters.toolkits.sender import said
from core.language.phrases import Phrase
from core.messages import Upload
from core.toolkit import Received
from core.tools.context import ToolContext

_PERCENT_STEP = 5


class _Progress:
    """Reading counts as the first half. A small file is done before anything is said."""

    def __init__(self, context: ToolContext) -> None:
        self._context, self._told = context, 0

    def __call__(self, share: float) -> None:
        if (percent := int(share * 50) // _PERCENT_STEP * _PERCENT_STEP) > self._told:
            self._told = percent
            self._context.show_progress(Phrase("Reading the file: {percent}%", percent=percent))

    def indexed(self, done: int, total: int) -> None:
        self(done and 1 + done / total)


def take_in(
    library: Library, context: ToolContext, upload: Upload, content: BinaryIO
) -> Received | None:
    if (kind := kinds.kind_of(upload.name, upload.media_type)) is None:
        return None
    question = said(context).strip()
    with FILE_SLOTS.held():
        reading = readers.read_file(kind, content, progress := _Progress(context))
        document = _known(library, context, upload, reading)
        report = Phrase("you have this file already.")
        if document is None:
            document = library.add(
                Place(upload.id, context.person), Details(upload.name), reading, progress.indexed
            )
            report = Phrase("saved for you alone, in {passages}.", passages=passages_in(document))
    sentences = [report, *reading.caveats]
    if document.details.sent_as and question.lower().split() == ["/vault", "replace"]:
        document = put_in_place(library, document)
        sentences.append(Phrase("It replaces the earlier file of that name."))
    elif document.details.sent_as:
        sentences.append(
            Phrase(
                "Another file had that name, so this one is {name}. To keep it in the other's "
                "place, send {command}.",
                name=quoted(document),
                command=as_code(f"/vault replace {document.details.title}"),
            )
        )
    if document.passage_count > MOST_EMBEDDED_AT_ONCE:
        sentences.append(
            Phrase("It is long, so for some minutes I find things in it by their words only.")
        )
    is_asked_about = question and not question.startswith("/")
    passages = about(library, context, question, document) if is_asked_about else []
    return Received(" ".join(map(context.language.say, sentences)), tuple(passages))


def _known(
    library: Library, context: ToolContext, upload: Upload, reading: ParsedDocument
) -> Document | None:
    """The sender's file of this name and this very text."""
    own = library.records.on([context.person])
    namesakes = [document for document in own if document.details.is_upload_of(upload.name)]
    texts = [piece.text for piece in split(reading.sections, upload.name)] if namesakes else []
    alike = (document for document in namesakes if document.passage_count == len(texts))
    return next((document for document in alike if library.records.texts(document) == texts), None)
