"""Choosing the passages of documents for a prompt, and for the result of a search tool."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from adapters.library.index import Library
from adapters.library.search import Hit, as_passage
from adapters.store.documents.records import Document
from core.jsontypes import JsonObject
from core.language.english import documents as english
from core.language.phrases import Phrase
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
    """The best few hits. Each costs a small model seconds, so a clear winner comes alone."""
    bar = max(least, hits[0].score - _BEHIND_THE_BEST) if hits else least
    distinct = {hit.stored.piece.text: hit for hit in reversed(hits) if hit.score >= bar}
    return sorted(distinct.values(), key=lambda hit: -hit.score)[:MOST_PASSAGES]


def about(
    library: Library, context: ToolContext, request: str, document: Document
) -> list[Passage]:
    """The passages for a question that came with its file."""
    hits = library.search(request, [context.person])
    fitting = leading([hit for hit in hits if hit.stored.document_id == document.id])
    title = document.details.title
    is_meant = english.means_last_file(request) or english.means_file(request, title)
    if fitting and not (is_meant or english.is_about_the_whole(request)):
        return [hit.passage for hit in fitting]
    return _whole(library, context, document.id, title, fitting)


def _whole(
    library: Library, context: ToolContext, document_id: int, title: str, hits: Sequence[Hit]
) -> list[Passage]:
    """As much of one document as a prompt may hold, beginning with the passages that fit."""
    pieces = library.records.pieces(document_id, MOST_OF_A_FILE + 1)
    if len(pieces) > MOST_OF_A_FILE:
        notice = Phrase("{title} is long, and only a part of it was read.", title=title)
        context.report_partial(context.language.say(notice))
    if len(pieces) > MOST_PASSAGES:
        fitting = [hit.stored.piece for hit in hits if hit.stored.document_id == document_id]
        # One source, in place of dozens.
        pieces = [replace(p, location="") for p in (*fitting, *pieces[:MOST_OF_A_FILE])]
    return [replace(as_passage(title, piece), asked_for=True) for piece in dict.fromkeys(pieces)]


def recall(library: Library, context: ToolContext, request: str) -> list[Passage]:
    shelves = library.shelves_for(context)
    count = library.passage_count(context, shelves)
    if not count or english.is_order_for_a_tool(request):
        return []
    hits = library.search(request, shelves)
    if named := next((h.stored for h in hits if english.means_file(request, h.stored.title)), None):
        whole = _whole(library, context, named.document_id, named.title, leading(hits))
        return [replace(passage, public=library.is_public(named.shelf)) for passage in whole]
    is_about_own = context.person in shelves and english.means_last_file(request)
    if is_about_own and (own := library.records.on([context.person])):
        return _whole(library, context, own[-1].id, own[-1].details.title, leading(hits))
    least = RELEVANT + _RISE_PER_TENFOLD * math.log10(max(count / _SMALL_LIBRARY, 1))
    return _passages(library, leading(hits, least))


def _passages(library: Library, hits: Sequence[Hit]) -> list[Passage]:
    return [replace(hit.passage, public=library.is_public(hit.stored.shelf)) for hit in hits]


def needs_search_tool(library: Library, context: ToolContext, shelves: Collection[str]) -> bool:
    """False if the prompt gets the passages anyway: the model would read them twice."""
    if not library.passage_count(context, shelves):
        return False
    request = context.origin.request if context.origin else None
    if request is None or request.job != "chat" or not english.mentions_documents(request.text):
        return True
    return not (request.files or recall(library, context, request.text))


def search_result(
    library: Library, context: ToolContext, query: str, shelves: Collection[str]
) -> JsonObject:
    """The tool must list "public" in its ``public_fields``."""
    found: list[JsonObject] = []
    for passage in _passages(library, leading(library.search(query, shelves), _WORTH_SHOWING)):
        if passage.source:
            context.cite(passage.source)
            fields = {"source": passage.source.title, "text": passage.text}
            found.append({"public": fields} if passage.public else fields)
    return {"passages": found} if found else {"result": "Nothing was found about that."}
