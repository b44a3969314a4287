"""Spelling a restored value as its field demands. The model cannot: it never saw the value."""

import re
from collections.abc import Iterator

from core.asking.output_schema import problems
from core.checking.figures import figures_in
from core.jsontypes import Json, JsonObject

_SEPARATORS = re.compile(r"[\s()./-]")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
# No leading zero, which a number would lose.
_WHOLE_NUMBER = re.compile(r"[1-9]\d{0,30}")


def respelled(data: Json, schema: Json) -> Json:
    """The data, with each text that misfits its field in the first spelling that fits."""
    if not isinstance(schema, dict):
        return data
    if isinstance(data, dict):
        fields = schema.get("properties", {})
        return {key: respelled(item, fields.get(key)) for key, item in data.items()}
    if isinstance(data, list):
        return [respelled(item, schema.get("items")) for item in data]
    if not isinstance(data, str):
        return data
    return next((one for one in _spellings(data) if not problems(one, schema)), data)


def can_be_number(value: str) -> bool:
    return bool(_WHOLE_NUMBER.fullmatch(_SEPARATORS.sub("", value).removeprefix("+")))


def _spellings(value: str) -> Iterator[Json]:
    yield value
    if (day := _only_day(value)) and (year := _YEAR.search(value)):
        yield f"{year[0]}-{day[0]:02}-{day[1]:02}"
    # Not a price or a measure, whose point matters.
    if sum(map(str.isdigit, value)) >= 6 and not re.fullmatch(r"[\d\s,(+-]+\.\d+[\s)-]*", value):
        yield (compact := _SEPARATORS.sub("", value))
        if can_be_number(value) and not (day or value.startswith("-")):
            yield int(compact)


def _only_day(value: str) -> tuple[int, int] | None:
    """The month and the day, unless they could be swapped, as in 03/04/1990."""
    readings = (one for figure in figures_in(value) for one in figure.readings)
    days = {one[1:] for one in readings if isinstance(one, tuple) and one[0] == "day"}
    possible = [day for day in days if day[0] <= 12]
    return possible[0] if len(possible) == 1 else None


def is_numeric(schema: JsonObject) -> bool:
    kinds = schema.get("type", ())
    return not {"integer", "number"}.isdisjoint([kinds] if isinstance(kinds, str) else kinds)
