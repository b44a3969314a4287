"""Uploads, and the /vault command that lists and removes them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import BinaryIO

from adapters.confinement import FILE_SLOTS
from adapters.library import readers
from adapters.library.index import MOST_EMBEDDED_AT_ONCE, Library
from adapters.library.readers import kinds
from adapters.library.readers.reading import ParsedDocument
from adapters.library.recall import about
from adapters.library.splitting import split
from adapters.store.documents.records import Details, Document, Place, as_listed
from adapters.toolkits.quoting import as_code
from adapters.toolkits.sender import said
from core.identity import Role
from core.language.phrases import Phrase
from core.language.ports import Language
from core.messages import Upload
from core.toolkit import Received
from core.tools.context import ToolContext

_MOST_LISTED = 30
_STEP = 5
_USAGE = Phrase(
    "/vault lists your documents, /vault remove NAME removes one of your own, and "
    "/vault replace NAME keeps a numbered copy in the place of its namesake."
)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _passages(document: Document) -> Phrase:
    return Phrase("{n:,} passage", "{n:,} passages", n=document.passage_count)


class _Progress:
    """Reading counts as the first half. A small file is done before anything is said."""

    def __init__(self, context: ToolContext) -> None:
        self._context, self._told = context, 0

    def __call__(self, share: float) -> None:
        if (percent := int(share * 50) // _STEP * _STEP) > self._told:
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
        document, report = (
            _known(library, context, upload, reading),
            Phrase("you have this file already."),
        )
        if document is None:
            document = library.add(
                Place(upload.id, context.person), Details(upload.name), reading, progress.indexed
            )
            report = Phrase("saved for you alone, in {passages}.", passages=_passages(document))
    sentences = [report, *reading.caveats]
    if document.details.sent_as and question.lower().split() == ["/vault", "replace"]:
        document = _put_in_place(library, document)
        sentences.append(Phrase("It replaces the earlier file of that name."))
    elif document.details.sent_as:
        sentences.append(
            Phrase(
                "Another file had that name, so this one is {name}. To keep it in the other's "
                "place, send {command}.",
                name=_quoted(document),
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


def _put_in_place(library: Library, document: Document) -> Document:
    """Gives a numbered copy its original name, and removes the file that had it."""
    name = document.details.sent_as
    own = library.records.on([str(document.place.person)])
    library.records.remove(
        d for d in own if not d.details.path and d.details.title.casefold() == name.casefold()
    )
    details = replace(document.details, title=name, sent_as="")
    library.records.amend(document, document.place, details)
    return replace(document, details=details)


def answer_vault(library: Library, context: ToolContext, words: str) -> str:
    documents = library.records.on(library.shelves_for(context))
    own = [document for document in documents if document.place.person]
    verb, _, name = words.partition(" ")
    verb, name = verb.lower(), name.strip().strip("`\"'“”")
    if verb in ("remove", "delete", "replace") and name:
        return _change(library, own, verb, name)
    if verb == "replace" and context.origin and context.origin.request.files:
        # A caption: the file has taken its place as it came in.
        return Phrase("Done.")
    if words:
        return _USAGE
    say = context.language.say
    if not documents:
        hints = [Phrase("Send me a file in a private chat to add one.")] * (
            context.role != Role.GUEST
        )
        return " ".join(map(say, [Phrase("There are no documents to search here."), *hints]))
    shared = as_listed(document for document in documents if not document.place.person)
    lists = [(Phrase("Your own:"), own), (Phrase("Shared:"), shared)]
    parts = [_listed(context.language, heading, some) for heading, some in lists if some]
    done, total = library.records.backlog(library.shelves_for(context))
    if done < total:
        parts.append(
            say(
                Phrase(
                    "I have indexed {done:,} of {total:,} passages by their meaning. "
                    "Until I am done, I find the others by their words only.",
                    done=done,
                    total=total,
                )
            )
        )
    if own:
        parts.append(say(Phrase("/vault remove NAME removes one of your own.")))
    return "\n\n".join(parts)


def _listed(language: Language, heading: Phrase, documents: Sequence[Document]) -> str:
    newest = reversed(documents[-_MOST_LISTED:])
    lines = [f"- {_quoted(d)}, {language.say(_passages(d))}" for d in newest]
    if (more := len(documents) - _MOST_LISTED) > 0:
        lines.append(language.say(Phrase("and {count:,} more", count=more)))
    return "\n".join([language.say(heading), *lines])


def _quoted(document: Document) -> str:
    return as_code(" ".join(document.details.title.split()))


def _change(library: Library, own: Sequence[Document], verb: str, name: str) -> str:
    titled = [(_quoted(document).strip("`").casefold(), document) for document in own]
    meant = [d for title, d in titled if title == name.casefold()] or [
        d for title, d in titled if PurePath(title).stem == name.casefold()
    ]
    if not meant:
        return Phrase("You have no file of that name. /vault lists them.")
    if len({document.details.title for document in meant}) > 1:
        return Phrase("Which one? {names}", names=", ".join(map(_quoted, meant)))
    if verb != "replace":
        library.records.remove(meant)
        return Phrase("Removed {name}.", name=_quoted(meant[0]))
    if not meant[0].details.sent_as:
        return Phrase("Name the numbered copy that is to stay. {usage}", usage=_USAGE)
    renamed = _put_in_place(library, meant[0])
    return Phrase("{old} is now {new}.", old=_quoted(meant[0]), new=_quoted(renamed))
