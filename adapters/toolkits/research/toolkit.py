"""Research is on once SEARXNG_URL is set."""

from collections.abc import Iterable

from adapters.toolkits.research.addresses import PublicTransport
from adapters.toolkits.research.reader import page_reader
from adapters.toolkits.research.search import search, web_search
from core.checks import Check
from core.toolkit import Toolkit
from core.tools.declaration import ToolError


def build(searxng_url: str | None) -> Toolkit:
    if not searxng_url:
        return Toolkit()
    return Toolkit(tools=(web_search(searxng_url), page_reader(PublicTransport)))


def check(searxng_url: str | None) -> Iterable[Check]:
    if not searxng_url:
        return [Check("Research", "ok", "off; SEARXNG_URL switches it on")]
    try:
        search(searxng_url, "sordino")
    except ToolError as error:
        return [Check("Research", "warn", error.message, "Check SEARXNG_URL, and SearXNG's log.")]
    return [Check("Research", "ok", "SearXNG answers")]
