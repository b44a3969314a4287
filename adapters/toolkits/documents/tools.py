"""Searching, counting and importing documents."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from adapters.library.index import Library
from adapters.library.recall import search_result
from adapters.library.sync import Sync, real
from adapters.store.documents.records import as_listed
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

_STATS_RULE = Rule(
    (
        *(f"how many documents {end}" for end in ("do i have", "do you have", "are there")),
        *(f"{what} documents do {who} have" for what in ("what", "which") for who in ("i", "you")),
        *("how many documents are indexed", "list my documents", "list documents"),
    ),
    reply=Phrase("I can search {documents}. The newest: {newest}."),
)
_NEWEST = 5
_MOST_PROBLEMS = 5
_IMPORT_SECONDS = 600


def reading_tools(library: Library) -> list[Tool]:
    def sees_documents(context: ToolContext) -> bool:
        return library.passage_count(context, library.shelves_for(context)) > 0

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.GUEST,
        group="documents",
        known_names=lambda context: library.titles(context, library.shelves_for(context)),
        public_fields=["public"],
        when=sees_documents,
    )
    def search_documents(context: ToolContext, query: str) -> JsonObject:
        """Search the stored documents."""
        return search_result(library, context, query, library.shelves_for(context))

    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="documents",
        rules=[_STATS_RULE],
        when=sees_documents,
    )
    def document_stats(context: ToolContext) -> JsonObject:
        """Count what is indexed, and name the newest."""
        documents = as_listed(library.records.on(library.shelves_for(context)))
        counted = Phrase("{n:,} document", "{n:,} documents", n=len(documents))
        return {
            "documents": context.language.say(counted),
            "passages": sum(document.passage_count for document in documents),
            "newest": ", ".join(d.details.title for d in reversed(documents[-_NEWEST:])),
        }

    return [search_documents, document_stats]


def import_tool(sync: Sync, roots: list[Path]) -> Tool:
    @tool(
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.OPERATOR,
        changes=True,
        group="documents",
        timeout=_IMPORT_SECONDS,
        when=lambda context: not context.in_group,
        question=Phrase("Index new and changed files now?"),
    )
    def import_documents(
        path: Annotated[str, Field(max_length=1000, description="none for all")] = "",
    ) -> JsonObject:
        """Index a new or changed file now."""
        reports = [sync.run(top) for top in _allowed(path, roots)]
        problems = [f"{Path(p).name}: {why}" for r in reports for p, why in r.refused.items()]
        result = {"result": "; ".join(map(str, reports))}
        return result | ({"problems": problems[:_MOST_PROBLEMS]} if problems else {})

    return import_documents


def _allowed(path: str, roots: list[Path]) -> list[Path]:
    """One answer for what is outside and what is missing, so that it tells nothing of the disk."""
    tops = []
    for root in map(real, roots) if "\0" not in path else ():
        top = real(root / path.strip())
        if top.is_relative_to(root) and top.exists():
            is_hidden = any(part.startswith(".") for part in top.relative_to(root).parts)
            tops += [] if is_hidden else [top]
    if not tops:
        raise ToolError("There is no such file in the document folders.")
    return tops
