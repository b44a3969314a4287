"""Choosing the passages of documents for a prompt, and for the result of a search tool."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from adapters.library.excerpts import trimmed
from adapters.library.index import Library
from adapters.library.intent import names
from adapters.library.query import LONGEST_QUERY
from adapters.library.search import Hit, as_passage
from adapters.library.splitting import heading_of
from adapters.store.documents.records import Document
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.ports import Kind
from core.toolkit import Passage
from core.tools.context import ToolContext
from core.tools.occasion import Occasion

SEARCH_TOOLS = frozenset({"search_documents", "search_notes"})
MOST_PASSAGES = 3
MOST_OF_A_FILE = 60

# The least score for a passage, and its rise with each tenfold of passages, since among more of
# them some fit by chance. tests/benchmarks/document_search.py shows what these let through.
# Only documents can tell of one's own affairs, so there a doubtful passage is better than none.
_BARS: dict[Kind, tuple[float, float]] = {
    "own_affairs": (0.2, 0.09),
    "action": (0.42, 0.09),
    "remark": (0.58, 0.06),
    "general": (0.46, 0.06),
    "writing": (0.55, 0.06),
    "small_talk": (0.7, 0.06),
}
_SMALL_LIBRARY = 100
_LIKELY = 0.32
# Passages would cost a small model seconds, and draw it away from the tool.
_RISE_BESIDE_A_TOOL = 0.25
_WORTH_SHOWING = 0.25
_BEHIND_THE_BEST = 0.16
_MOST_FOR_LARGE_MODEL = 6


def leading(hits: Sequence[Hit], least: float, *, generous: bool = False) -> list[Hit]:
    """The best few hits. Each costs a small model seconds, so a clear winner comes alone."""
    bar = max(least, hits[0].score - _BEHIND_THE_BEST * (1 + generous)) if hits else least
    distinct = {hit.stored.piece.text: hit for hit in reversed(hits) if hit.score >= bar}
    most = _MOST_FOR_LARGE_MODEL if generous else MOST_PASSAGES
    return sorted(distinct.values(), key=lambda hit: -hit.score)[:most]


def recall(library: Library, context: ToolContext, request: str) -> list[Passage]:
    shelves, occasion = library.shelves_for(context), context.occasion
    if not (count := library.passage_count(context, shelves)):
        return []
    request = request[:LONGEST_QUERY]
    least = _bar(occasion, count)
    subject = library.intent.subject(request) if occasion.wanted & SEARCH_TOOLS else request
    # The reranker reads questions, and misjudges a few bare words.
    reranked_from = least if subject == request else None
    hits = library.search(subject, shelves, new_words=occasion.new_words, least=reranked_from)
    fitting = leading(hits, least, generous=occasion.model_size == "large")
    if fitting and fitting[0].stored.piece.question:
        # A doubtful passage would keep the FAQ from offering its questions.
        fitting = [hit for hit in fitting if hit.stored.piece.question or hit.score >= _LIKELY]
    # The best passage stays whole, since its nearest sentence is often not the one that answers.
    # A follow-up's few words do not show which sentence it is after.
    is_brief = occasion.model_size == "small" and not occasion.new_words
    passages = _whole_file(library, context, occasion.new_words or request, hits, fitting) or [
        _passage(library, hit, is_brief=is_brief and hit is not fitting[0]) for hit in fitting
    ]
    return [replace(passage, instead_of=SEARCH_TOOLS) for passage in passages]


def _bar(occasion: Occasion, count: int) -> float:
    if occasion.wanted & SEARCH_TOOLS:
        # If nothing is likely, the tool stays on offer.
        return _LIKELY
    least, rise = _BARS[occasion.kind]
    least += rise * math.log10(max(count / _SMALL_LIBRARY, 1))
    return least + _RISE_BESIDE_A_TOOL * bool(occasion.wanted and not occasion.new_words)


def _passage(library: Library, hit: Hit, *, is_brief: bool = False) -> Passage:
    passage, heading = trimmed(hit) if is_brief else hit.passage, heading_of(hit.stored.piece)
    return replace(
        passage,
        heading="" if heading in passage.text else heading,
        public=library.is_public(hit.stored.shelf),
    )


def _whole_file(
    library: Library, context: ToolContext, request: str, hits: Sequence[Hit], fitting: list[Hit]
) -> list[Passage]:
    """Empty unless the request is about all of a file that it names, or of the last one sent."""
    if named := next((hit.stored for hit in hits if names(request, hit.stored.title)), None):
        if library.intent.extent(request, named.title) == "part":
            return []
        whole = _whole(library, context, named.document_id, named.title, fitting, named.url)
        return [replace(passage, public=library.is_public(named.shelf)) for passage in whole]
    own = [shelf for shelf in library.shelves_for(context) if shelf == context.person]
    if library.passage_count(context, own) and library.intent.extent(request) == "file":
        for last in library.records.on(own)[-1:]:
            return _whole(library, context, last.id, last.details.title, fitting)
    return []


def about(
    library: Library, context: ToolContext, request: str, document: Document
) -> list[Passage]:
    """The passages for a question that came with its file."""
    request, title = request[:LONGEST_QUERY], document.details.title
    hits = library.search(request, [context.person], least=_LIKELY)
    its = [hit for hit in hits if hit.stored.document_id == document.id]
    fitting = leading(its, _LIKELY)
    if fitting and library.intent.extent(request, title * names(request, title)) == "part":
        return [_passage(library, hit) for hit in fitting]
    return _whole(library, context, document.id, title, fitting)


def _whole(
    library: Library,
    context: ToolContext,
    document_id: int,
    title: str,
    hits: Sequence[Hit],
    url: str = "",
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
    return [replace(as_passage(title, p, url), asked_for=True) for p in dict.fromkeys(pieces)]


def search_result(
    library: Library, context: ToolContext, query: str, shelves: Collection[str]
) -> JsonObject:
    """The tool must list "public" in its ``public_fields``."""
    found: list[JsonObject] = []
    for hit in leading(library.search(query, shelves), _WORTH_SHOWING):
        if (passage := _passage(library, hit)).source:
            context.cite(passage.source)
            fields = {"source": passage.source.title, "text": passage.text}
            found.append({"public": fields} if passage.public else fields)
    return {"passages": found} if found else {"result": "Nothing was found about that."}
