"""Reading the main text of a web page."""

import re
import textwrap
from collections.abc import Callable

import httpx2

from adapters.toolkits.fetching import Fetched, Fetcher
from adapters.toolkits.quoting import shortened
from core.identity import Role
from core.language.phrases import Phrase
from core.language.ports import Previous
from core.routing.rules import Rule
from core.runs import Source
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

MAX_PAGE_BYTES = 5 * 2**20
PAGE_SECONDS = 15.0
PART_CHARS = 4000

_HTML = ("text/html", "application/xhtml+xml", "")
_PLAIN = ("text/plain", "text/markdown", "text/csv", "application/json")
_REQUEST = re.compile(
    r"(?:(?:please|can you|could you) )*(?:read|summari[sz]e|tl;?dr|what does|what is|what's)"
    r"(?: (?:this|on|in|the|page|article|link))*:? (https?://\S+?)"
    r"(?: (?:say|about|for me|please))*[.?!]*",
    re.IGNORECASE,
)


def _link_to_read(text: str, _previous: Previous) -> dict[str, str] | None:
    found = _REQUEST.fullmatch(text)
    return {"url": found[1]} if found else None


# A small model miscopies links. No result has this reply's field, so a model words the answer.
_RULE = Rule(read=_link_to_read, reply="{answer}")


def page_reader(
    transport: Callable[[], httpx2.BaseTransport], seconds: float = PAGE_SECONDS
) -> Tool:
    fetcher = Fetcher("The site", MAX_PAGE_BYTES, seconds, transport, lambda _old, _new: True)

    @tool(
        tier=Tier.OPEN,
        reach=Reach.EXTERNAL,
        role=Role.MEMBER,
        group="research",
        rules=[_RULE],
        destination="the linked site",
        question=Phrase("Open this link?"),
    )
    def read_page(context: ToolContext, url: str, part: int = 1) -> dict[str, str]:
        """Read a link that was given."""
        if not context.is_supplied(url := url.strip()):
            raise ToolError("Only a link exactly as the user or a result gave it can be opened.")
        link = url if re.match(r"https?://", url, re.IGNORECASE) else f"https://{url}"
        page = fetcher.get(link)
        title, text = _contents(page)
        parts = textwrap.wrap(text, PART_CHARS, replace_whitespace=False, break_on_hyphens=False)
        if not parts:
            raise ToolError("The page has no text to read. It may need JavaScript or a login.")
        if part > len(parts):
            raise ToolError(f"The page ends with part {len(parts)}.")
        context.cite(Source(title=title or httpx2.URL(page.url).host, url=page.url))
        number = max(part, 1)
        place = {"part": f"{number} of {len(parts)}"} if len(parts) > 1 else {}
        return ({"title": title} if title else {}) | place | {"text": parts[number - 1]}

    return read_page


def _contents(page: Fetched) -> tuple[str, str]:
    """The title and the text."""
    import trafilatura

    from adapters.charsets import encoding_of

    if page.status != httpx2.codes.OK:
        raise ToolError(f"The site answered HTTP {page.status}.")
    if page.media_type not in _HTML + _PLAIN:
        raise ToolError("That is no web page. A PDF or another document can be sent as a file.")
    # Decoded here: given bytes, trafilatura would unpack them, past the limit on size.
    text = page.body.decode(page.charset or encoding_of(page.body) or "utf-8", errors="replace")
    if page.media_type in _PLAIN:
        return "", text.strip()
    if (tree := trafilatura.load_html(text)) is None:
        return "", ""
    title = shortened(tree.findtext(".//title") or "", 150)
    return title, trafilatura.extract(tree, include_comments=False, fast=True) or ""
