"""The column types for content, and the database's own clock."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Double, Label, LargeBinary, TypeDecorator, type_coerce
from sqlalchemy.engine import Dialect
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from adapters.store.keyring import Keyring, Unreadable
from core.jsontypes import Json, compact

T = TypeVar("T")

_CLOCK_SLACK_SECONDS = 1.0

KEYRINGS: WeakKeyDictionary[Dialect, Keyring] = WeakKeyDictionary()
"""A column type sees nothing of its engine but the dialect, of which each engine has its own."""


class Sealed(TypeDecorator[Json]):
    """JSON, encrypted on its way in. Whatever a person wrote goes in a column of this type."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Json, dialect: Dialect) -> bytes | None:
        if value is None:
            return None
        return KEYRINGS[dialect].seal(compact(value).encode(errors="surrogatepass"))

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> Json:
        return None if value is None else json.loads(KEYRINGS[dialect].open(value))


class SealedBytes(Sealed):
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return None if value is None else KEYRINGS[dialect].seal(value)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return None if value is None else KEYRINGS[dialect].open(value)


class _SealedOrNone(Sealed):
    cache_ok = True

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> Json:
        try:
            return super().process_result_value(value, dialect)
        except (Unreadable, ValueError, TypeError):
            return None


def if_readable(column: ColumnElement[Json]) -> Label[Json]:
    """A sealed column that gives None where it is damaged, so that one row spoils no others."""
    return type_coerce(column, _SealedOrNone()).label(column.key)


def parsed(parse: Callable[[Json], T], stored: Json) -> T | None:
    """A stored record as an object. None if it is damaged, or in an unknown shape."""
    try:
        return parse(stored)
    except ValidationError:
        return None


class _Now(FunctionElement[float]):
    type = Double()
    inherit_cache = True


@compiles(_Now, "sqlite")
def _sqlite_now(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400.0)"


@compiles(_Now, "postgresql")
def _postgresql_now(*_: Any, **__: Any) -> str:
    return "date_part('epoch', statement_timestamp())"


NOW = _Now()
"""Seconds since 1970. Machines that share a database need not agree on the time."""


def is_due(
    moment: ColumnElement[float], longest_wait: float | ColumnElement[float]
) -> ColumnElement[bool]:
    """Whether it has passed, or is so far ahead that the clock must have been set back since."""
    return ~moment.between(NOW, NOW + (longest_wait + _CLOCK_SLACK_SECONDS))


def iso_time(seconds: float) -> str:
    """A stored time, as exports write it."""
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
