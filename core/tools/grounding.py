"""Noticing an address or number that a model has made up."""

import re
from collections.abc import Callable, Iterator

from core.jsontypes import Json, compact
from core.privacy.words import search_form

_IDENTIFIER = re.compile(
    r"""(?<![\w.+-]) [\w.+-]{1,64} @ [\w-]{1,63} (?:\.[\w-]{1,63}){1,8}
    | (?<![\w.]) (?!127\.|0\.0\.0\.0) \d{1,3} (?:\.\d{1,3}){3} (?!\.?\d)
    | (?<![\w:]) [0-9a-f]{4} : [0-9a-f]{0,4} : [0-9a-f:]{1,30}
    | (?<![\w:+]) \+ \d (?:[ ()-]{0,2}\d){6,14}
    | (?<![\w-]) \(?\d{3}\)? [ -] \d{3} - \d{4} \b
    | \b \d{4} (?:[ -]\d{4}){3} \b
    | \b (?-i:[A-Z]{2}\d\d (?:[ ]?[A-Z0-9]{4}){3,7} [A-Z0-9]{0,3}) \b""",
    re.VERBOSE | re.IGNORECASE,
)
# Bare digits are as often an amount or a time, so they count only under such a name.
_NUMBER_ARGUMENT = re.compile(r"phone|mobile|account|card|iban|recipient|^(?:to|tel|number)$", re.I)
_LONG_NUMBER = re.compile(r"\d(?:[ ().-]{0,2}\d){5,}")


def invented(arguments: Json, conversation: Callable[[], str]) -> str | None:
    """The first identifier that stands nowhere in the conversation."""
    candidates = list(_identifiers(arguments, ""))
    said = search_form(conversation()) if candidates else ""
    return next((value for value in candidates if search_form(value) not in said), None)


def _identifiers(data: Json, key: str) -> Iterator[str]:
    if isinstance(data, dict):
        for name, item in data.items():
            yield from _identifiers(item, name)
    elif isinstance(data, list):
        for item in data:
            yield from _identifiers(item, key)
    else:
        text = data if isinstance(data, str) else compact(data)
        yield from _IDENTIFIER.findall(text)
        if _NUMBER_ARGUMENT.search(key) and not re.match(r"\d{4}-\d\d-\d\d", text):
            yield from _LONG_NUMBER.findall(text)
