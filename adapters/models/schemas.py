"""JSON Schema cut down to what a model server can follow."""

from core.asking.next_step import ABOUT_REAL_VALUES
from core.jsontypes import Json, JsonObject

_SCHEMAS_BY_NAME = ("properties", "patternProperties", "dependentSchemas")
_DEFINITIONS = ("$defs", "definitions")
_LITERALS = ("const", "default", "enum", "examples")


def for_placeholders(schema: Json) -> Json:
    """Without the rules for real values, which llama.cpp would hold a placeholder to.

    The guard checks the real value against the full schema. A format is still told, in words.
    """
    if isinstance(schema, list):
        return [for_placeholders(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    result: JsonObject = {}
    for key, value in schema.items():
        if key in (*_SCHEMAS_BY_NAME, *_DEFINITIONS) and isinstance(value, dict):
            result[key] = {name: for_placeholders(part) for name, part in value.items()}
        elif key not in ABOUT_REAL_VALUES:
            result[key] = value if key in _LITERALS else for_placeholders(value)
    if "format" in schema:
        result["description"] = f"{schema.get('description', '')} ({schema['format']})".lstrip()
    return result


def plain_schema(root: JsonObject) -> JsonObject:
    """Without ``$ref``, which Ollama drops, and ``pattern``, which can crash its runner."""

    def plain(node: Json, open_refs: tuple[str, ...]) -> Json:
        if isinstance(node, list):
            return [plain(item, open_refs) for item in node]
        if not isinstance(node, dict):
            return node
        result: JsonObject = {}
        if isinstance(ref := node.get("$ref"), str):
            # A recursive schema has no end, so its inner copies accept any object.
            target = {"type": "object"} if ref in open_refs else _resolve(root, ref)
            result = plain(target, (*open_refs, ref))
        for key, value in node.items():
            if key in _SCHEMAS_BY_NAME:
                result[key] = {name: plain(schema, open_refs) for name, schema in value.items()}
            elif key not in ("$ref", *_DEFINITIONS, "pattern"):
                result[key] = value if key in _LITERALS else plain(value, open_refs)
        return result

    return dict(plain(root, ("#",)))


def _resolve(root: JsonObject, ref: str) -> JsonObject:
    node: Json = root if ref.startswith("#/") else None
    for step in ref.split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        node = node.get(key) if isinstance(node, dict) else None
    return node if isinstance(node, dict) else {}
