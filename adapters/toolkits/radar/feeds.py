"""Fetching and parsing the feeds."""

import html
import io
import json
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import urljoin, urlsplit

from adapters.toolkits.fetching import Fetched, Fetcher
from adapters.toolkits.quoting import shortened
from adapters.toolkits.radar.options import FeedEntry, RadarOptions
from core.jsontypes import JsonObject, well_formed
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MAX_FEED_BYTES = 10 * 2**20
MAX_ENTRIES = 2000
FEED_SECONDS = 15.0
_AT_ONCE = 16
_TITLE_CHARS = 140
_NAME_CHARS = 60
_LINK_CHARS = 400
_TAG = re.compile(r"</?[A-Za-z][A-Za-z0-9]*(?:\s[^<>]*)?/?>")


@dataclass(frozen=True, slots=True, repr=False)
class Entry:
    id: str
    """The same in every feed that carries it, if it is a URI."""
    title: str
    link: str


@dataclass(frozen=True, slots=True, repr=False)
class Feed:
    url: str
    name: str
    entries: Sequence[Entry] = ()
    """Those that fit the keywords, the newest first."""
    problem: str = ""


def read_feeds(options: RadarOptions, seconds: float = FEED_SECONDS) -> list[Feed]:
    fetcher = Fetcher("It", MAX_FEED_BYTES, seconds)

    def read(declared: FeedEntry) -> Feed:
        keywords = options.keywords if declared.keywords is None else declared.keywords
        try:
            return _parsed(declared, fetcher.get(declared.url), keywords)
        except ToolError as error:
            return Feed(declared.url, declared.name or _host(declared), problem=error.message)

    with ThreadPoolExecutor(_AT_ONCE, "feed") as pool:
        return list(pool.map(read, options.feeds))


def _host(declared: FeedEntry) -> str:
    return urlsplit(declared.url).hostname or ""


def _parsed(declared: FeedEntry, fetched: Fetched, keywords: Sequence[str]) -> Feed:
    if fetched.status != 200:
        raise ToolError(Phrase("It answered HTTP {status}.", status=fetched.status))
    head, items = _json_feed(fetched) or _xml_feed(fetched)
    words = "|".join(map(re.escape, keywords))
    wanted = re.compile(rf"(?<!\w)(?:{words})s?(?!\w)" if words else "", re.IGNORECASE)
    newest = sorted(items, key=_published, reverse=True)[:MAX_ENTRIES]
    entries = [
        _entry(item, declared.url, fetched.url)
        for item in newest
        if wanted.search(f"{_text(item, 'title')} {_text(item, 'summary')}")
    ]
    title = shortened(_text(head, "title"), _NAME_CHARS)
    return Feed(declared.url, declared.name or title or _host(declared), entries)


def _xml_feed(fetched: Fetched) -> tuple[Any, list[Any]]:
    import feedparser

    charset = f"; charset={fetched.charset}" if fetched.charset else ""
    try:
        # As a stream: feedparser would take anything else for a URL or a file's name.
        parsed = feedparser.parse(
            io.BytesIO(fetched.body),
            response_headers={"content-type": f"application/xml{charset}"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except Exception:
        # Its lenient parser fails in many ways, and one feed must not stop the others.
        parsed = {}
    if not (parsed.get("version") or parsed.get("entries")):
        raise ToolError(Phrase("It is not an RSS, Atom or JSON feed."))
    return parsed.feed, parsed.entries


def _json_feed(fetched: Fetched) -> tuple[Any, list[Any]] | None:
    """A JSON Feed, in the shape that feedparser gives the others."""
    try:
        feed = json.loads(fetched.body, strict=False)
    except (ValueError, RecursionError):
        return None
    if not (isinstance(feed, dict) and "jsonfeed.org" in str(feed.get("version"))):
        return None
    items = feed["items"] if isinstance(feed.get("items"), list) else []
    entries = [_json_item(item) for item in items if isinstance(item, dict)]
    return {"title": _field(feed, "title")}, entries


def _json_item(item: JsonObject) -> JsonObject:
    markup = html.unescape(_TAG.sub(" ", _field(item, "content_html")))
    entry: JsonObject = {
        "id": _field(item, "id"),
        "title": _field(item, "title"),
        "link": _field(item, "url", "external_url"),
        "summary": _field(item, "summary", "content_text") or markup,
    }
    with suppress(ValueError, OverflowError):
        published = datetime.fromisoformat(_field(item, "date_published", "date_modified"))
        entry["published_parsed"] = published.utctimetuple()
    return entry


def _field(item: JsonObject, *names: str) -> str:
    """The first that is given. An id is often a number, though it should not be."""
    values = (item[name] for name in names if isinstance(item.get(name), str | int))
    return well_formed(str(next((value for value in values if value != ""), "")))


def _published(item: Any) -> tuple[int, ...]:
    dates = dict(item)
    return tuple(dates.get("published_parsed") or dates.get("updated_parsed") or ())


def _text(item: Any, key: str) -> str:
    text: str = item.get(key, "")
    is_html = "html" in item.get(f"{key}_detail", {}).get("type", "")
    return html.unescape(_TAG.sub("", text)) if is_html else text


def _entry(item: Any, feed_url: str, base: str) -> Entry:
    title = shortened(_text(item, "title") or _text(item, "summary"), _TITLE_CHARS)
    link = ""
    # A guid that is no URL passes for a link too.
    if (given := item.get("link")) and (given != item.get("id") or "/" in given):
        with suppress(ValueError):
            link = urljoin(base.partition("?")[0], given)
    is_usable = link.startswith(("http://", "https://")) and len(link) <= _LINK_CHARS
    own_id = item.get("id") or link or title
    is_uri = re.fullmatch(r"[A-Za-z]+:\S+", own_id)
    return Entry(
        own_id if is_uri else f"{feed_url} {own_id}", title or Phrase("Untitled"), link * is_usable
    )
