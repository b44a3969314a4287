"""An Obsidian vault: a folder of the library, with tools to read and write its notes."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated

from pydantic import Field

from adapters.library.folders import SharedFolder, Shelved
from adapters.library.index import Library
from adapters.library.recall import search_result
from adapters.library.sync import real
from adapters.toolkits.obsidian import notes
from adapters.toolkits.obsidian.writing import write_note
from core.checks import Check
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, tool

_READ = tuple(
    f"{verb} {whose} note"
    for verb in ("read", "open", "show", "show me")
    for whose in ("my", "the")
)
_CREATE = tuple(
    f"{verb} a {new}note"
    for verb in ("create", "write", "make", "save", "add", "take")
    for new in ("", "new ")
)
_NAMED = ("called", "named", "titled")
_READ_RULE = Rule(
    tuple(f"{asked} {how}{{name}}" for how in (*(f"{n} " for n in _NAMED), "") for asked in _READ),
    reply="{text}",
)
_CREATE_RULE = Rule(
    tuple(
        f"{asked} {named} {{title}}{link} {{text}}"
        for asked in _CREATE
        for named in _NAMED
        for link in (":", " saying", " that says", " with the text")
    ),
    reply="{reply}",
)
_Text = Annotated[str, Field(min_length=1, max_length=100_000)]


def build(library: Library, vault: SharedFolder | None) -> Toolkit:
    """The documents toolkit syncs and recalls all of the library's folders, this one too."""
    if vault is None:
        return Toolkit()
    shelved = library.include(vault)
    return Toolkit(tools=(*_reading_tools(library, shelved), *_writing_tools(library, vault)))


def check(vault: SharedFolder | None) -> Iterator[Check]:
    if vault is None:
        yield Check("Obsidian", "ok", "off; folders.obsidian in sordino.yaml switches it on")
    else:
        yield vault.check("Obsidian", "folders.obsidian")


def _reading_tools(library: Library, vault: Shelved) -> list[Tool]:
    def shelves(context: ToolContext) -> list[str]:
        return [s for s in library.shelves_for(context) if s in (vault.shelf, context.person)]

    def sees_notes(context: ToolContext) -> bool:
        return library.passage_count(context, shelves(context)) > 0

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="obsidian",
        public_fields=["public"],
        when=sees_notes,
    )
    def search_notes(context: ToolContext, query: str) -> JsonObject:
        """Search the Obsidian notes."""
        return search_result(library, context, query, shelves(context))

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="obsidian",
        known_names=lambda context: library.titles(
            context, [s for s in shelves(context) if s == vault.shelf]
        ),
        rules=[_READ_RULE],
        when=sees_notes,
    )
    def read_note(context: ToolContext, name: str) -> JsonObject:
        """Read one note whole."""
        return notes.read(library, context, real(vault.folder.path), shelves(context), name)

    return [search_notes, read_note]


def _writing_tools(library: Library, vault: SharedFolder) -> list[Tool]:
    def in_private(context: ToolContext) -> bool:
        return not context.in_group

    def save(context: ToolContext, title: str, text: str) -> JsonObject:
        saved = write_note(library, vault.path, context, title, text)
        return {"reply": context.language.say(Phrase("Saved as {saved}.", saved=saved))}

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.OPERATOR,
        group="obsidian",
        rules=[_CREATE_RULE],
        when=in_private,
        keeps_text=True,
        changes=True,
        replies=True,
        question=Phrase("Save this note?"),
    )
    def create_note(context: ToolContext, title: str, text: _Text) -> JsonObject:
        """Write a new note."""
        return save(context, title, text)

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.OPERATOR,
        group="obsidian",
        when=in_private,
        keeps_text=True,
        changes=True,
        replies=True,
        question=Phrase("Save this summary as a note?"),
    )
    def save_conversation_summary(context: ToolContext, summary: _Text) -> JsonObject:
        """Save your summary of this conversation."""
        title = f"Conversation {datetime.now(context.zone()):%Y-%m-%d}"
        return save(context, title, summary)

    return [create_note, save_conversation_summary]
