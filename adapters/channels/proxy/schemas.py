"""A client's JSON Schemas: masking their words, and letting placeholders through them."""

from collections.abc import Callable
from contextlib import suppress

from core.asking import output_schema
from core.asking.next_step import ABOUT_REAL_VALUES
from core.errors import OutputInvalid
from core.jsontypes import Json, JsonObject, as_data

_BY_NAME = {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}
_SCHEMAS = {"items", "prefixItems", "contains", "additionalProperties", "propertyNames"}
_SCHEMAS |= {"anyOf", "oneOf", "allOf", "not", "if", "then", "else"}
_NAMES = {"type", "required", "dependentRequired", "discriminator", "$ref", "$schema", "$id"}
_VALUES = {"enum", "const", "default"}


def for_upstream(schema: Json, mask: Callable[[str, Json], Json]) -> Json:
    """``mask`` takes a keyword and its value. The names of properties stay as they are.

    What a placeholder cannot meet moves into the description, where no grammar enforces it.
    """
    if isinstance(schema, list):
        return [for_upstream(part, mask) for part in schema]
    if not isinstance(schema, dict):
        return schema
    sent = {key: value for key, value in schema.items() if key not in ABOUT_REAL_VALUES}
    if rules := [f"{key}: {schema[key]}" for key in ABOUT_REAL_VALUES if key in schema]:
        sent["description"] = f"{schema.get('description') or ''} ({', '.join(rules)})".lstrip()
    for key, value in sent.items():
        if key in _BY_NAME and isinstance(value, dict):
            sent[key] = {name: for_upstream(part, mask) for name, part in value.items()}
        elif key in _SCHEMAS:
            sent[key] = for_upstream(value, mask)
        elif key in _VALUES or (key not in _NAMES and isinstance(value, str | list | dict)):
            sent[key] = mask(key, value)
    is_numeric = schema.get("type") in ("integer", "number")
    if is_numeric and any(sent.get(key) != schema.get(key) for key in ("enum", "const")):
        sent["type"] = "string"
    return sent


def was_relaxed(schema: Json) -> bool:
    if isinstance(schema, dict):
        return any(key in ABOUT_REAL_VALUES or was_relaxed(part) for key, part in schema.items())
    return isinstance(schema, list) and any(map(was_relaxed, schema))


def check(restored: str, schema: JsonObject) -> None:
    """Raises OutputInvalid. What is no JSON was cut off or refused, and the client sees that."""
    if isinstance(data := as_data(restored), dict):
        with suppress(ValueError):  # Such as a schema that refers to itself.
            if problems := output_schema.problems(data, output_schema.admitted(schema)):
                raise OutputInvalid(f"The reply does not fit its schema ({'; '.join(problems)}).")
