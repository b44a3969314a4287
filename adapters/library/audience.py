"""Who may read a shared document."""

from enum import StrEnum

from core.identity import Role


class Audience(StrEnum):
    """The lowest role that may read a document."""

    OPERATORS = "operators"
    MEMBERS = "members"
    GUESTS = "guests"

    def includes(self, role: Role) -> bool:
        return role.covers(Role(self.removesuffix("s")))


def audience_of(shelf: str) -> Audience:
    """A shared shelf's name begins with it."""
    return Audience(shelf.partition(" ")[0])
