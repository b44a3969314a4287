"""Mending broken JSON, and tool calls that a model wrote as text. The guard checks them later."""

import re
from collections.abc import Collection
from dataclasses import replace

import json_repair

from core.jsontypes import Json, compact, parse
from core.model import ToolCall
from core.privacy.spans import from_model, masked_json
from core.privacy.words import search_form

CALL_MAY_START = re.compile(r"\[?\s*\{|<tool_call|<function|```|\[TOOL_CALLS|\bAction:")
CALL_MARKUP = re.compile(r"<tool_call|<function=|\[TOOL_CALLS")

_NAMED_BEFORE = re.compile(r"<function=([\w.-]+)>|\bAction:\s*([\w.-]+)\s+Action Input:")
_NAME_KEYS = ("name", "tool", "tool_name", "function")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input")
_LONGEST_REPAIR = 20_000


def lenient_json(text: str) -> Json:
    """The JSON within a text, with wrong quotes and commas mended. None if there is none.

    What was cut off is not completed: half of an amount is another amount.
    """
    start, end = re.search(r"\[\s*\{|\{", text), max(text.rfind("}"), text.rfind("]"))
    if start is None or end < start.start():
        return None
    inner = text[start.start() : end + 1]
    try:
        return parse(inner)
    except ValueError:
        if len(inner) > _LONGEST_REPAIR or inner.count("{") != inner.count("}"):
            return None
    try:
        return parse(compact(json_repair.loads(inner)))
    except (ValueError, RecursionError):
        return None


def calls_in_text(
    text: str, known: Collection[str], *, is_call: bool = False
) -> tuple[ToolCall, ...]:
    """Calls that were written into the answer, in the forms that models are trained on.

    An answer may well hold JSON, so without a call's markup it must name a known tool.
    """
    calls = _written_calls(text, known)
    if is_call or CALL_MARKUP.search(text):
        return calls
    return tuple(call for call in calls if _declared_name(call.name, known) in known)


def _written_calls(text: str, known: Collection[str]) -> tuple[ToolCall, ...]:
    if named := _NAMED_BEFORE.search(text):
        return (_call(named[1] or named[2], lenient_json(text[named.end() :])),)
    blocks = [lenient_json(block) for block in text.split("<tool_call>")]
    items = [item for block in blocks for item in (block if isinstance(block, list) else [block])]
    return tuple(call for item in items if (call := _as_call(item, known)))


def _as_call(item: Json, known: Collection[str]) -> ToolCall | None:
    if not isinstance(item, dict):
        return None
    if isinstance(item.get("function"), dict):
        item = item["function"]
    name = next((item[key] for key in _NAME_KEYS if isinstance(item.get(key), str)), None)
    given = [item[key] for key in _ARGUMENT_KEYS if key in item]
    # {"name": "Ann"} is an answer.
    if name is None or not (given or name in known):
        return None
    return _call(name, given[0] if given else {})


def _call(name: str, arguments: Json) -> ToolCall:
    written = from_model(arguments) if isinstance(arguments, str) else masked_json(arguments)
    return ToolCall("", name, written)


def _declared_name(name: str, known: Collection[str]) -> str:
    wanted = search_form(name.removeprefix("functions."))
    alike = [declared for declared in known if search_form(declared) == wanted]
    return alike[0] if name not in known and len(alike) == 1 else name


def repaired(call: ToolCall, known: Collection[str]) -> ToolCall:
    """With the tool's name as it is declared, and its arguments as valid JSON if they can be."""
    call = replace(call, name=_declared_name(call.name, known))
    try:
        arguments = parse(call.arguments)
    except ValueError:
        arguments = call.arguments
    if arguments is None:
        return replace(call, arguments=masked_json({}))
    if isinstance(arguments, str) and isinstance(mended := lenient_json(arguments), dict):
        return replace(call, arguments=masked_json(mended))
    return call
