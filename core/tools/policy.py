"""Keeping a tool to its caller's own data: ``bind`` and ``returns``."""

from collections.abc import Collection, Mapping

from core.jsontypes import Json, JsonObject


def without_arguments(parameters: JsonObject, hidden: Collection[str]) -> JsonObject:
    if not hidden:
        return parameters
    properties = {k: v for k, v in parameters.get("properties", {}).items() if k not in hidden}
    required = [name for name in parameters.get("required", ()) if name not in hidden]
    return parameters | {"properties": properties, "required": required}


def bound_arguments(bind: Mapping[str, str], claims: Mapping[str, str]) -> JsonObject | None:
    """None if the channel has not verified all that the tool needs."""
    if not claims.keys() >= set(bind.values()):
        return None
    return {argument: claims[claim] for argument, claim in bind.items()}


def only_fields(result: Json, fields: Collection[str]) -> Json:
    """Keep these fields, of an object or of each in a list. ``a.b`` names a nested field."""
    if isinstance(result, list):
        return [only_fields(item, fields) for item in result]
    if not isinstance(result, dict):
        # Text has no fields to choose from, and could hold any of them.
        return None
    kept = {}
    for key, value in result.items():
        if key in fields:
            kept[key] = value
        elif inner := [
            name.removeprefix(f"{key}.") for name in fields if name.startswith(f"{key}.")
        ]:
            kept[key] = only_fields(value, inner)
    return kept
