"""Reads a large YAML document quickly, as the JSON data that OpenAPI says it must be.

The parser for sordino.yaml would take a minute for a large description. This one uses libyaml's
events, so keys stay text, `NO` and dates are no special values, and depth cannot crash it.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from core.jsontypes import Json, JsonObject, parse

MAX_DEPTH = 200
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


def yaml_data(text: str) -> Json:
    """The first document. Raises ValueError."""
    try:
        events = yaml.parse(text, _LOADER)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        return first and _value(first, events, {}, 0)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise ValueError(f"see line {mark.line + 1}" if mark else "it is no plain text") from None


def _value(event: Any, events: Iterator[Any], anchors: JsonObject, depth: int) -> Json:
    if depth > MAX_DEPTH:
        raise ValueError(f"it is nested more than {MAX_DEPTH} deep")
    if isinstance(event, yaml.AliasEvent):
        return anchors.get(event.anchor or "")
    value: Json
    if isinstance(event, yaml.ScalarEvent):
        value = event.value if event.style or event.tag else _plain(event.value)
    elif isinstance(event, yaml.SequenceStartEvent):
        value = []
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            value.append(_value(item, events, anchors, depth + 1))
    else:
        value = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise ValueError(f"the key in line {key.start_mark.line + 1} is not text")
            value[key.value] = _value(next(events), events, anchors, depth + 1)
        merged = value.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            value = other | value if isinstance(other, dict) else value
    if event.anchor:
        anchors[event.anchor] = value
    return value


def _plain(text: str) -> Json:
    return parse(text) if _NUMBER.fullmatch(text) else _WORDS.get(text.lower(), text)
