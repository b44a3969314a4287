"""The requests to one account's server: CalDAV (RFC 4791), or the download of an .ics file.

None leaves the configured host, whatever the server's redirects and links say. They are written
here because the `caldav` package brings `urllib3-future`, which replaces `urllib3` for the whole
program.
"""

from base64 import b64encode
from dataclasses import dataclass
from datetime import UTC, datetime

import httpx2
from lxml import etree

from adapters.toolkits.calendar.options import CalendarEntry
from adapters.toolkits.fetching import Fetched, Fetcher
from core.language.phrases import Phrase
from core.tools.declaration import OutcomeUnknown, ToolError

MAX_BYTES = 10 << 20
MAX_CALENDARS = 30
SECONDS = 15.0
_MOST_STEPS = 4
_NAMES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav", "a": "http://apple.com/ns/ical/"}
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _NAMES.items())
_DESCRIBE = f"""<d:propfind {_XMLNS}><d:prop><d:resourcetype/><d:displayname/>
<d:current-user-principal/><d:current-user-privilege-set/><c:calendar-home-set/>
<c:supported-calendar-component-set/><d:owner/><a:calendar-order/></d:prop></d:propfind>"""
# Repeats are worked out here, since servers ignore a request to expand them or get it wrong.
_QUERY = f"""<c:calendar-query {_XMLNS}><d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="{{:%Y%m%dT%H%M%SZ}}" end="{{:%Y%m%dT%H%M%SZ}}"/>
</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>"""
_MAY_WRITE = ".//d:privilege/*[self::d:all or self::d:write or self::d:write-content]"
_CHANGED_ELSEWHERE = Phrase(
    "That event has just been changed elsewhere, so I left it as it is. Please look at it again."
)


class LoginRefused(ToolError):
    pass


@dataclass(frozen=True, slots=True, repr=False)
class Collection:
    """One calendar of an account."""

    url: str
    name: str
    is_writable: bool


@dataclass(frozen=True, slots=True, repr=False)
class Resource:
    """The text of one event with its exceptions, and the version that the server holds."""

    url: str
    etag: str
    text: str | bytes


def _stays(old: httpx2.URL, new: httpx2.URL) -> bool:
    is_upgrade = (old.scheme, old.port, new.scheme, new.port) == ("http", None, "https", None)
    return old.host == new.host and (is_upgrade or (old.scheme, old.port) == (new.scheme, new.port))


def _text(node: etree._Element, path: str) -> str:
    return str(node.xpath(f"string({path})", namespaces=_NAMES)).strip()


def _has(node: etree._Element, path: str) -> bool:
    return bool(node.xpath(path, namespaces=_NAMES))


