"""Finding a site's pages, by its sitemaps or its links, and reading each of them."""

import io
import mimetypes
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from adapters.confinement import FILE_SLOTS
from adapters.library import readers
from adapters.library.readers import kinds, page, sitemap
from adapters.library.readers.reading import ParsedDocument
from adapters.library.sites import Site
from adapters.toolkits.documents.site.origin import (
    MAX_SITE_BYTES,
    OffLimits,
    Origin,
    expect_content,
)
from adapters.toolkits.fetching import Fetched
from core.errors import FileRefused
from core.tools.declaration import ToolError

MAX_SITEMAPS = 1_000
_MOST_FAILURES_IN_A_ROW = 20
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_NO_TEXT = ("image/", "audio/", "video/", "font/", "application/zip")
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


@dataclass(frozen=True, slots=True, repr=False)
class Read:
    url: str
    title: str
    reading: ParsedDocument
    stamp: str
    """The header that asks the server whether the page has changed since."""


class Crawl:
    """Once `pages` has ended, the sets say what became of the pages that it did not give."""

    def __init__(self, site: Site, stamps: Mapping[str, str]) -> None:
        """``stamps`` has each page that was read before. Raises ToolError."""
        self._site, self._stamps, self._origin = site, stamps, Origin(site.url)
        self._start = self._origin.own(site.url) or site.url
        self._queue, self._queued = deque[str](), {self._start}
        self._follows_links = False
        self._led_away: set[str] = set()
        self.unchanged: set[str] = set()
        self.gone: set[str] = set()
        self.failed: dict[str, str] = {}
        self.skipped = 0
        """Pages that robots.txt forbids, that are on another origin, or that hold no text."""
        self.is_complete = True
        """Whether every page was found, so that any other has left the site."""

    def pages(self, on_progress: Callable[[str, float], None]) -> Iterator[Read]:
        """Raises ToolError or FileRefused if the site as a whole cannot be read."""
        yield from self._begin()
        done, failures, has_read = 0, 0, self._follows_links
        while self._queue:
            on_progress(url := self._queue.popleft(), done / (done + len(self._queue) + 1))
            for read in self._visit(url):
                has_read = True
                yield read
            done, failures = done + 1, failures + 1 if url in self.failed else 0
            if failures == _MOST_FAILURES_IN_A_ROW:
                raise ToolError(f"{failures} pages in a row failed. The last: {self.failed[url]}")
            if self._origin.is_spent:
                raise ToolError(f"It has sent over {MAX_SITE_BYTES >> 30} GB. Exclude some paths.")
        if not has_read and not self.unchanged and len(self._led_away & self._stamps.keys()) > 1:
            # During maintenance, a site may serve its sitemap and redirect every page to a notice.
            self.gone -= self._led_away
            raise ToolError("Its pages now lead to others that cannot be read.")

    def has_listed(self, url: str) -> bool:
        return url in self._queued

    def _begin(self) -> Iterator[Read]:
        first = self._origin.get(self._start, max_bytes=sitemap.MAX_BYTES)
        if first.status in _GONE:
            self.gone.add(self._start)
        expect_content(first)
        start = None
        if sitemap.is_sitemap(first.body):
            self._list([first.url], first)
        else:
            if urlsplit(self._start).path == "/":
                self._list(self._origin.sitemaps)
            self._follows_links = not self._queue
            self._queued.add(first.url)
            start = self._read(first)
        if not self._queue and (not start or (self._stamps and first.url not in self._stamps)):
            # A notice of maintenance may have been served instead of the sitemap.
            why = next(iter(self.failed.values()), "")
            why = why or "It gives no text, and lists no page on its own origin that may be read."
            raise ToolError(why)
        if self._follows_links:
            # Links are no list of all pages, so only a page itself can say that it is gone.
            self._add(self._stamps)
        yield from filter(None, [start])

    def _list(self, sitemaps: list[str], fetched: Fetched | None = None) -> None:
        """Queues the pages of these sitemaps, and of those that they list."""
        known, guesses = set(sitemaps), len(sitemaps) * (fetched is None)
        for number, url in enumerate(sitemaps):
            try:
                fetched = fetched or self._origin.get(url, max_bytes=sitemap.MAX_BYTES)
                # If a site's only sitemap is missing, its links are followed, so nothing is lost.
                is_missing = fetched.status in _GONE or (
                    guesses == 1 and fetched.status < HTTPStatus.TOO_MANY_REQUESTS
                )
                if number < guesses and is_missing and not sitemap.is_sitemap(fetched.body):
                    continue
                expect_content(fetched)
                if not sitemap.is_sitemap(fetched.body):
                    raise ToolError("It is no sitemap.")
                listed = readers.confined_read(sitemap.read, io.BytesIO(fetched.body))
            except OffLimits as error:
                if self._origin.allows(url) and len(sitemaps) > 1:
                    self._miss(url, error.message)
                else:
                    self.skipped += 1
                continue
            except (ToolError, FileRefused) as error:
                self._miss(url, error.message)
                continue
            finally:
                fetched = None
            if listed.is_damaged:
                self._miss(url, "The sitemap is damaged, so it may list only some of the pages.")
            self._add(self._own(listed.pages))
            sitemaps += (new := [u for u in self._own(listed.sitemaps) if u not in known])
            known.update(new)
            if number + 1 == MAX_SITEMAPS < len(sitemaps) or self._origin.is_spent:
                return self._miss(url, "The site has too many sitemaps. Give one of them.")
        return None

    def _own(self, addresses: Iterable[str]) -> list[str]:
        urls = list(map(self._origin.own, addresses))
        self.skipped += urls.count(None)
        return list(dict.fromkeys(filter(None, urls)))

    def _add(self, urls: Iterable[str]) -> None:
        for url in urls:
            if url in self._queued or self._is_excluded(url):
                continue
            if len(self._queued) - (not self._follows_links) >= (most := self._site.max_pages):
                return self._miss(self._start, f"Only {most:,} pages were read. Raise max_pages.")
            self._queued.add(url)
            self._queue.append(url)
        return None

    def _is_excluded(self, url: str) -> bool:
        path = unquote(urlsplit(url).path)
        if (mimetypes.guess_type(path)[0] or "").startswith(_NO_TEXT):
            return True
        patterns = (f"/{pattern.strip('/')}" for pattern in self._site.exclude)
        return any(fnmatchcase(path, p) or fnmatchcase(path, f"{p}/*") for p in patterns)

    def _is_below_start(self, url: str) -> bool:
        """A query is seldom another page, and may be an action such as filling the basket."""
        top, parts = re.sub(r"/(?:index\.\w+)?$", "", urlsplit(self._start).path), urlsplit(url)
        return parts.path.startswith(f"{top}/") and not parts.query

    def _miss(self, url: str, why: str) -> None:
        self.failed[url], self.is_complete = why, False

    def _visit(self, url: str) -> Iterator[Read]:
        # An unchanged page's links are not stored, so they must be read again.
        has_links = self._follows_links and kinds.kind_of(urlsplit(url).path) in (None, "html")
        name, _, value = ("" if has_links else self._stamps.get(url, "")).partition(": ")
        try:
            fetched = self._origin.get(url, {name: value} if name else None)
            if fetched.url != url:
                self._led_away.add(url)
            if fetched.status == HTTPStatus.NOT_MODIFIED and name:
                self.unchanged.add(url)
            elif fetched.status in _GONE:
                self.gone.add(url)
            elif fetched.url == url or not (
                fetched.url in self._queued or self._is_excluded(fetched.url)
            ):
                expect_content(fetched)
                self._queued.add(fetched.url)
                yield from filter(None, [self._read(fetched)])
        except OffLimits:
            self.gone.add(url)
            if self._origin.allows(url):
                self._led_away.add(url)
            self.skipped += 1
        except (ToolError, FileRefused) as error:
            self.failed[url] = error.message

    def _read(self, fetched: Fetched) -> Read | None:
        path = PurePosixPath(unquote(urlsplit(fetched.url).path))
        kind = kinds.kind_of("", fetched.media_type or "text/html") or kinds.kind_of(path.name)
        file, found = io.BytesIO(fetched.body), page.Page(path.name, ParsedDocument(), [])
        with FILE_SLOTS.held():
            if kind == "html":
                found = readers.confined_read(page.read, file, fetched.url, fetched.charset)
            elif kind and not fetched.media_type.startswith(_NO_TEXT):
                found = page.Page(path.name, readers.read_file(kind, file), [])
        # A header may name the crawler that it is meant for.
        headers = (h for h in fetched.headers.get_list("X-Robots-Tag") if "bot:" not in h.lower())
        robots = set(re.findall(r"[\w:-]+", " ".join([found.robots, *headers]).lower()))
        if self._follows_links and robots.isdisjoint(("nofollow", "none")):
            links = filter(None, map(self._origin.own, found.links))
            self._add(filter(self._is_below_start, links))
        if not robots.isdisjoint(("noindex", "none")):
            self.gone.add(fetched.url)
        elif found.reading.sections:
            known = ((ask, fetched.headers.get(told, "")) for told, ask in _CONDITIONS.items())
            stamp = next(
                (f"{ask}: {value}" for ask, value in known if value and value.isascii()), ""
            )
            return Read(fetched.url, found.title or fetched.url, found.reading, stamp)
        elif fetched.url in self._stamps:
            raise ToolError("It has no text any more. It may need JavaScript.")
        self.skipped += 1
        return None
