"""Who may read a shared document."""

from core.identity import Audience


def audience_of(shelf: str) -> Audience:
    """A shared shelf's name begins with it."""
    return Audience(shelf.partition(" ")[0])