class Server:
    def __init__(self, entry: CalendarEntry) -> None:
        self.entry, self._who = entry, Phrase("The calendar {name}", name=entry.label)
        login = b64encode(f"{entry.username}:{entry.password.get_secret_value()}".encode())
        headers = {"Authorization": f"Basic {login.decode()}"} if entry.username else {}
        self._http = Fetcher(self._who, MAX_BYTES, SECONDS, may_follow=_stays, headers=headers)

    def collections(self) -> list[Collection]:
        """The address may be a calendar's, that of the folder which holds them, or the server's."""
        url = self.entry.address
        if httpx2.URL(url).path == "/" and self._describe(url).status != 207:
            url = self._link(url, "/.well-known/caldav")
        for _ in range(_MOST_STEPS):
            url, listing = self._listing(self._describe(url))
            nodes = sorted(filter(_holds_events, listing), key=_rank)
            found = [self._collection(url, node) for node in nodes]
            if len(found) > MAX_CALENDARS:
                raise ToolError(
                    Phrase(
                        "{who} has more than {most} calendars. Give the addresses of single ones.",
                        who=self._who,
                        most=MAX_CALENDARS,
                    )
                )
            if found:
                return found
            links = (".//c:calendar-home-set/d:href", ".//d:current-user-principal/d:href")
            onward = next(filter(None, (_text(listing, path) for path in links)), "")
            if not onward or (onward := self._link(url, onward)) == url:
                break
            url = onward
        raise self.no_calendar()

    def _collection(self, url: str, node: etree._Element) -> Collection:
        own = self._link(url, _text(node, "d:href"))
        may_write = _has(node, _MAY_WRITE) or not _has(node, ".//d:privilege")
        return Collection(
            url=own.removesuffix("/") + "/",
            name=_text(node, ".//d:displayname"),
            is_writable=may_write and not self.entry.read_only,
        )

    def between(self, collection: Collection, start: datetime, end: datetime) -> list[Resource]:
        query = _QUERY.format(start.astimezone(UTC), end.astimezone(UTC))
        url, listing = self._listing(self._ask("REPORT", collection.url, query))
        return [
            Resource(self._link(url, _text(node, "d:href")), _text(node, ".//d:getetag"), text)
            for node in listing
            if (text := _text(node, ".//c:calendar-data"))
        ]

    def read(self, url: str) -> Resource:
        answer = self._checked(self._send("GET", url, None, {}))
        return Resource(url, answer.headers.get("ETag", ""), answer.body)

    def create(self, url: str, text: bytes) -> None:
        """Leaves what an earlier attempt has stored there."""
        if (answer := self._write("PUT", url, text, {"If-None-Match": "*"})).status != 412:
            self._checked(answer)

    def replace(self, old: Resource, text: bytes | None) -> None:
        """None deletes it. Refuses if the server holds another version by now."""
        # No version matches an empty tag, so nothing is overwritten unseen.
        unchanged = {"If-Match": old.etag or '""'}
        answer = self._write("DELETE" if text is None else "PUT", old.url, text, unchanged)
        if answer.status in (404, 412):
            raise ToolError(_CHANGED_ELSEWHERE)
        self._checked(answer)

    def _write(self, method: str, url: str, text: bytes | None, only: dict[str, str]) -> Fetched:
        headers = {"Content-Type": "text/calendar; charset=utf-8", **only}
        try:
            answer = self._send(method, url, text, headers)
            # A proxy gives these when the server behind it is slow.
            if answer.status in (502, 504):
                self._checked(answer)
        except ToolError as error:
            raise OutcomeUnknown(error.message) from None
        if answer.status == 403:
            raise ToolError(Phrase("{who} does not allow that change.", who=self._who))
        return answer

    def _describe(self, url: str) -> Fetched:
        answer = self._ask("PROPFIND", url, _DESCRIBE)
        # A server need not list its root or its users, and still names the way on.
        is_unlisted = answer.status in (400, 403, 405)
        return self._ask("PROPFIND", url, _DESCRIBE, depth="0") if is_unlisted else answer

    def _ask(self, method: str, url: str, xml: str, depth: str = "1") -> Fetched:
        headers = {"Content-Type": "application/xml; charset=utf-8", "Depth": depth}
        return self._send(method, url, xml.encode(), headers)

    def _send(self, method: str, url: str, body: bytes | None, headers: dict[str, str]) -> Fetched:
        answer = self._http.send(method, url, body, headers=headers)
        if answer.status == 401 and (login := self._digest(method, answer)):
            return self._http.send(method, answer.url, body, headers=headers | login)
        return answer

    def _digest(self, method: str, refusal: Fetched) -> dict[str, str]:
        """The login that Baikal asks for by default. Empty if the server takes no such one."""
        request = httpx2.Request(method, refusal.url)
        auth = httpx2.DigestAuth(self.entry.username, self.entry.password.get_secret_value())
        next(flow := auth.auth_flow(request))
        try:
            signed = flow.send(httpx2.Response(401, headers=refusal.headers, request=request))
        except (StopIteration, httpx2.ProtocolError, KeyError, ValueError, NotImplementedError):
            return {}
        return {"Authorization": signed.headers["Authorization"]}

    def _listing(self, answer: Fetched) -> tuple[str, etree._Element]:
        if self._checked(answer).status != 207:
            raise self.no_calendar()
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            return answer.url, etree.fromstring(answer.body, parser)
        except etree.XMLSyntaxError:
            raise self.no_calendar() from None

    def _link(self, base: str, href: str) -> str:
        try:
            url = httpx2.URL(base).join(href)
        except httpx2.InvalidURL:
            raise self.no_calendar() from None
        if not _stays(httpx2.URL(base), url):
            raise ToolError(
                Phrase(
                    "{who} has moved to {host}: update its address.", who=self._who, host=url.host
                )
            )
        return str(url)

    def _checked(self, answer: Fetched) -> Fetched:
        if answer.status in (401, 403):
            raise LoginRefused(Phrase("{who} refused the login.", who=self._who))
        if answer.status in (404, 405, 410):
            raise self.no_calendar()
        if answer.status >= 300:
            raise ToolError(
                Phrase("{who} gave the error {status}.", who=self._who, status=answer.status)
            )
        return answer

    def no_calendar(self) -> ToolError:
        return ToolError(Phrase("{who} was not found at its address.", who=self._who))


def _rank(node: etree._Element) -> tuple[bool, float, str]:
    """New events go into the first, which must not be one that somebody else has shared."""
    owner, user = (
        _text(node, f".//d:{name}/d:href") for name in ("owner", "current-user-principal")
    )
    order = _text(node, ".//a:calendar-order")
    is_shared = bool(owner and user) and owner.rstrip("/") != user.rstrip("/")
    return is_shared, float(order if order.isdecimal() else "inf"), _text(node, "d:href")


def _holds_events(node: etree._Element) -> bool:
    """Not a list of tasks."""
    kinds = ".//c:supported-calendar-component-set/c:comp"
    is_calendar = _has(node, ".//d:resourcetype/c:calendar")
    return is_calendar and (_has(node, f"{kinds}[@name='VEVENT']") or not _has(node, kinds))
