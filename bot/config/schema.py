"""The JSON Schema of a YAML file, for editors. It allows the short forms that the reader allows."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from core.jsontypes import JsonObject


def json_schema(shape: type[BaseModel], title: str) -> JsonObject:
    schema = shape.model_json_schema(schema_generator=_ForEditors)
    # A heading with everything under it commented out.
    sections = {
        key: {"anyOf": [part, {"type": "null"}]} for key, part in schema["properties"].items()
    }
    return {"$schema": _ForEditors.schema_dialect, **schema, "title": title, "properties": sections}


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        whole = super().model_schema(schema)
        if "anyOf" in whole and "additionalProperties" in whole:
            whole["anyOf"][0]["additionalProperties"] = whole.pop("additionalProperties")
        # A class's docstring speaks to programmers.
        return {key: value for key, value in whole.items() if key not in ("title", "description")}

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        """YAML reads an unquoted 7301 as a number."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """Such a validator takes one entry for a list of one, or a text for an entry or number."""
        whole = super().function_before_schema(schema)
        if whole.get("type") == "array":
            return {"anyOf": [whole, whole["items"]]}
        if self.resolve_ref_schema(whole).get("type") in ("object", "integer"):
            return {"anyOf": [whole, {"type": ["string", "number"]}]}
        return whole
