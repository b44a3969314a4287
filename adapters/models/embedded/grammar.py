"""A grammar for JSON on one line. Indentation would be half of the tokens of a tool step."""

import json

from core.jsontypes import Json, JsonObject

_PLAIN_KEYWORDS = (
    *("type", "enum", "const", "required", "title", "description", "default", "examples"),
    *("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength"),
)


def compact_grammar(schema: JsonObject) -> str | None:
    """In LLGuidance's syntax, or None to leave the schema to llama.cpp's own grammar.

    LLGuidance constrains nothing, and says nothing, when it cannot compile a schema. So it gets
    only plain ones.
    """
    try:
        closed = _closed(schema)
    except ValueError:
        return None
    # Denied its space after a colon, the model writes "," where it meant a placeholder.
    layout = {"whitespace_flexible": False, "key_separator": ": ", "item_separator": ", "}
    options = {"x-guidance": layout}
    return f"%llguidance {{}}\nstart: %json {json.dumps(closed | options)}"


def _closed(schema: Json) -> JsonObject:
    """With no fields but the listed ones, as llama.cpp has it. A small model invents more."""
    if not isinstance(schema, dict):
        raise ValueError("not a plain schema")
    closed: JsonObject = {"additionalProperties": False} if "properties" in schema else {}
    for keyword, value in schema.items():
        match keyword, value:
            case "properties", dict():
                closed[keyword] = {name: _closed(part) for name, part in value.items()}
            case "anyOf", list():
                closed[keyword] = [_closed(part) for part in value]
            case "items" | "additionalProperties", _:
                closed[keyword] = value if isinstance(value, bool) else _closed(value)
            case _ if keyword in _PLAIN_KEYWORDS:
                closed[keyword] = value
            case _:
                raise ValueError("not a plain schema")
    if any(name not in closed.get("properties", ()) for name in closed.get("required") or ()):
        raise ValueError("not a plain schema")
    return closed
