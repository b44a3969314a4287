"""Reading and writing JSON so that every number stays as it was written: 1.10 is not 1.1."""

import json
from json.encoder import encode_basestring
from typing import Self

from core.jsontypes import Json, depth_of, well_formed

MAX_DEPTH = 64


class _Number(float):
    written: str

    def __new__(cls, written: str) -> Self:
        number = super().__new__(cls, written)
        number.written = written
        return number


def loads(text: str | bytes) -> Json:
    """Raises ValueError."""
    try:
        data = json.loads(text, parse_float=_Number, parse_constant=_Number)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if depth_of(data) > MAX_DEPTH:
        raise ValueError("nested too deeply")
    return data


def dumps(data: Json) -> str:
    """Half of a surrogate pair, which has no UTF-8, is replaced."""
    return well_formed(_written(data))


def _written(data: Json) -> str:
    if isinstance(data, str):
        return encode_basestring(data)
    if isinstance(data, dict):
        fields = (f"{encode_basestring(key)}:{_written(value)}" for key, value in data.items())
        return "{" + ",".join(fields) + "}"
    if isinstance(data, list):
        return "[" + ",".join(map(_written, data)) + "]"
    return data.written if isinstance(data, _Number) else json.dumps(data)
