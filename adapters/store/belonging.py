"""A kind of thing that a person keeps beyond their conversations."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Table

from core.jsontypes import Json


@dataclass(frozen=True, slots=True)
class Belonging:
    tables: tuple[Table, ...]
    """Each has a ``person_id``. Deleting a person's rows here must leave nothing of theirs."""
    export: Callable[[Connection, str], Json]
    make_room: Callable[[Connection, str, str], Sequence[str] | None] = lambda *_: None
    """Before one person's rows pass to another: resolve those that would collide.

    It may return sentences that tell the person what it did.
    """
