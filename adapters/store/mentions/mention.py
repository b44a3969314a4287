"""One stored thing that holds a value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection


@dataclass(frozen=True, slots=True, repr=False)
class Mention:
    table: str
    texts: Sequence[str]
    """Those that hold the value, whole, and so with whatever else they say."""
    remove: Callable[[Connection], object]
    person: str | None = None
    conversation: str | None = None
    run: str | None = None
    file: str = ""
    """The file on disk that it was read from, which Sordino does not change."""
