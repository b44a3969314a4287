"""Going through a request, a reply or an event, by a protocol's table of fields."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from adapters.channels.proxy.fields import BLOCKS, Way
from core.jsontypes import Json, JsonObject, well_formed

Path: TypeAlias = tuple[str | int, ...]

_TOKEN = re.compile(r"[\w./:|=+-]*", re.ASCII)
_DATA_URL = re.compile(r"data:[\w.+/-]+;base64,[\w+/=-]*+\s*", re.ASCII)
_RESULTS = ("tool", "function", "tool_result", "function_call_output", "custom_tool_call_output")
_PARTS_OF_RESULTS = ("text", "input_text", "document", "search_result", "tool_reference")
# A smaller number is a count or an offset.
_LEAST_PERSONAL = 100_000


class Spot(NamedTuple):
    way: Way
    path: Path
    owner: JsonObject
    """The object that holds the value."""


Visit: TypeAlias = Callable[[Spot, Json], Json]


def walk(body: JsonObject, fields: Mapping[str, Way], visit: Visit) -> Json:
    """The body again, in the same order, with what ``visit`` gives for each value."""

    def parts(node: Json, path: Path, under: str, owner: JsonObject) -> Json:
        if isinstance(node, list):
            return [parts(item, (*path, at), under, owner) for at, item in enumerate(node)]
        if isinstance(node, str):
            is_media = _holds_media(node, under)
            return visit(Spot(Way.MEDIA if is_media else Way.TEXT, path, owner), node)
        if not isinstance(node, dict):
            return visit(Spot(Way.DATA, path, owner), node)
        if way := _way_of_block(node, under):
            return visit(Spot(way, path, owner), node)
        kind = _kind(node)
        is_part = kind in _PARTS_OF_RESULTS if _kind(owner) in _RESULTS else bool(kind)
        if under in ("content", "output") and not is_part and not _holds_media(node, under):
            # A tool's own result, in place of its text.
            return visit(Spot(Way.DATA, path, owner), node)
        return {key: field(node, kind, (*path, key), under, key) for key in node}

    def field(owner: JsonObject, kind: str, path: Path, under: str, key: str) -> Json:
        value = owner[key]
        way = fields.get(f"{kind}.{key}") or fields.get(f"{under}.{key}") or fields.get(key)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int | float) and way is not Way.USER:
            if (
                way not in (None, Way.TEXT, Way.SPEAKER)
                or under == "$"
                or abs(value) < _LEAST_PERSONAL
            ):
                return value
        elif way is Way.TOKEN and not (isinstance(value, str) and _TOKEN.fullmatch(value)):
            way = None
        if way is Way.TEXT or (way is None and _holds_media(value, key)):
            return parts(value, path, key, owner)
        return visit(Spot(way or Way.DATA, path, owner), value)

    return parts(body, (), "$", {})


def _kind(node: JsonObject) -> str:
    return str(node.get("type") or node.get("role") or "")


def _way_of_block(node: JsonObject, under: str) -> Way | None:
    # A request is no block, whatever it calls itself; an event is one.
    kind = _kind(node) if under != "$" or "." in _kind(node) else ""
    return BLOCKS.get(f"{under}:{kind}") or BLOCKS.get(kind)


def _holds_media(node: Json, under: str) -> bool:
    if isinstance(node, dict):
        is_media = _way_of_block(node, under) is Way.MEDIA
        return is_media or any(_holds_media(value, key) for key, value in node.items())
    if isinstance(node, list):
        return any(_holds_media(item, under) for item in node)
    return isinstance(node, str) and bool(_DATA_URL.fullmatch(node))


def written(path: Path) -> str:
    """As in messages[2].content."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return well_formed("".join(steps)[1:])
