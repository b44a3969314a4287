"""Keeps the index in line with web sites. Each is read by one worker at a time, when it is due."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import structlog

from adapters.library.index import Library
from adapters.library.readers import kinds
from adapters.library.sites import Site
from adapters.library.sync import OnProgress, Report
from adapters.stopping import raise_if_stopped
from adapters.store.documents.records import Details, Document, Place
from adapters.store.documents.sites import LEASE_SECONDS, Visit
from adapters.toolkits.documents.site.crawl import Crawl, Read
from core.errors import Erased, FileRefused, Stopped
from core.tools.declaration import ToolError

_FIRST_RETRY_SECONDS = 30
_LOG_SECONDS = 30

log = structlog.get_logger()


class _Interrupted(Exception):
    """Another worker has taken the site over."""


class Refresh:
    def __init__(self, library: Library) -> None:
        self._library, self._records, self._visits = library, library.records, library.visits

    def keep_up(self) -> None:
        for site, is_by_hand in self._due():
            lease = self._visits.lease(self._key(site.url))
            if not lease.claim():
                continue
            # Asked anew: another worker may have just finished.
            if (site, is_by_hand) in self._due():
                self._run_logged(site, is_by_hand, lease.claim)
            # Not after an unforeseen error, so that the site has a rest before the next try.
            lease.release()

    def configured(self, url: str) -> Site | None:
        return next((site for site in self._library.sites.values() if site.url == url), None)

    def known(self) -> list[tuple[Site, Visit, float]]:
        """Each site that has been read, with its last visit and the age of that."""
        return [(Site(**visit.site), visit, age) for visit, age in self._visits.all().values()]

    def pages(self) -> dict[str, list[Document]]:
        """By the address of their site."""
        pages = defaultdict[str, list[Document]](list)
        for document in (d for d in self._records.all() if d.details.url):
            pages[document.details.root].append(document)
        return pages

    def remove(self, url: str) -> int:
        self._visits.forget(self._key(url))
        self._records.remove(pages := self.pages()[url])
        return len(pages)

    def add(self, site: Site, on_progress: OnProgress) -> Report:
        """Reads it now, whether it is due or not, and keeps the workers off it meanwhile."""
        (lease := self._visits.lease(self._key(site.url))).claim()
        renew = _throttled(lease.claim, LEASE_SECONDS / 4)

        def tell(url: str, share: float) -> None:
            renew()
            on_progress(url, share)

        try:
            is_by_hand = self.configured(site.url) is None
            report = self._run(site, is_by_hand, tell)
            if is_by_hand and not self.pages()[site.url]:
                # A mistyped address would be tried for ever.
                self.remove(site.url)
            return report
        finally:
            lease.release()

    def _key(self, url: str) -> str:
        return self._library.key("site", url)

    def _due(self) -> Iterator[tuple[Site, bool]]:
        known = {site.url: (site, visit, age) for site, visit, age in self.known()}
        wanted = {url: (site, True) for url, (site, visit, _) in known.items() if visit.is_by_hand}
        wanted |= {site.url: (site, False) for site in self._library.sites.values()}
        for url, (site, is_by_hand) in wanted.items():
            if url not in known:
                yield site, is_by_hand
                continue
            former, visit, age = known[url]
            interval = site.refresh_hours * 3600
            if visit.failures:
                interval = min(interval, _FIRST_RETRY_SECONDS * 2 ** min(visit.failures - 1, 20))
            # A negative age means that the clock was set back.
            if (former, visit.is_by_hand) != (site, is_by_hand) or not -1 < age < interval:
                yield site, is_by_hand

    def _run_logged(self, site: Site, is_by_hand: bool, claim: Callable[[], bool]) -> None:
        renew = _throttled(claim, LEASE_SECONDS / 4)
        logged_at = time.monotonic()

        def tell(_url: str, share: float) -> None:
            nonlocal logged_at
            raise_if_stopped()  # A new configuration stops the old one's chores.
            if not renew():
                raise _Interrupted
            if time.monotonic() - logged_at > _LOG_SECONDS:
                log.info("reading_site", site=site.url, done=f"{share:.0%}")
                logged_at = time.monotonic()

        with suppress(_Interrupted, Stopped):
            report = self._run(site, is_by_hand, tell)
            if report.indexed or report.removed:
                log.info("site_synced", site=site.url, result=str(report))
            if report.refused:
                why = report.refused.get(site.url, "`sordino docs add` with it says which, and why")
                log.warning("pages_not_read", site=site.url, count=len(report.refused), why=why)

    def _run(self, site: Site, is_by_hand: bool, on_progress: OnProgress) -> Report:
        key, report = self._key(site.url), Report()
        last, _ = self._visits.all().get(key, (Visit({}, is_by_hand), 0))
        visit = replace(last, site=site.model_dump(mode="json"), is_by_hand=is_by_hand)
        self._visits.begin(key, visit)
        shelf = str(site.audience) if is_by_hand else self._library.shelf_of(site)
        known = {page.details.url: page for page in self.pages()[site.url]}
        for url, page in known.items():
            # First of all, so that a new audience has the pages even while the site is down.
            if page.place.shelf != shelf:
                known[url] = page = replace(page, place=replace(page.place, shelf=shelf))
                self._records.amend(page, page.place, page.details)
        try:
            self._crawl(site, shelf, known, report, on_progress)
            visit = replace(visit, result=str(report), failures=0)
        except (ToolError, FileRefused) as error:
            why = (
                f"{error.message}{' What was read before is kept.' * (len(known) > report.removed)}"
            )
            report.refused[site.url] = why
            visit = replace(visit, result=why, failures=visit.failures + 1)
        if not self._visits.end(key, visit):
            self.remove(site.url)
        return report

    def _crawl(
        self,
        site: Site,
        shelf: str,
        known: dict[str, Document],
        report: Report,
        on_progress: OnProgress,
    ) -> None:
        stamps = {
            url: page.details.stamp * (page.details.edition == kinds.EDITION_OF_PAGES)
            for url, page in known.items()
        }
        crawl, kept, has_ended = Crawl(site, stamps), set[str](), False
        try:
            for read, details in _distinct(site, crawl, crawl.pages(on_progress), known):
                kept.add(read.url)
                self._index(read, details, shelf, known.get(read.url), report)
            has_ended = True
        finally:
            kept.update(crawl.unchanged, crawl.failed)
            lost = known.keys() - kept if has_ended and crawl.is_complete else crawl.gone
            self._records.remove(doomed := [known[url] for url in lost if url in known])
            report.removed, report.skipped = len(doomed), crawl.skipped
            report.unchanged += len(crawl.unchanged)
            report.refused.update(crawl.failed.items())

    def _index(
        self, read: Read, details: Details, shelf: str, former: Document | None, report: Report
    ) -> None:
        before = former and (former.details.checksum, former.details.edition)
        if former and before == (details.checksum, details.edition):
            if former.details.stamp != read.stamp:
                self._records.amend(former, former.place, replace(former.details, stamp=read.stamp))
            report.unchanged += 1
            return
        place = Place(self._library.key("page", f"{details.root} {read.url}"), None, shelf)
        try:
            with suppress(Erased):
                self._library.add(place, details, read.reading)
                report.indexed += 1
                if read.reading.caveats:
                    report.caveats[read.url] = " ".join(read.reading.caveats)
        except FileRefused as refusal:
            report.refused[read.url] = str(refusal)


def _distinct(
    site: Site, crawl: Crawl, reads: Iterable[Read], known: Mapping[str, Document]
) -> Iterator[tuple[Read, Details]]:
    """Each text once. The first is held until another differs: all may be a maintenance notice."""
    earlier = {page.details.checksum: url for url, page in known.items()}
    texts, waiting = set[str](), list[tuple[Read, Details]]()
    for read in reads:
        details = _details(site, read)
        if details.checksum not in texts and earlier.get(details.checksum) not in crawl.unchanged:
            texts.add(details.checksum)
            waiting.append((read, details))
        while len(texts) > 1 and waiting:
            yield waiting.pop(0)
    spared = crawl.gone | crawl.unchanged | crawl.failed.keys()
    if waiting and sum(crawl.has_listed(url) for url in known.keys() - spared) > 1:
        raise ToolError("All its pages now give one and the same text.")
    yield from waiting


def _details(site: Site, read: Read) -> Details:
    text = "\n".join([read.title, *(section.text for section in read.reading.sections)])
    checksum, edition = hashlib.sha256(text.encode()).hexdigest(), kinds.EDITION_OF_PAGES
    return Details(read.title, (), read.url, read.stamp, checksum, site.url, edition)


def _throttled(claim: Callable[[], bool], seconds: float) -> Callable[[], bool]:
    claimed_at = time.monotonic()

    def renew() -> bool:
        nonlocal claimed_at
        if time.monotonic() - claimed_at < seconds:
            return True
        claimed_at = time.monotonic()
        return claim()

    return renew
