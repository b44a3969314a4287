"""Fetching from one origin and no other, as its robots.txt allows."""

import time
from collections.abc import Mapping
from dataclasses import replace

import httpx2
from protego import Protego

from adapters.library.sites import Site
from adapters.toolkits.fetching import Fetched, Fetcher
from core.checks import Check
from core.tools.declaration import ToolError

AGENT = "Sordino"
MAX_PAGE_BYTES = 10 * 2**20
MAX_SITE_BYTES = 2 * 2**30
_SECONDS = 30.0
_LONGEST_PAUSE = 30.0
_BUSY = (httpx2.codes.TOO_MANY_REQUESTS, httpx2.codes.SERVICE_UNAVAILABLE)


class OffLimits(ToolError):
    """The address is on another origin, or robots.txt forbids it."""


class Origin:
    def __init__(self, url: str) -> None:
        """Reads robots.txt. Raises ToolError if that fails, since it might forbid anything."""
        try:
            self._home, self._rules = httpx2.URL(url), Protego.parse("")
        except httpx2.InvalidURL:
            raise ToolError("That is no valid address.") from None
        self._fetcher = Fetcher("It", MAX_PAGE_BYTES, _SECONDS, may_follow=self._may_follow)
        self._bytes_left, self._pause = MAX_SITE_BYTES, 0.0
        robots = self.get(str(self._home.join("/robots.txt")))
        if robots.status >= httpx2.codes.INTERNAL_SERVER_ERROR or robots.status in _BUSY:
            raise ToolError(f"Its robots.txt answered HTTP {robots.status}.")
        if robots.status == httpx2.codes.OK:
            self._rules = Protego.parse(robots.body.decode("utf-8-sig", "replace"))
        self._pause = min(self._rules.crawl_delay(AGENT) or 0, _LONGEST_PAUSE)

    @property
    def sitemaps(self) -> list[str]:
        """Those that robots.txt names, or else the usual place."""
        named = (self.own(address) for address in self._rules.sitemaps)
        return list(filter(None, named)) or [str(self._home.join("/sitemap.xml"))]

    @property
    def is_spent(self) -> bool:
        return self._bytes_left <= 0

    def own(self, address: str) -> str | None:
        """The address in one spelling, or None if it is not on this origin."""
        try:
            url = self._home.join(address)
            # Its path is "/" also where the address leaves that out.
            url = url.copy_with(fragment=None, userinfo=b"", raw_path=url.raw_path)
        except (httpx2.InvalidURL, ValueError):
            return None
        is_own = (url.scheme, url.netloc) == (self._home.scheme, self._home.netloc)
        return str(url) if is_own else None

    def allows(self, url: str) -> bool:
        return self._rules.can_fetch(url, AGENT)

    def get(
        self, url: str, headers: Mapping[str, str] | None = None, max_bytes: int = MAX_PAGE_BYTES
    ) -> Fetched:
        """Whatever its status. Raises ToolError."""
        self._may_follow(self._home, httpx2.URL(url))
        fetcher = replace(self._fetcher, headers=headers or {}, max_bytes=max_bytes)
        time.sleep(self._pause)
        fetched = fetcher.get(url)
        wait = fetched.headers.get("Retry-After", "")[:9]
        if fetched.status in _BUSY and wait.isdecimal() and int(wait) <= _LONGEST_PAUSE:
            time.sleep(int(wait))
            fetched = fetcher.get(url)
        self._bytes_left -= len(fetched.body)
        return replace(fetched, url=self.own(fetched.url) or url)

    def _may_follow(self, _old: httpx2.URL, new: httpx2.URL) -> bool:
        if (url := self.own(str(new))) is None:
            origin = f"{new.scheme}://{new.netloc.decode()}"
            raise OffLimits(f"It leads to {origin}, which is another origin. Give that address.")
        if not self.allows(url):
            raise OffLimits(f"Its robots.txt forbids {AGENT} to read it.")
        return True


def expect_content(fetched: Fetched) -> None:
    if fetched.status != httpx2.codes.OK:
        raise ToolError(f"It answered HTTP {fetched.status}.")


def check_site(site: Site) -> Check:
    try:
        expect_content(Origin(site.url).get(site.url))
    except ToolError as error:
        mend = "Correct it under sites. What was read from it is kept meanwhile."
        return Check("Sites", "warn", f"{site.url}: {error.message}", mend)
    return Check("Sites", "ok", f"{site.url}, for {site.audience}")
