"""Web search through the operator's SearXNG."""

from typing import Annotated

import httpx2
from pydantic import Field

from adapters.toolkits.fetching import Fetcher, without_proxy
from adapters.toolkits.quoting import shortened
from core.identity import Role
from core.jsontypes import JsonObject, mapping
from core.language.phrases import Phrase
from core.runs import Source
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

MAX_RESULTS = 4
MAX_QUERY_CHARS = 500
_SNIPPET_CHARS = 240
_TITLE_CHARS = 100
_LINK_CHARS = 300

# Not through a proxy: SearXNG is the operator's own service.
_SEARXNG = Fetcher("SearXNG", 5 * 2**20, 20, without_proxy)
_REFUSALS = {
    403: "SearXNG refuses to answer in JSON: add json to search.formats in its settings.yml.",
    429: "SearXNG's limiter refused the search: set server.limiter to false in its settings.yml.",
}


def search(url: str, query: str) -> JsonObject:
    """SearXNG's reply, or a ToolError that says what to mend."""
    endpoint = url.rstrip("/").removesuffix("/search") + "/search"
    words = " ".join(map(_as_plain_word, query.split()))
    fetched = _SEARXNG.get(endpoint, q=words, format="json")
    if fetched.status != httpx2.codes.OK:
        raise ToolError(_REFUSALS.get(fetched.status, f"SearXNG answered HTTP {fetched.status}."))
    reply = fetched.as_object()
    if not isinstance(reply.get("results"), list):
        raise ToolError("The answer was not SearXNG's: check SEARXNG_URL.")
    silent = reply.get("unresponsive_engines")
    if silent and not (reply["results"] or _direct_answer(reply)):
        engines = ", ".join(f"{name} ({why})" for name, why, *_ in silent[:5])
        raise ToolError(f"No results, and these search engines did not answer: {engines}.")
    return reply


def _as_plain_word(word: str) -> str:
    """SearXNG reads !bang, :language and <seconds as commands, and !! redirects to another site."""
    word = word.lstrip("!:")
    return f"< {word[1:]}" if word.startswith("<") and word[1:].isdigit() else word


def web_search(url: str) -> Tool:
    @tool(
        tier=Tier.OPEN,
        reach=Reach.EXTERNAL,
        role=Role.MEMBER,
        group="research",
        destination="web search engines",
        question=Phrase("Search the web for this?"),
    )
    def search_web(
        context: ToolContext,
        query: Annotated[
            str, Field(description="keywords that name the topic", max_length=MAX_QUERY_CHARS)
        ],
    ) -> JsonObject:
        """Search the web."""
        if not query.strip():
            raise ToolError("Give the words to search for.")
        reply = search(url, query)
        results, answer = _results(reply["results"]), _direct_answer(reply)
        for result in results:
            context.cite(Source(title=result["title"], url=result["url"]))
        return ({"answer": answer} if answer else {}) | {"results": results or "none"}

    return search_web


def _results(given: list[JsonObject]) -> list[dict[str, str]]:
    by_link: dict[str, dict[str, str]] = {}
    for result in given:
        link = result.get("url") or ""
        if link.startswith(("http://", "https://")) and len(link) <= _LINK_CHARS:
            title = shortened(result.get("title") or link, _TITLE_CHARS)
            text = shortened(result.get("content") or "", _SNIPPET_CHARS)
            by_link.setdefault(link, {"title": title, "url": link, "text": text})
    return list(by_link.values())[:MAX_RESULTS]


def _direct_answer(reply: JsonObject) -> str:
    """Such as a conversion, or the start of an encyclopedia's article."""
    for found in [*reply.get("answers", ()), *reply.get("infoboxes", ())]:
        text = mapping(found).get("answer") or mapping(found).get("content")
        if text and isinstance(text, str):
            return shortened(text, 2 * _SNIPPET_CHARS)
    return ""
