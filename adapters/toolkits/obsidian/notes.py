"""Reading a note. It comes from the index, so its audience holds here as in a search."""

from collections.abc import Collection
from pathlib import Path

from adapters.library.index import Library
from adapters.store.documents.records import Document
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.privacy.words import search_form
from core.runs import Source
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

_MOST_PASSAGES = 12
_MOST_NAMED = 5


def read(
    library: Library, context: ToolContext, vault: Path, shelves: Collection[str], name: str
) -> JsonObject:
    notes = {
        path.relative_to(vault).with_suffix(""): document
        for document in library.records.on(shelves)
        if (path := Path(document.details.path)).is_relative_to(vault)
    }
    path = _meant(notes, name)
    note, text = notes[path], ""
    for piece in library.records.pieces(note.id, _MOST_PASSAGES):
        text += piece.text + piece.after.removesuffix(piece.after.lstrip())
    if note.passage_count > _MOST_PASSAGES:
        text += "(The note goes on. Search it for the rest.)"
        context.report_partial(Phrase("The note is long, so only its start was read."))
    context.cite(Source(title=note.details.title))
    return {"note": path.as_posix(), "text": text.strip()}


def _meant(notes: dict[Path, Document], name: str) -> Path:
    """By its path, else its title or an alias, else a part of its title."""
    wanted = search_form(name.strip(" \"'[]").partition("|")[0].removesuffix(".md"))
    meant = (
        [path for path in notes if search_form(str(path)) == wanted]
        or [
            path
            for path, note in notes.items()
            if wanted in map(search_form, (path.name, *note.details.aliases))
        ]
        or [path for path in notes if wanted in search_form(path.name)]
    )
    if not (wanted and meant):
        raise ToolError("There is no note of that name.")
    if len(meant) > 1:
        raise ToolError(
            "Ask which note is meant.", sorted(p.as_posix() for p in meant)[:_MOST_NAMED]
        )
    return meant[0]
