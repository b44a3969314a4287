"""Rules: whole requests that are answered without a model. Routing tries them first."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from core.jsontypes import Json, JsonObject, compact
from core.language.english.language import ENGLISH
from core.language.english.requests import bare, clauses, without_politeness
from core.language.intents import Intent
from core.language.ports import Language, Previous

SLOT = re.compile(r"\{([\w.-]+)\}")
MAX_REQUEST_CHARS = 200
MAX_READ_CHARS = 2000
MAX_SLOTS = 3


Reader: TypeAlias = Callable[[str, Previous], dict[str, str] | None]
"""The arguments in a request, or None. It gets one line, with its closing punctuation."""


@dataclass(frozen=True)
class Rule:
    phrases: tuple[str, ...] = ()
    """Each a whole request, in which ``{name}`` stands for an argument."""
    tool: str = ""
    arguments: JsonObject = field(default_factory=dict)
    reply: str = ""
    """With ``{field}`` for the result's fields. Without one, the result is listed."""
    read: Reader | Intent | None = None
    """For what phrases cannot express: a function, or a request that the language reads.

    It must itself decline a second request.
    """
    refine: Callable[[dict[str, str]], dict[str, str] | None] = dict
    """Checks or changes the arguments that ``read`` found."""
    stands_alone: bool = False
    """A "that" in its request never points at the input, as in "remember that I …"."""

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], list[str]]]:
        patterns = []
        for phrase in self.phrases:
            pieces = SLOT.split(bare(phrase))
            source = "(.+?)".join(map(re.escape, pieces[::2]))
            patterns.append((re.compile(source, re.IGNORECASE), pieces[1::2]))
        return patterns

    @cached_property
    def _any_phrase(self) -> re.Pattern[str]:
        return re.compile("|".join(pattern.pattern for pattern, _ in self._patterns), re.IGNORECASE)

    def captures(self, request: str) -> dict[str, str] | None:
        # Most requests match no phrase, and one test of them all says so soonest.
        if not self._any_phrase.fullmatch(request):
            return None
        for pattern, names in self._patterns:
            match = pattern.fullmatch(request)
            # A slot must not swallow a second request.
            if match and all(len(clauses(slot)) == 1 for slot in match.groups()):
                return dict(zip(names, match.groups(), strict=True))
        return None

    def reads(self, line: str, previous: Previous, language: Language) -> dict[str, str] | None:
        if isinstance(self.read, Intent):
            found = language.read_request(self.read, line, previous)
        else:
            found = self.read(line, previous) if self.read else None
        return None if found is None else self.refine(found)


def first_match(
    rules: Iterable[Rule], text: str, previous: Previous | None = None, language: Language = ENGLISH
) -> tuple[Rule, dict[str, str]] | None:
    if len(text) > MAX_READ_CHARS:
        return None
    request = bare(text) if len(text) <= MAX_REQUEST_CHARS else None
    line, previous = without_politeness(" ".join(text.split())), previous or Previous()
    for rule in rules:
        slots = None if request is None else rule.captures(request)
        if slots is None:
            slots = rule.reads(line, previous, language)
        if slots is not None:
            return rule, slots
    return None


def render(
    template: str, result: Json, arguments: Mapping[str, Json], literal: Callable[[str], str]
) -> str | None:
    """A rule's reply. None if the result lacks a field that the template names."""
    if not template:
        return _listed(result)
    pieces = SLOT.split(template)
    values = [_field(result, name) for name in pieces[1::2]]
    values = [
        arguments.get(n) if v is None else v for n, v in zip(pieces[1::2], values, strict=True)
    ]
    if None in values:
        return None
    words = [*map(_as_words, values), ""]
    return "".join(literal(text) + word for text, word in zip(pieces[::2], words, strict=True))


def _field(result: Json, path: str) -> Json:
    for key in path.split("."):
        result = result.get(key) if isinstance(result, dict) else None
    return result


def _as_words(value: Json) -> str:
    return value if isinstance(value, str) else compact(value)


def _listed(result: Json) -> str:
    if isinstance(result, dict):
        return "\n".join(f"{key}: {_as_words(value)}" for key, value in result.items())
    return "\n".join(map(_as_words, result)) if isinstance(result, list) else _as_words(result)
