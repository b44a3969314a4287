"""Rewrites a description's schemas in the few words that a small model can read.

No reference is left, and what only the service can judge, such as patterns, is left to it.
"""

import html
import re
from contextlib import suppress

from adapters.toolkits.quoting import shortened
from adapters.toolkits.rest.openapi.description import Description, Unusable
from core.jsontypes import Json, JsonObject, compact, mapping

MOST_CHOICES = 40
MAX_ARGUMENT_CHARS = 700
_DEEPEST = 4
_MOST_NESTED_PARTS = 30
_MOST_PARTS = 20_000
_TYPES = ("string", "integer", "number", "boolean", "array", "object")
_TELLING_FORMATS = ("date", "date-time", "time", "email", "uri", "uuid")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,500}>|(?<=\])\([^()\s]{0,500}\)|\*\*|^#+ ", re.MULTILINE)
_END_OF_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|\n\s*\n")


class _TooLarge(Exception):
    pass


def listed(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


def first_sentence(text: Json, length: int) -> str:
    bare = html.unescape(_MARKUP.sub("", text[:2000])).strip() if isinstance(text, str) else ""
    sentence = _END_OF_SENTENCE.split(bare, 1)[0]
    return shortened("".join(c if c.isprintable() else " " for c in sentence), length)


class Schemas:
    """For one operation. It counts the parts that it reads, since references can multiply them."""

    def __init__(self, description: Description) -> None:
        self._description, self._parts_left = description, _MOST_PARTS
        self._known: dict[object, tuple[Json, JsonObject]] = {}
        """With the schema itself, so that no other gets its id."""

    def flat(self, schema: Json) -> JsonObject:
        """One mapping without references or alternatives at its top. Its parts are as given."""
        key = schema["$ref"] if _is_reference(schema) and len(schema) == 1 else id(schema)
        if key not in self._known:
            self._known[key] = schema, self._flat(schema, ())
        return self._known[key][1]

    def small(self, schema: Json, limit: int = MAX_ARGUMENT_CHARS) -> JsonObject:
        """As deep as fits the limit. Past that, and where it recurs, an object is left open."""
        for depth in range(_DEEPEST, -1, -1):
            with suppress(_TooLarge):
                small = self._small(schema, depth, (), [limit])
                if len(compact(small)) <= limit:
                    return small
        return {"type": kind} if (kind := self.flat(schema).get("type")) else {}

    def _flat(self, schema: Json, within: tuple[object, ...]) -> JsonObject:
        self._parts_left -= 1
        if self._parts_left < 0 or len(within) > _MOST_NESTED_PARTS:
            raise Unusable("its schemas are made of too many parts")
        if _identity(schema) in within:
            return {}
        node, within = self._description.resolved(schema), (*within, _identity(schema))
        flat = {key: value for key, value in node.items() if key not in ("allOf", "anyOf", "oneOf")}
        flat["properties"] = mapping(node.get("properties"))
        flat["required"] = [name for name in listed(node.get("required")) if isinstance(name, str)]
        if "const" in flat:
            flat["enum"] = [flat["const"]]
        kinds = listed(node.get("type")) or [node.get("type")]
        if "null" in kinds:
            flat["nullable"] = True
        flat["types"] = [kind for kind in _TYPES if kind in kinds]
        for part in listed(node.get("allOf")):
            flat = _both(flat, self._flat(part, within))
        for key in ("anyOf", "oneOf"):
            options = listed(node.get(key))
            # A subtype names its parent, which lists its subtypes: the choice has been made.
            if options and not any(_identity(option) in within for option in options):
                flat = _both(flat, _either([self._flat(option, within) for option in options]))
        if not flat["types"]:
            flat["types"] = ["object"] if flat["properties"] else ["array"] * ("items" in flat)
        return flat | {"type": flat["types"][0] if len(flat["types"]) == 1 else flat["types"]}

    def _small(
        self, schema: Json, depth: int, within: tuple[Json, ...], room: list[int]
    ) -> JsonObject:
        room[0] -= len('{"type":""}')
        if room[0] < 0:
            raise _TooLarge
        flat = self.flat(schema)
        small: JsonObject = {"type": flat["type"]} if flat.get("type") else {}
        if choices := _choices(flat):
            return small | {"enum": choices}
        if flat.get("format") in _TELLING_FORMATS:
            small["format"] = flat["format"]
        # The bounds of a machine's integers tell a model nothing.
        for bound in ("minimum", "maximum"):
            if type(flat.get(bound)) in (int, float) and abs(flat[bound]) < 2**31 - 1:
                small[bound] = flat[bound]
        kinds, properties = flat.get("types", ()), flat.get("properties")
        if "array" in kinds:
            items = flat.get("items")
            is_open = len(within) > 2 * _DEEPEST
            small["items"] = {} if is_open else self._small(items, depth, (*within, None), room)
        if "object" in kinds and properties and depth and not _recurs(properties, within):
            inner = {
                name: self._small(part, depth - 1, (*within, properties), room)
                for name, part in properties.items()
                if self._is_for_callers(part, is_required=name in flat["required"])
            }
            required = [name for name in inner if name in flat["required"]]
            small |= {"properties": inner} | ({"required": required} if required else {})
        return small

    def _is_for_callers(self, schema: Json, *, is_required: bool) -> bool:
        try:
            flat = self.flat(schema)
        except Unusable:
            if is_required:
                raise
            return False
        return not flat.get("readOnly") and (is_required or not flat.get("deprecated"))


def _is_reference(schema: Json) -> bool:
    return isinstance(mapping(schema).get("$ref"), str)


def _identity(schema: Json) -> object:
    return schema["$ref"] if _is_reference(schema) else id(schema)


def _recurs(properties: JsonObject, within: tuple[Json, ...]) -> bool:
    return any(outer and outer.keys() == properties.keys() for outer in within)


def _choices(flat: JsonObject) -> list[Json]:
    choices = [c for c in listed(flat.get("enum")) if isinstance(c, str | int | float)]
    if flat.get("type") == "string":  # YAML without quotes makes numbers of them.
        choices = [choice if isinstance(choice, str) else compact(choice) for choice in choices]
    elif flat.get("type") and "string" not in flat["types"]:
        choices = [choice for choice in choices if not isinstance(choice, str)]
    return list(dict.fromkeys(choices)) if len(choices) <= MOST_CHOICES else []


def _both(own: JsonObject, part: JsonObject) -> JsonObject:
    properties = dict(part.get("properties", {}))
    for name, schema in own["properties"].items():
        properties[name] = {"allOf": [properties[name], schema]} if name in properties else schema
    return (part | own) | {
        "properties": own["properties"] | properties,
        "required": [*own["required"], *part.get("required", ())],
        "types": own["types"] or part.get("types", []),
    }


def _either(options: list[JsonObject]) -> JsonObject:
    """One schema that allows each of them. The service refuses a wrong mixture."""
    real = [o for o in options if o and (o["types"] or not o.get("nullable"))]
    # An empty text is a form's null.
    real = [option for option in real if option.get("enum") != [""]] or real
    is_nullable = any(option.get("nullable") for option in options)
    if len(real) < 2:
        return next(iter(real), {}) | {"nullable": is_nullable}
    properties: dict[str, list[Json]] = {}
    for option in real:
        for name, schema in option["properties"].items():
            properties.setdefault(name, []).append(schema)
    objects = [option for option in real if option["types"] in ([], ["object"])] or real
    either = {
        "nullable": is_nullable,
        "types": [kind for kind in _TYPES if any(kind in option["types"] for option in real)],
        "properties": {n: s[0] if len(s) == 1 else {"anyOf": s} for n, s in properties.items()},
        "required": [n for n in objects[0]["required"] if all(n in o["required"] for o in objects)],
    }
    if items := [option["items"] for option in real if "items" in option]:
        either["items"] = {"anyOf": items}
    if all(listed(option.get("enum")) for option in real):
        either["enum"] = [choice for option in real for choice in option["enum"]]
    return either
