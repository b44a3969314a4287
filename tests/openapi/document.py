"""The OpenAPI file, made from the table of operations and the shapes that it names."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version

from pydantic.json_schema import models_json_schema

from adapters.store.uploads import MAX_FILES
from bot.gateway.server import UPLOAD_PURPOSES
from core.jsontypes import JsonObject
from tests.openapi.operations import OPERATIONS, Operation, Reply, Shape

_REFERENCE = "#/components/schemas/{model}"
_MEANINGS = {
    200: "The answer. A run is done, cancelled, or awaits approval.",
    202: "Accepted, and not answered here.",
    400: "The request is malformed.",
    422: "The run failed because of its message.",
    502: "The run failed.",
}
_FILE = {"type": "string", "format": "binary", "contentMediaType": "application/octet-stream"}
_FILES = {"type": "array", "items": _FILE, "minItems": 1, "maxItems": MAX_FILES}


@cache
def document() -> JsonObject:
    paths: JsonObject = {}
    for operation in OPERATIONS:
        method, path = operation.route.split()
        paths.setdefault(path, {})[method.lower()] = _described(operation)
    about = "A chat agent whose model does not see the personal data that it works with."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sordino", "version": version("sordino"), "description": about},
        "security": [{"key": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
            "schemas": _schemas(),
        },
    }


def _schemas() -> JsonObject:
    shapes = dict.fromkeys(shape for operation in OPERATIONS for shape in _shapes_of(operation))
    bodies = {operation.body for operation in OPERATIONS}
    # A reply also has the fields that are computed.
    _, found = models_json_schema(
        [(shape, "validation" if shape in bodies else "serialization") for shape in shapes],
        ref_template=_REFERENCE,
    )
    schemas: JsonObject = found["$defs"]
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            # Only the field's name again.
            field.pop("title", None)
    return schemas


def _shapes_of(operation: Operation) -> Iterator[Shape]:
    replies = (form for reply in operation.responses.values() for form in _forms(reply))
    named = (None if operation.is_form else operation.body, operation.refusal, *replies)
    return (shape for shape in named if isinstance(shape, type))


def _forms(reply: Reply) -> tuple[Shape | str, ...]:
    return reply if isinstance(reply, tuple) else (reply,) if reply else ()


def _described(operation: Operation) -> JsonObject:
    described: JsonObject = {"operationId": operation.name, "summary": operation.summary}
    if not operation.needs_key:
        described["security"] = []
    if parameters := _parameters(operation):
        described["parameters"] = parameters
    if operation.body:
        described["requestBody"] = {"required": True, "content": _body(operation, operation.body)}
    responses = {
        str(status): _response(_MEANINGS[status], reply)
        for status, reply in operation.responses.items()
    }
    refusal = _response("Refused. The message names the cause.", operation.refusal)
    return described | {"responses": responses | {"default": refusal}}


def _parameters(operation: Operation) -> list[JsonObject]:
    text = {"type": "string"}
    in_path: list[JsonObject] = [
        {"name": name, "in": "path", "required": True, "schema": text}
        for name in re.findall(r"\{(\w+)\}", operation.route)
    ]
    return in_path + [
        {"name": name, "in": "header", "description": about, "schema": text}
        for name, about in operation.headers.items()
    ]


def _body(operation: Operation, shape: Shape) -> JsonObject:
    if not operation.is_form:
        return {"application/json": {"schema": _reference(shape)}}
    fields = shape.model_json_schema()["properties"]
    # A form has no way to say an object.
    flat = {name: field for name, field in fields.items() if "$ref" not in str(field)}
    flat["purpose"] |= {"enum": [*UPLOAD_PURPOSES, None]}
    form = {"type": "object", "properties": {"file": _FILES, **flat}, "required": ["file"]}
    return {"multipart/form-data": {"schema": form}}


def _response(description: str, reply: Reply) -> JsonObject:
    content: JsonObject = {form: {} for form in _forms(reply) if isinstance(form, str)}
    if shapes := [_reference(form) for form in _forms(reply) if isinstance(form, type)]:
        content["application/json"] = {"schema": {"anyOf": shapes} if shapes[1:] else shapes[0]}
    return {"description": description} | ({"content": content} if content else {})


def _reference(shape: Shape) -> JsonObject:
    return {"$ref": _REFERENCE.format(model=shape.__name__)}
