"""The arguments of an operation: its parameters, and the fields of its body."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from adapters.service_secrets import HEADER_NAME
from adapters.tool_fields import LONGEST_NAME
from adapters.toolkits.rest.declaration import URL_SLOT
from adapters.toolkits.rest.layout import FORM, JSON, MULTIPART, TEXT, Place, Style, Where
from adapters.toolkits.rest.openapi.description import Description, Unusable
from adapters.toolkits.rest.openapi.operations import Operation
from adapters.toolkits.rest.openapi.schemas import Schemas, listed
from core.jsontypes import Json, JsonObject, mapping

# These are the client's to write, and some would lead the request elsewhere.
_OWN_HEADERS = frozenset(
    {"accept", "accept-encoding", "authorization", "connection", "content-length", "content-type"}
    | {"cookie", "host", "transfer-encoding"}
)
_DELIMITERS: dict[str, Style] = {"spaceDelimited": " ", "pipeDelimited": "|"}
_WHERE: dict[str, Where] = {
    "path": "path",
    "query": "query",
    "header": "header",
    "cookie": "cookie",
}
_ORDER = ("path", "field", "body", "query", "header", "cookie")


@dataclass(frozen=True, slots=True)
class Argument:
    place: Place
    schema: Json
    """As the description has it."""
    is_required: bool
    about: Json = None
    is_deprecated: bool = False
    name: str = ""
    """For the model."""


def arguments_of(
    description: Description, operation: Operation, given: Collection[tuple[str, str]]
) -> tuple[list[Argument], str | None]:
    """The most needed first, and the body's media type.

    ``given`` holds where, and under which name in lower case, the operator has fixed a value.
    """
    media_type, fields = _body(description, operation)
    found = [*_parameters(description, operation), *fields]
    found = [a for a in found if (a.place.where, a.place.name.lower()) not in given]
    named: dict[str, Argument] = {}
    for argument in sorted(found, key=lambda a: _ORDER.index(a.place.where)):
        # Some models' servers refuse any other character.
        name = re.sub(r"[^A-Za-z0-9_.-]+", "_", argument.place.name.strip("$[]")) or "value"
        while name[:LONGEST_NAME] in named:
            name = f"{'body' if argument.place.where == 'field' else argument.place.where}_{name}"
            if len(name) > 2 * LONGEST_NAME:
                raise Unusable("too many of its arguments have names that look alike")
        named[name[:LONGEST_NAME]] = replace(argument, name=name[:LONGEST_NAME])
    return list(named.values()), media_type


def _parameters(description: Description, operation: Operation) -> Iterator[Argument]:
    slots = URL_SLOT.findall(operation.path)
    # Descriptions forget these. An operation's own replaces its path's.
    declared: dict[tuple[str, str], JsonObject] = {("path", slot): {} for slot in slots}
    for part in (operation.shared, operation.own):
        for parameter in map(description.resolved, listed(part.get("parameters"))):
            declared[str(parameter.get("in")), str(parameter.get("name"))] = parameter
    for (in_, name), parameter in declared.items():
        where = _WHERE.get(in_)
        if where is None or (where == "path" and name not in slots):
            continue
        if where in ("header", "cookie") and (
            name.lower() in _OWN_HEADERS or not HEADER_NAME.fullmatch(name)
        ):
            continue
        content = next(iter(mapping(parameter.get("content")).values()), None)
        yield Argument(
            Place(where, name, "json" if content else _style(parameter, where)),
            mapping(content or parameter).get("schema", {"type": "string"}),
            where == "path" or parameter.get("required") is True,
            parameter.get("description"),
            parameter.get("deprecated") is True,
        )


def _style(declared: JsonObject, where: Where) -> Style:
    style = str(declared.get("style"))
    if style in ("label", "matrix"):
        raise Unusable(f"a parameter has the style {style}, which is not supported")
    if style == "deepObject":
        return "brackets"
    if where in ("query", "field") and declared.get("explode", style not in _DELIMITERS):
        return "spread"
    return _DELIMITERS.get(style, ",")


def _body(description: Description, operation: Operation) -> tuple[str | None, list[Argument]]:
    body = description.resolved(operation.own.get("requestBody"))
    content = {
        n.partition(";")[0].strip().lower(): v for n, v in mapping(body.get("content")).items()
    }
    if not content or operation.method == "GET":
        return None, []
    # A list of patches is harder to write than the fields themselves.
    like_json = sorted((n for n in content if n.endswith("json")), key=lambda n: "json-patch" in n)
    kind = next((n for n in (JSON, *like_json, FORM, MULTIPART, TEXT, "*/*") if n in content), None)
    if kind is None:
        raise Unusable(f"its body must be {', '.join(content)[:100]}, not JSON, a form or text")
    media, schemas = mapping(content[kind]), Schemas(description)
    media_type = JSON if "*" in kind or not kind.isascii() or not kind.isprintable() else kind
    schema = {"type": "string"} if kind == TEXT else media.get("schema") or {"type": "object"}
    flat = schemas.flat(schema)
    if not (flat.get("properties") and "object" in flat["types"]):
        if kind != TEXT and _is_file(schemas, schema):
            raise Unusable("it needs a file, which a model cannot give")
        is_required = body.get("required") is True or flat.get("type") != "object"
        whole = Argument(
            Place("body", "body", "spread"), schema, is_required, body.get("description")
        )
        return media_type, [whole]
    return media_type, list(_fields(schemas, flat, mapping(media.get("encoding")), media_type))


def _fields(
    schemas: Schemas, flat: JsonObject, encoding: JsonObject, media_type: str
) -> Iterator[Argument]:
    required = flat["required"]
    for name, schema in ({name: {} for name in required} | flat["properties"]).items():
        try:
            if _is_file(schemas, schema):
                raise Unusable(f"it needs a file in {name[:100]}, which a model cannot give")
            field = schemas.flat(schema)
        except Unusable:
            if name in required:
                raise
            continue
        style = _style(mapping(encoding.get(name)), "field")
        if style == "spread" and "object" in field.get("types", ()):
            style = "repeated" if media_type == MULTIPART else "brackets"
        if not field.get("readOnly"):
            place, is_deprecated = Place("field", name, style), field.get("deprecated") is True
            yield Argument(place, schema, name in required, None, is_deprecated)


def _is_file(schemas: Schemas, schema: Json) -> bool:
    flat = schemas.flat(schema)
    return any(
        part.get("format") == "binary" or part.get("contentMediaType") == "application/octet-stream"
        for part in (flat, schemas.flat(flat.get("items")))
    )
