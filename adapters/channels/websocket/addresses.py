"""Where a request comes from: its site, and the visitor's address and language."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

import structlog
from aiohttp import web
from yarl import URL

_Address = IPv4Address | IPv6Address
_LANGUAGE = re.compile(r"[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,3}")

log = structlog.get_logger()


class Origins:
    def __init__(self, listed: Iterable[str]) -> None:
        self._listed = {_as_browsers_send(origin) for origin in listed}

    def lists(self, request: web.Request) -> bool:
        return request.headers.get("Origin") in self._listed

    def allows(self, request: web.Request) -> bool:
        """A listed site, Sordino's own page, or a program, which names no origin."""
        if (origin := request.headers.get("Origin")) is None or self.lists(request):
            return True
        # A page cannot set either header, so they need no trusted proxy.
        forwarded = request.headers.get("X-Forwarded-Host", "").partition(",")[0].strip()
        host = origin.partition("://")[2]
        return bool(host) and host in (request.headers.get("Host"), forwarded)


def language_of(request: web.Request, named: str = "") -> str:
    """The tag that the client names, or else the browser's first choice, such as "da-DK"."""
    first = _LANGUAGE.match(named) or _LANGUAGE.match(request.headers.get("Accept-Language", ""))
    return first[0] if first else ""


def _as_browsers_send(origin: str) -> str:
    """In lower case and Punycode, without a slash or the scheme's usual port."""
    return str(URL(origin).origin())


class Proxies:
    def __init__(self, trusted: Iterable[str]) -> None:
        self._trusted = [ip_network(network) for network in trusted]
        self._has_warned = False

    def visitor(self, request: web.Request) -> str:
        """An IPv4 address or an IPv6 /64, since one household has all of that."""
        address = _parsed(request.remote or "")
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        if any(hops) and not (self._trusted or self._has_warned):
            self._has_warned = True
            log.warning("guests_share_one_allowance", mend="List your proxy in TRUSTED_PROXIES.")
        # From the right: what stands further left, the visitor may have written.
        while hops and address and any(address in network for network in self._trusted):
            if (hop := _parsed(hops.pop())) is None:
                break
            address = hop
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)


def _parsed(text: str) -> _Address | None:
    """Some proxies add the port."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address
