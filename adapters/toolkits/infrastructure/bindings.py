"""A port on the host, and whether two of them can be held at once."""

from dataclasses import dataclass
from ipaddress import ip_address

HIGHEST_PORT = 65535


@dataclass(frozen=True, slots=True, order=True)
class Binding:
    port: int
    protocol: str = "tcp"
    address: str = ""
    """Empty for all addresses, of both families."""

    @property
    def label(self) -> str:
        return str(self.port) if self.protocol == "tcp" else f"{self.port}/{self.protocol}"

    def clashes_with(self, other: "Binding") -> bool:
        if (self.port, self.protocol) != (other.port, other.protocol):
            return False
        if not (self.address and other.address):
            return True
        one, two = ip_address(self.address), ip_address(other.address)
        is_wide = one.is_unspecified or two.is_unspecified
        return one == two or (is_wide and one.version == two.version)

    @property
    def is_everywhere(self) -> bool:
        return not self.address or ip_address(self.address).is_unspecified

    @property
    def is_loopback(self) -> bool:
        return bool(self.address) and ip_address(self.address).is_loopback


def plain_address(written: str) -> str:
    """One spelling for each address. Raises ValueError if it is none."""
    if not (written := written.strip("[]").partition("%")[0]):
        return ""
    address = ip_address(written)
    return str(getattr(address, "ipv4_mapped", None) or address)
