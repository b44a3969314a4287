"""Questions about Sordino itself, answered from its own pages."""

from functools import cache

from adapters.toolkits.manual.index import Manual, names_a_setting, page_files
from adapters.toolkits.sender import said
from core.identity import Audience, Role
from core.jsontypes import JsonObject
from core.toolkit import Passage, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, tool

_LONGEST_QUESTION = 1_000


@cache
def _manual() -> Manual:
    return Manual(page_files())


def _recall(context: ToolContext, request: str) -> list[Passage]:
    """Unasked, because a small model would sooner invent an answer than look it up."""
    request = request[:_LONGEST_QUESTION]
    if not context.audience.covers(Audience.MEMBERS):
        return []
    # People also call the assistant by its name. Then the model decides whether to look it up.
    addressee, comma, rest = request.lower().partition(",")
    only_calls = comma and addressee.endswith("sordino") and len(addressee.split()) <= 2
    is_asked = search_manual.name in context.occasion.wanted
    if not (names_a_setting(request) or (is_asked and (not only_calls or "sordino" in rest))):
        return []
    tools = frozenset({search_manual.name})
    return [Passage(e.text, e.source, instead_of=tools) for e in _manual().search(request)]


@tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, group="docs")
def search_manual(context: ToolContext, question: str) -> JsonObject:
    """Look it up in Sordino's manual."""
    # The user's words too: a small model often shortens the question to nothing.
    asked = said(context)
    found = _manual().search(f"{question[:_LONGEST_QUESTION]} {asked[:_LONGEST_QUESTION]}")
    for excerpt in found:
        context.cite(excerpt.source)
    return {"manual": [excerpt.text for excerpt in found] or "It says nothing about that."}


def build() -> Toolkit:
    """Its pages stay out of the library: they change with each release, and need no model."""
    return Toolkit(tools=(search_manual,), recalls=(_recall,))
