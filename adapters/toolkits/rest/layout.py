"""Where each argument of a REST tool goes in its request, and how it is written there."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from core.jsontypes import Json, compact

JSON = "application/json"
FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"
TEXT = "text/plain"

Where: TypeAlias = Literal["path", "query", "header", "cookie", "field", "body"]
"""A field is one of the body's. ``body`` is the whole of it."""
Style: TypeAlias = Literal["repeated", "spread", "brackets", "json", ",", " ", "|"]


@dataclass(frozen=True, slots=True)
class Place:
    where: Where
    name: str
    """As the service spells it."""
    style: Style = "repeated"

    def pairs(self, value: Json) -> Iterator[tuple[str, str]]:
        """The names and texts that a value becomes, where there is no JSON."""
        if value is None:
            return
        if self.style == "json":
            yield self.name, compact(value)
        elif self.style == "brackets":
            yield from _in_brackets(self.name, value)
        elif self.style == "spread" and isinstance(value, dict):
            for name, item in value.items():
                yield from Place(self.where, name).pairs(item)
        elif self.style in ("repeated", "spread"):
            items = value if isinstance(value, list) else [value]
            yield from ((self.name, plain(item)) for item in items if item is not None)
        else:
            value = (
                [i for pair in value.items() for i in pair] if isinstance(value, dict) else value
            )
            yield (
                self.name,
                self.style.join(map(plain, value if isinstance(value, list) else [value])),
            )


@dataclass(frozen=True, slots=True)
class Layout:
    media_type: str | None
    """Of the body, if the request has one."""
    places: Mapping[str, Place] = field(default_factory=dict)
    """By argument. One that is not listed goes in the body, or without a body in the query."""

    def place_of(self, argument: str) -> Place:
        return self.places.get(argument) or Place("field" if self.media_type else "query", argument)


def plain(value: Json) -> str:
    return value if isinstance(value, str) else compact(value)


def _in_brackets(name: str, value: Json) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _in_brackets(f"{name}[{key}]", item)
    elif value is not None:
        yield name, plain(value)
