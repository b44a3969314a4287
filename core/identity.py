"""Who is speaking, and what they may do."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    GUEST = "guest"
    MEMBER = "member"
    OPERATOR = "operator"

    def covers(self, needed: "Role") -> bool:
        return _RANKS[self] >= _RANKS[needed]


_RANKS = {role: rank for rank, role in enumerate(Role)}


SITE = "site"
"""The namespace of a site's signed-in customers."""


class Audience(StrEnum):
    """Who may read a document. Each also reads what is meant for those after it."""

    OPERATORS = "operators"
    MEMBERS = "members"
    CUSTOMERS = "customers"
    GUESTS = "guests"

    def covers(self, needed: "Audience") -> bool:
        order = list(Audience)
        return order.index(self) <= order.index(needed)


class Scope(StrEnum):
    """What a key may be used for."""

    CHAT = "chat"
    MCP = "mcp"
    APPROVE = "approve"
    UNMASK = "unmask"
    PROXY = "proxy"
    METRICS = "metrics"


@dataclass(frozen=True, slots=True)
class Identity:
    """An id within one credential's namespace, such as ``telegram:42``. It points to a person."""

    namespace: str
    id: str

    @classmethod
    def parse(cls, text: str) -> "Identity":
        namespace, _, id_ = text.partition(":")
        return cls(namespace, id_)

    def __str__(self) -> str:
        return f"{self.namespace}:{self.id}"
