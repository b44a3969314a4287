"""Reading and writing JSON data."""

import json
import math
import re
from contextlib import suppress
from typing import Any, NoReturn, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def compact(value: Json) -> str:
    """JSON in few tokens: no padding, and other scripts left as they are."""
    return _COMPACT.encode(value)


def parse(text: str | bytes) -> Json:
    """Strict JSON that can be stored and sent on. Raises ValueError for anything else."""
    try:
        value = json.loads(text, parse_constant=_refuse, parse_float=_finite)
        # Half of a surrogate pair, as JavaScript leaves when it cuts an emoji, has no UTF-8.
        written = compact(value)
        return json.loads(well_formed(written)) if _SURROGATE.search(written) else value
    except RecursionError:
        raise ValueError("nested too deeply") from None


def as_data(text: str) -> Json:
    """A JSON object or array is decoded, so that it is masked value by value. Other text stays."""
    if text.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return parse(text)
    return text


def mapping(value: Json) -> JsonObject:
    """Empty for anything but an object."""
    return value if isinstance(value, dict) else {}


def well_formed(text: str) -> str:
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def depth_of(value: Json) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [i for c in containers for i in (c.values() if isinstance(c, dict) else c)]
    return depth


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON number")


def _finite(number: str) -> float:
    value = float(number)
    return value if math.isfinite(value) else _refuse("Infinity")
