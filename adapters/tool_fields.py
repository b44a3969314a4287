"""The name, the keys and the schema of a tool that the operator declares or whitelists."""

import re
from typing import Annotated, Any

from jsonschema import Draft202012Validator, SchemaError
from pydantic import AfterValidator, BaseModel
from pydantic_core import to_jsonable_python
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from adapters.fields import Examples, Words
from core.asking.next_step import ANSWER_STEP
from core.jsontypes import Json, JsonObject
from core.tools.declaration import RESULT_TOOL

LONGEST_NAME = 64
_NAME = re.compile(rf"[A-Za-z0-9_-]{{1,{LONGEST_NAME}}}")


def callable_by_models(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError("use up to 64 letters, digits, _ and -, as in crm_lookup")
    if name in (ANSWER_STEP, RESULT_TOOL):
        raise ValueError(f"{name} is reserved: choose another name")
    return name


ToolName = Annotated[str, AfterValidator(callable_by_models)]


class ToolEntry(BaseModel):
    """The keys that every tool has which the operator declares or whitelists."""

    examples: Examples = ()
    keywords: Words = ()
    private_fields: Words = ()
    public_fields: Words = ()

    @property
    def common(self) -> dict[str, Any]:
        """Those keys as arguments for `Tool`."""
        return {name: getattr(self, name) for name in ToolEntry.model_fields}


def nearest_tool_name(text: str) -> str:
    """The text with what model APIs refuse in a name replaced."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", text)[:LONGEST_NAME]


def checked_schema(given: JsonObject) -> JsonObject:
    """A schema of arguments that can be used without fetching anything, or ValueError."""
    schema: JsonObject = to_jsonable_python({"type": "object", "properties": {}, **given})
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        place = ".".join(map(str, error.absolute_path))
        raise ValueError(f"not a JSON Schema at {place}: {error.message}") from None
    if schema["type"] != "object":
        raise ValueError("the type must be object")
    if missing := set(schema.get("required", ())) - schema["properties"].keys():
        raise ValueError(f"{min(missing)} is required: add it to the properties")
    _check_references(schema, schema)
    return schema


def _check_references(node: Json, root: JsonObject) -> None:
    for keyword in ("$ref", "$dynamicRef"):
        if isinstance(node, dict) and isinstance(reference := node.get(keyword), str):
            try:
                Registry().resolver_with_root(DRAFT202012.create_resource(root)).lookup(reference)
            except Unresolvable:
                raise ValueError(f"$ref {reference} must point to an entry of $defs") from None
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        _check_references(child, root)
