import json

import pytest

from adapters.models.openai.wire import read_reply
from core.jsontypes import Json, JsonObject
from core.model import ToolCall


def part(name: str | None, arguments: Json, **keys: Json) -> JsonObject:
    return {"function": {"name": name, "arguments": arguments}, **keys}


QUIRKS = {
    "interleaved": [
        part("f", '{"n":', index=0, id="a"),
        part("f", '{"n":', index=1, id="b"),
        part(None, "1}", index=0),
        part(None, "2}", index=1),
    ],
    "no index": [part("f", '{"n":', id="a"), part(None, "1}"), part("f", '{"n":2}', id="b")],
    "always index 0": [
        part("f", '{"n":1}', index=0, id="a"),
        part("f", "", index=0, id="b"),
        part(None, '{"n":2}', index=0),
    ],
    "no ids": [part("f", '{"n":1}', index=0, id=""), part("f", '{"n":2}', index=0, id="")],
    "one id for all": [
        part("f", '{"n":1}', index=0, id="a"),
        part("f", '{"n":2}', index=1, id="a"),
    ],
    "name repeated": [
        part("f", '{"n":', index=0, id="a"),
        part("f", "1}", index=0, id="a"),
        part("f", '{"n":2}', index=1, id="b"),
    ],
    "objects": [part("f", {"n": 1}, index=0), part("f", {"n": 2}, index=1)],
}


def calls_in(fragments: list[JsonObject]) -> list[ToolCall]:
    choices = [{"delta": {"tool_calls": [fragment]}} for fragment in fragments]
    lines = [f"data: {json.dumps({'choices': [choice]})}".encode() for choice in choices]
    return [e for e in read_reply(iter([*lines, b"data: [DONE]"])) if isinstance(e, ToolCall)]


@pytest.mark.parametrize("quirk", QUIRKS)
def test_fragments_join_into_distinct_calls(quirk: str) -> None:
    first, second = calls_in(QUIRKS[quirk])

    assert (first.name, first.arguments, second.arguments) == ("f", '{"n":1}', '{"n":2}')
    assert first.id and second.id and first.id != second.id


def test_no_arguments_are_an_empty_object() -> None:
    assert calls_in([part("f", "", index=0, id="a")])[0].arguments == "{}"
