"""Parses an entry of ``ports:``, in its short and long forms."""

import re
from dataclasses import dataclass, field
from typing import Any

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT, Binding, plain_address
from adapters.toolkits.infrastructure.compose.traced import Place, Traced

_SHORT = re.compile(
    r"(?:(?:(?P<address>.{0,60}):)?(?P<host>[\d-]*):)?(?P<target>[\d-]+)(?:/(?P<protocol>\w*))?"
)
_RANGE = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")


@dataclass(frozen=True, slots=True)
class Port:
    targets: range
    hosts: range
    """Empty if Docker picks any. With more of them than targets, it picks one of these."""
    protocol: str
    address: str
    place: Place | None = field(default=None, compare=False)
    """Where ``hosts`` is written."""

    @property
    def bindings(self) -> list[Binding]:
        """The host's ports that it cannot do without."""
        fixed = self.hosts if len(self.hosts) == len(self.targets) else ()
        return [Binding(port, self.protocol, self.address) for port in fixed]

    def __str__(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        host = ":".join(filter(None, [address, written(self.hosts) or "any"]))
        return f"{host}→{written(self.targets)}{f'/{self.protocol}' * (self.protocol != 'tcp')}"


def written(ports: range) -> str:
    return f"{ports[0]}-{ports[-1]}" if len(ports) > 1 else "".join(map(str, ports))


def port_of(entry: Any) -> Port:
    """Raises ValueError."""
    if isinstance(entry, dict):
        parts = [entry.get(key) for key in ("target", "published", "protocol", "host_ip")]
    elif isinstance(entry, Traced) and (short := _SHORT.fullmatch(entry)):
        host = entry.part(*short.span("host")) if short["host"] else None
        parts = [short["target"], host, short["protocol"], short["address"]]
    else:
        raise ValueError
    if not all(isinstance(part, str | None) for part in parts):
        raise ValueError
    target, published, protocol, address = parts
    targets, hosts = _range(target or ""), _range(published or "0")
    protocol = (protocol or "tcp").lower()
    is_uneven = hosts and len(targets) > 1 and len(hosts) != len(targets)
    if not targets or is_uneven or protocol not in ("tcp", "udp", "sctp"):
        raise ValueError
    place = published.place if isinstance(published, Traced) else None
    return Port(targets, hosts, protocol, plain_address(address or ""), place)


def _range(text: str) -> range:
    if not (match := _RANGE.fullmatch(text)):
        raise ValueError
    first, last = int(match[1]), int(match[2] or match[1])
    if not first <= last <= HIGHEST_PORT:
        raise ValueError
    return range(first, last + 1) if first else range(0)
