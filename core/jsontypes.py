"""Names for JSON data."""

import json
from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]


def compact(value: Json) -> str:
    """JSON in few tokens: no padding, and other scripts left as they are."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
