"""A caller's JSON Schema for an answer: admitting it, and checking data against it."""

import itertools
import math
from collections.abc import Callable, Iterator

import regex
from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from core.jsontypes import Json, JsonObject, compact, depth_of

MAX_SCHEMA_CHARS = 20_000
MAX_SCHEMA_DEPTH = 32
MAX_SCHEMA_PARTS = 500
"""With every ``$ref`` written out, as are the other limits."""

_ONE = {"items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else"}
_SEVERAL = {"anyOf", "oneOf", "allOf", "prefixItems"}
TEXTS = frozenset({"description", "enum", "const", "pattern", "required", "dependentRequired"})
"""The keywords that hold the caller's own words, as do the names of properties."""
_LIMITS = {
    *("type", "format", "uniqueItems", "multipleOf", "exclusiveMinimum", "exclusiveMaximum"),
    *(end + what for end in ("min", "max") for what in ("imum", "Length", "Items", "Properties")),
    *("minContains", "maxContains"),
}
_KEPT = {"properties", *_ONE, *_SEVERAL, *TEXTS, *_LIMITS}
_REFUSED = Draft202012Validator.VALIDATORS.keys() - _KEPT - {"$ref"}
_PATTERN_SECONDS = 0.1
_MOST_REPEATS = 100_000
_LARGE_PATTERN = "one of its patterns repeats too much"
_MOST_PROBLEMS = 3


def admitted(given: JsonObject) -> JsonObject:
    """The schema with its references written out and its annotations dropped, or ValueError."""
    _check_size(given)
    try:
        Draft202012Validator.check_schema(given)
    except SchemaError as error:
        place = ".".join(map(str, error.absolute_path))
        raise ValueError(f"not a JSON Schema at {place}: {error.message[:200]}") from None
    except (OverflowError, RecursionError):
        raise ValueError(_LARGE_PATTERN) from None
    schema: JsonObject = {"type": "object"} | _written_out(given)
    if schema["type"] != "object":
        raise ValueError("the type must be object: put a list or a single value in a property")
    _check_size(schema)
    return schema


def _check_size(schema: JsonObject) -> None:
    if depth_of(schema) > MAX_SCHEMA_DEPTH or len(compact(schema)) > MAX_SCHEMA_CHARS:
        limits = f"{MAX_SCHEMA_CHARS:,} characters, nested {MAX_SCHEMA_DEPTH} deep"
        raise ValueError(f"it may hold at most {limits}")


def _written_out(root: JsonObject) -> JsonObject:
    # An empty registry: nothing is fetched.
    resolver = Registry().resolver_with_root(DRAFT202012.create_resource(root))
    parts = itertools.count(1)

    def write(node: JsonObject, depth: int) -> JsonObject:
        if depth > MAX_SCHEMA_DEPTH or next(parts) > MAX_SCHEMA_PARTS:
            raise ValueError(f"it refers to itself, or has more than {MAX_SCHEMA_PARTS} parts")
        if refused := _REFUSED & node.keys():
            raise ValueError(f"{min(refused)} is not supported")
        if _repeats(node.get("pattern", "")) > _MOST_REPEATS:
            raise ValueError(_LARGE_PATTERN)
        own = {key: value for key, value in node.items() if key in _KEPT}
        own = with_parts(own, lambda part: write(part, depth + 1))
        if "$ref" not in node:
            return own
        try:
            target = resolver.lookup(node["$ref"]).contents
        except (Unresolvable, ValueError, TypeError):
            target = None
        if not (isinstance(target, dict) and id(target) in definitions):
            raise ValueError(f"$ref {node['$ref'][:100]} must point to a schema within this one")
        return write(target, depth + 1) | own

    definitions = set(map(id, _schemas_in(root)))
    return write(root, 0)


def _repeats(pattern: str) -> int:
    """At worst. Compiling writes them out, and the time limit does not cover that."""
    counts = regex.findall(r"\{\s*0*(\d{1,10})", pattern)
    return math.prod(max(int(count), 1) for count in counts) << pattern.count(")+")


def _schemas_in(node: Json) -> Iterator[Json]:
    """Only these have been checked as schemas."""
    yield node
    for part in DRAFT202012.subresources_of(node):
        yield from _schemas_in(part)


def plain_field_names(schema: JsonObject) -> Iterator[str]:
    """Those that are one word in lower case, as a programmer writes them."""
    for part in _schemas_in(schema):
        names = part.get("properties", ()) if isinstance(part, dict) else ()
        yield from (name for name in names if name.isalpha() and name.islower())


def with_parts(schema: JsonObject, change: Callable[[JsonObject], JsonObject]) -> JsonObject:
    """The schema with each of those directly inside it changed."""

    def changed(part: Json) -> Json:
        return change(part) if isinstance(part, dict) else part

    result = dict(schema)
    for key, value in schema.items():
        if key == "properties":
            result[key] = {name: changed(part) for name, part in value.items()}
        elif key in _SEVERAL:
            result[key] = [changed(part) for part in value]
        elif key in _ONE:
            result[key] = changed(value)
    return result


def _pattern(_validator: object, pattern: str, value: Json, _: Json) -> Iterator[ValidationError]:
    """With a time limit: the pattern is a caller's, and the value may be a stranger's."""
    try:
        if not isinstance(value, str) or regex.search(pattern, value, timeout=_PATTERN_SECONDS):
            return
    except (TimeoutError, regex.error):
        pass
    yield ValidationError("no match")


_Validator = validators.extend(Draft202012Validator, {"pattern": _pattern})  # type: ignore[no-untyped-call]


def problems(data: Json, schema: JsonObject) -> list[str]:
    """What is wrong, in the schema's words alone: the data, keys included, is real."""
    validator = _Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)
    errors = itertools.islice(validator.iter_errors(data), _MOST_PROBLEMS)
    return [_described(error) for error in errors]


def _described(error: ValidationError) -> str:
    declared = set(error.absolute_schema_path)
    steps = (step for step in error.absolute_path if isinstance(step, int) or step in declared)
    place, keyword = ".".join(map(str, steps)) or "the object", str(error.validator)
    if keyword == "required":
        return f"{place}: {error.message}"
    if keyword == "additionalProperties":
        return f"{place}: has a field that was not asked for"
    if keyword in _LIMITS:
        return f"{place}: must have {keyword} {compact(error.validator_value)}"
    return f"{place}: does not fit its {error.validator or 'schema'}"
