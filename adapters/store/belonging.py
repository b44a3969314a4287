"""A kind of thing that a person keeps beyond their conversations."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, Table

from core.jsontypes import Json


@dataclass(frozen=True, slots=True)
class Belonging:
    tables: tuple[Table, ...]
    """Each has a ``person_id``. Deleting a person's rows here must leave nothing of theirs."""
    export: Callable[[Connection, str], Json]
    make_room: Callable[[Connection, str, str], None] = lambda _connection, _source, _target: None
    """Before one person's rows pass to another: resolve those that would collide."""
