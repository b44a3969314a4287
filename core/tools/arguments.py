"""Checking a call's arguments against its tool's schema."""

import re
from collections.abc import Iterator

from jsonschema import Draft202012Validator, ValidationError
from referencing import Registry

from core.jsontypes import Json, JsonObject, compact

# No leading zeros: "007" is an id, and as a number it would be another one.
_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,30})\.[0-9]{1,30}")
_MAX_PROBLEMS = 3


class ArgumentSchema:
    def __init__(self, parameters: JsonObject) -> None:
        # A misspelt argument is fed back, unless the schema asks for extra ones.
        self._schema = {"additionalProperties": False, **parameters}
        # An empty registry: a remote $ref must not be fetched.
        self._validator = Draft202012Validator(self._schema, registry=Registry())

        self.names = frozenset(_property_names(parameters))
        """Of all properties, at any depth."""

    def coerce(self, arguments: JsonObject) -> JsonObject:
        """Mend the slips that have one reading: "5432" for 5432, null for an absent option."""
        coerced: JsonObject = self._coerce(arguments, self._schema)
        return coerced

    def problems(self, arguments: JsonObject) -> list[str]:
        """What is wrong, without quoting the values: they are real by now."""
        errors = self._validator.iter_errors(arguments)
        return [_describe(error) for error, _ in zip(errors, range(_MAX_PROBLEMS), strict=False)]

    def _resolve(self, schema: Json) -> JsonObject:
        if isinstance(schema, dict) and schema.get("$ref", "").startswith("#/$defs/"):
            schema = self._schema.get("$defs", {}).get(schema["$ref"].removeprefix("#/$defs/"))
        return schema if isinstance(schema, dict) else {}

    def _types(self, schema: JsonObject) -> set[str]:
        options = [schema, *map(self._resolve, schema.get("anyOf", ()))]
        declared = [option.get("type", []) for option in options]
        return {name for kind in declared for name in ([kind] if isinstance(kind, str) else kind)}

    def _coerce(self, value: Json, schema: Json) -> Json:
        schema = self._resolve(schema)
        if isinstance(value, dict):
            known, required = schema.get("properties", {}), schema.get("required", ())
            return {
                key: self._coerce(item, known.get(key))
                for key, item in value.items()
                if item is not None
                or key in required
                or key not in known
                or "null" in self._types(self._resolve(known[key]))
            }
        if isinstance(value, list):
            return [self._coerce(item, schema.get("items")) for item in value]
        return _coerce_scalar(value, self._types(schema))


def _property_names(schema: Json) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from names if isinstance(names := schema.get("properties"), dict) else ()
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from _property_names(part)


def _coerce_scalar(value: Json, types: set[str]) -> Json:
    if isinstance(value, str) and "string" not in types:
        if types & {"integer", "number"} and _INTEGER.fullmatch(value):
            return int(value)
        if "number" in types and _DECIMAL.fullmatch(value):
            return float(value)
        if "boolean" in types and value.lower() in ("true", "false"):
            return value.lower() == "true"
    if type(value) in (int, float) and "string" in types and not types & {"integer", "number"}:
        return str(value)
    return value


def _describe(error: ValidationError) -> str:
    place = ".".join(map(str, error.absolute_path)) or "arguments"
    if error.validator in ("required", "additionalProperties"):
        return f"{place}: {error.message}"
    return f"{place}: must have {error.validator} {compact(error.validator_value)}"
