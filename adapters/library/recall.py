"""Which passages a request gets unasked, and which a search tool gives."""

import math
from collections.abc import Collection, Sequence

from adapters.library import asking
from adapters.library.index import Library
from adapters.library.search import Hit, as_passage
from core.jsontypes import JsonObject
from core.toolkit import Passage
from core.tools.context import ToolContext

# tests/benchmarks/document_search.py shows what these let through.
RELEVANT = 0.4
# Among more passages, some fit any request by chance.
_SMALL_LIBRARY, _RISE_PER_TENFOLD = 100, 0.03
_WORTH_SHOWING = 0.25
_BEHIND_THE_BEST = 0.12
MOST_PASSAGES = 3


def leading(hits: Sequence[Hit], least: float = RELEVANT) -> list[Hit]:
    """Every passage costs a small model seconds, so one that is clearly best comes alone."""
    bar = max(least, hits[0].score - _BEHIND_THE_BEST) if hits else least
    distinct = {hit.stored.piece.text: hit for hit in reversed(hits) if hit.score >= bar}
    return sorted(distinct.values(), key=lambda hit: -hit.score)[:MOST_PASSAGES]


def opening(library: Library, document_id: int, title: str) -> list[Passage]:
    return [as_passage(title, p) for p in library.records.pieces(document_id, MOST_PASSAGES)]


def recall(library: Library, context: ToolContext, request: str) -> list[Passage]:
    shelves = library.shelves_for(context)
    count = library.passage_count(context, shelves)
    if not count or asking.is_order_for_a_tool(request):
        return []
    wanted = asking.to_summarise(request)
    is_about_own = context.person in shelves and asking.is_any_file(wanted)
    if is_about_own and (own := library.records.on([context.person])):
        return opening(library, own[-1].id, own[-1].details.title)
    hits = library.search(request, shelves)
    if named := next((h.stored for h in hits if asking.is_title(wanted, h.stored.title)), None):
        return opening(library, named.document_id, named.title)
    least = RELEVANT + _RISE_PER_TENFOLD * math.log10(max(count / _SMALL_LIBRARY, 1))
    return [hit.passage for hit in leading(hits, least)]


def needs_search_tool(library: Library, context: ToolContext, shelves: Collection[str]) -> bool:
    """Not where the passages come with the request: the model would read them twice."""
    if not library.passage_count(context, shelves):
        return False
    request = context.origin.request if context.origin else None
    if request is None or request.job != "chat" or not asking.mentions_documents(request.text):
        return True
    return not (request.files or recall(library, context, request.text))


def search_result(
    library: Library, context: ToolContext, query: str, shelves: Collection[str]
) -> JsonObject:
    passages = [hit.passage for hit in leading(library.search(query, shelves), _WORTH_SHOWING)]
    for passage in passages:
        if passage.source:
            context.cite(passage.source)
    found = [{"source": p.source.title, "text": p.text} for p in passages if p.source]
    return {"passages": found} if found else {"result": "Nothing was found about that."}
