"""The /vault command, which lists documents, and removes or renames a person's own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from adapters.library.index import Library
from adapters.store.documents.records import Document, as_listed
from adapters.toolkits.quoting import as_code
from core.identity import Role
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.context import ToolContext

_MOST_LISTED = 30
_USAGE = Phrase(
    "/vault lists your documents, /vault remove NAME removes one of your own, and "
    "/vault replace NAME keeps a numbered copy in the place of its namesake."
)


def passages_in(document: Document) -> Phrase:
    return Phrase("{n:,} passage", "{n:,} passages", n=document.passage_count)


def put_in_place(library: Library, document: Document) -> Document:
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
    lines = [f"- {quoted(d)}, {language.say(passages_in(d))}" for d in newest]
    if (more := len(documents) - _MOST_LISTED) > 0:
        lines.append(language.say(Phrase("and {count:,} more", count=more)))
    return "\n".join([language.say(heading), *lines])


def quoted(document: Document) -> str:
    return as_code(" ".join(document.details.title.split()))


def _change(library: Library, own: Sequence[Document], verb: str, name: str) -> str:
    titled = [(quoted(document).strip("`").casefold(), document) for document in own]
    meant = [d for title, d in titled if title == name.casefold()] or [
        d for title, d in titled if PurePath(title).stem == name.casefold()
    ]
    if not meant:
        return Phrase("You have no file of that name. /vault lists them.")
    if len({document.details.title for document in meant}) > 1:
        return Phrase("Which one? {names}", names=", ".join(map(quoted, meant)))
    if verb != "replace":
        library.records.remove(meant)
        return Phrase("Removed {name}.", name=quoted(meant[0]))
    if not meant[0].details.sent_as:
        return Phrase("Name the numbered copy that is to stay. {usage}", usage=_USAGE)
    renamed = put_in_place(library, meant[0])
    return Phrase("{old} is now {new}.", old=quoted(meant[0]), new=quoted(renamed))
