"""The languages that Sordino speaks, and what it knows of a person's."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from core.identity import Identity
from core.language.english.language import ENGLISH
from core.language.ports import Language

LanguageOf: TypeAlias = Callable[[Identity, str | None], Language]
"""For a text that no turn words: the person's language, or else that of their app's tag."""

_REGION = re.compile(r"[-_].*", re.DOTALL)


def in_english(_sender: Identity, _apps: str | None) -> Language:
    return ENGLISH


@dataclass(frozen=True, slots=True)
class Preference:
    """The language of a person, as it is stored."""

    code: str = ""
    """Empty until a message has shown one."""
    is_chosen: bool = False
    """Set with /language, so that their messages do not change it."""


@dataclass(frozen=True, slots=True)
class Languages:
    by_code: Mapping[str, Language] = field(default_factory=lambda: {ENGLISH.code: ENGLISH})
    default: str = ENGLISH.code
    shown_by: Callable[[str, str], str] = lambda _text, _so_far: ""
    """The code of the language that a message clearly shows, given the one so far, or ""."""

    def named(self, tag: str | None) -> Language | None:
        """For a code, or a tag such as "de-CH"."""
        return self.by_code.get(_REGION.sub("", (tag or "").lower()))

    def best(self, *tags: str | None) -> Language:
        """The first of these that is spoken, or else the default."""
        return next(filter(None, map(self.named, tags)), self.by_code[self.default])
