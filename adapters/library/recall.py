"""Which passages a request gets unasked, and which a search tool gives."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from adapters.library import asking
from adapters.library.index import Library
from adapters.library.search import Hit, as_passage
from adapters.store.documents.records import Document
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
MOST_OF_A_FILE = 60


def leading(hits: Sequence[Hit], least: float = RELEVANT) -> list[Hit]:
    """Every passage costs a small model seconds, so one that is clearly best comes alone."""
    bar = max(least, hits[0].score - _BEHIND_THE_BEST) if hits else least
    distinct = {hit.stored.piece.text: hit for hit in reversed(hits) if hit.score >= bar}
    return sorted(distinct.values(), key=lambda hit: -hit.score)[:MOST_PASSAGES]


def about(
    library: Library, context: ToolContext, request: str, document: Document
) -> list[Passage]:
    """For a question that came with its file."""
    hits = library.search(request, [context.person])
    fitting = leading([hit for hit in hits if hit.stored.document_id == document.id])
    title = document.details.title
    is_meant = asking.means_last_file(request) or asking.means_file(request, title)
    if fitting and not (is_meant or asking.is_about_the_whole(request)):
        return [hit.passage for hit in fitting]
    return _whole(library, context, document.id, title, fitting)


def _whole(
    library: Library, context: ToolContext, document_id: int, title: str, hits: Sequence[Hit]
) -> list[Passage]:
    """As much as a prompt may hold. First come those that fit the request, from wherever."""
    pieces = library.records.pieces(document_id, MOST_OF_A_FILE + 1)
    if len(pieces) > MOST_OF_A_FILE:
        context.report_partial(f"{title} is long, and only a part of it was read.")
    if len(pieces) > MOST_PASSAGES:
        fitting = [hit.stored.piece for hit in hits if hit.stored.document_id == document_id]
        # One source, in place of dozens.
        pieces = [replace(p, location="") for p in (*fitting, *pieces[:MOST_OF_A_FILE])]
    return [replace(as_passage(title, piece), asked_for=True) for piece in dict.fromkeys(pieces)]


def recall(library: Library, context: ToolContext, request: str) -> list[Passage]:
    shelves = library.shelves_for(context)
    count = library.passage_count(context, shelves)
    if not count or asking.is_order_for_a_tool(request):
        return []
    hits = library.search(request, shelves)
    if named := next((h.stored for h in hits if asking.means_file(request, h.stored.title)), None):
        return _whole(library, context, named.document_id, named.title, leading(hits))
    is_about_own = context.person in shelves and asking.means_last_file(request)
    if is_about_own and (own := library.records.on([context.person])):
        return _whole(library, context, own[-1].id, own[-1].details.title, leading(hits))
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
