"""How a model without native tool calls picks a tool: the menu that it reads, and its grammar."""

from collections.abc import Iterable

from core.jsontypes import Json, JsonObject, compact
from core.model import ToolSpec

ANSWER_STEP = "answer"
"""A pseudo-tool in schema mode. Without it, a small model calls a tool even if none fits."""

ABOUT_REAL_VALUES = ("pattern", "format", "minLength", "maxLength")
"""Schema keywords that a placeholder cannot meet, so they are left out of a grammar."""

_PICK_ONE = 'Pick one. Reply in JSON: {"tool": name, "arguments": {...}}'


def menu(tools: Iterable[ToolSpec]) -> list[str]:
    lines = [f"- {spec.name}({_signature(spec)}): {spec.description}" for spec in tools]
    answer = f"- {ANSWER_STEP}(): Reply without a tool, when none fits."
    return ["Tools:", *lines, answer, _PICK_ONE]


def _signature(spec: ToolSpec) -> str:
    required = spec.parameters.get("required", ())
    return ", ".join(
        f"{name}{'' if name in required else '?'}: {type_in_words(schema)}"
        for name, schema in spec.parameters.get("properties", {}).items()
    )


def type_in_words(schema: Json) -> str:
    if not isinstance(schema, dict):
        return "any"
    declared = schema.get("type", [])
    types = list(map(str, declared if isinstance(declared, list) else [declared]))
    if "enum" in schema:
        kind = "|".join(map(str, schema["enum"]))
    elif types and {"object", "array"}.isdisjoint(types):
        kind = " or ".join(types)
    else:
        kind = compact({key: value for key, value in schema.items() if key != "description"})
    return f"{kind} ({schema['description']})" if "description" in schema else kind


def step_schema(options: list[tuple[str, JsonObject]], *, may_answer: bool) -> JsonObject:
    """The grammar of one call. ``options`` are the tools' names, each with its parameters."""
    steps = []
    definitions: JsonObject = {}
    for name, parameters in [*options, (ANSWER_STEP, {})] if may_answer else options:
        arguments: JsonObject = {"type": "object", "properties": {}, "additionalProperties": False}
        arguments |= _for_placeholders(parameters, f"{name}_")
        definitions |= arguments.pop("$defs", {})
        steps.append(
            {
                "type": "object",
                "properties": {"tool": {"enum": [name]}, "arguments": arguments},
                "required": ["tool", "arguments"],
                "additionalProperties": False,
            }
        )
    return {"anyOf": steps} | ({"$defs": definitions} if definitions else {})


def _for_placeholders(schema: Json, prefix: str) -> Json:
    """A schema that lets a placeholder through, its definitions renamed to be merged with others.

    The guard checks the real value against the full schema.
    """
    if isinstance(schema, list):
        return [_for_placeholders(item, prefix) for item in schema]
    if not isinstance(schema, dict):
        return schema
    relaxed = {}
    for key, value in schema.items():
        if key == "$defs":
            value = {prefix + name: definition for name, definition in value.items()}
        elif key == "$ref" and isinstance(value, str):
            value = value.replace("#/$defs/", f"#/$defs/{prefix}")
        if isinstance(value, dict) or key not in ABOUT_REAL_VALUES:
            relaxed[key] = _for_placeholders(value, prefix)
    return relaxed
