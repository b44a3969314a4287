"""Connecting to public addresses only, so that a link cannot lead into the operator's network."""

import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from itertools import chain
from typing import TypeAlias

import httpx2
import psutil

from adapters.tls import tls_context
from core.tools.declaration import ToolError

Address: TypeAlias = IPv4Address | IPv6Address
Resolver: TypeAlias = Callable[[str], Sequence[str]]

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# What some versions of Python count as global. The last is Azure's platform service.
_SPECIAL = [
    ip_network(block)
    for block in (
        *("2001::/23", "2002::/16", "3fff::/20"),
        *("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32"),
    )
]


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if address in _NAT64:
            # On a network without IPv4, every IPv4 site has such an address.
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in _GLOBAL_UNICAST:
            return False
    is_special = address.is_multicast or any(address in block for block in _SPECIAL)
    return address.is_global and not is_special and not _is_on_own_network(address)


def _is_on_own_network(address: Address) -> bool:
    """With IPv6, or on a rented server, the machine and its neighbours have public addresses."""
    for own in chain.from_iterable(psutil.net_if_addrs().values()):
        if own.family in (socket.AF_INET, socket.AF_INET6):
            host = own.address.partition("%")[0]
            bits = int(ip_address(own.netmask)).bit_count() if own.netmask else 0
            if address in ip_network(f"{host}/{bits}" if bits else host, strict=False):
                return True
    return False


def look_up(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


class PublicTransport(httpx2.HTTPTransport):
    """Connects to the very address that it checked: a second look-up could give another."""

    def __init__(
        self, resolve: Resolver = look_up, permits: Callable[[Address], bool] = is_public
    ) -> None:
        # A kept connection would serve another name at its address, with no check of that name.
        super().__init__(verify=tls_context(), limits=httpx2.Limits(max_keepalive_connections=0))
        self._resolve, self._permits = resolve, permits

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.url.scheme not in ("http", "https") or not request.url.host:
            raise ToolError("Only http and https links can be opened.")
        *others, last = self._addresses(request.url.raw_host.decode())
        for address in others:
            with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                return super().handle_request(_pinned(request, address))
        return super().handle_request(_pinned(request, last))

    def _addresses(self, host: str) -> list[Address]:
        try:
            addresses = [ip_address(found) for found in self._resolve(host)]
        except (OSError, ValueError):
            addresses = []
        if not addresses:
            raise ToolError("The site's name could not be found.")
        if not all(map(self._permits, addresses)):
            raise ToolError("That link leads to an address that is not public, so it is refused.")
        # IPv4 first: where IPv6 is broken, each try costs a time-out.
        return sorted(addresses, key=lambda address: address.version)


def _pinned(request: httpx2.Request, address: Address) -> httpx2.Request:
    """The Host header and the name that TLS verifies stay the link's."""
    return httpx2.Request(
        request.method,
        request.url.copy_with(host=str(address)),
        headers=request.headers,
        extensions={**request.extensions, "sni_hostname": request.url.raw_host.decode()},
    )
