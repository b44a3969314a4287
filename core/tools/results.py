"""Any tool's result as an observation: its fields by dotted names, and the entries of its list."""

import re
import sys
from collections.abc import Iterator

from core.jsontypes import Json, JsonObject, compact
from core.tools.declaration import Tool
from core.tools.observation import Observation, Value

MAX_VALUES = 200
MAX_ITEMS = 500
_MOST_DEPTH = 8
_NAMING = ("name", "entity_id", "id", "uid", "key", "title")
_LASTING = ("id", "uid", "guid", "url", "link")
# Many devices send a figure as text, with or without its unit.
_MEASURE = re.compile(r"\s*(-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?)\s*(°?[^\W\d_]{0,4}|%)\s*")


def observation_of(tool: Tool, arguments: JsonObject, result: Json) -> Observation:
    given = [str(value) for name, value in arguments.items() if value and name not in tool.bind]
    subject = tool.name.replace("_", " ") + (f" ({', '.join(given)})" if given else "")
    private = [set(name.lower().split(".")) for name in tool.private_fields]
    values = {}
    for name, leaf in leaves(result).items():
        now, unit = "" if leaf is None else leaf, ""
        if isinstance(now, str) and (measure := _MEASURE.fullmatch(now)):
            now, unit = float(measure[1]), measure[2]
        is_hidden = any(path <= set(name.lower().split(".")) for path in private)
        is_hidden |= tool.untrusted and isinstance(now, str)
        if isinstance(now, str) or abs(now) <= sys.float_info.max:
            values[name] = Value(now, name, unit, is_hidden=is_hidden)
    entries = _first_list(result)
    items = None if entries is None else {_id(one): _line(one) for one in entries[:MAX_ITEMS]}
    return Observation(subject, values, items, result=result)


def leaves(data: Json) -> JsonObject:
    """An entry of a list goes by its own name, so that a new order changes nothing."""
    found: JsonObject = {}
    for path, leaf in _walk(data, ()):
        if len(found) == MAX_VALUES:
            break
        found.setdefault(".".join(path) or "result", leaf)
    return found


def _walk(data: Json, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Json]]:
    if not isinstance(data, dict | list):
        yield path, data
    elif len(path) < _MOST_DEPTH:
        for name, part in data.items() if isinstance(data, dict) else _entries(data):
            yield from _walk(part, (*path, name))


def _entries(entries: list[Json]) -> Iterator[tuple[str, Json]]:
    for place, entry in enumerate(entries, 1):
        if key := _key_among(_NAMING, entry):
            yield str(entry[key]), {name: part for name, part in entry.items() if name != key}
        else:
            yield str(place), entry


def _key_among(keys: tuple[str, ...], entry: Json) -> str | None:
    fields = entry if isinstance(entry, dict) else {}
    return next((key for key in keys if isinstance(fields.get(key), str | int)), None)


def _first_list(result: Json) -> list[Json] | None:
    parts = result.values() if isinstance(result, dict) else [result]
    lists = [part for part in parts if isinstance(part, list)]
    return max(lists, key=len) if lists else None


def _id(entry: Json) -> str:
    key = _key_among((*_LASTING, *_NAMING), entry)
    return compact(entry[key] if key else entry)


def _line(entry: Json) -> str:
    return ", ".join(str(leaf) for leaf in leaves(entry).values() if leaf not in (None, ""))
