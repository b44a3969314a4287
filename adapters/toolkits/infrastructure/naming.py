"""Finds a container, a project or the like by what a person calls it."""

import difflib
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from adapters.detection.lexicon import load_lexicon
from adapters.toolkits.infrastructure.wording import joined
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

Thing = TypeVar("Thing")

MOST_NAME_CHARS = 100
_QUOTES = " `'\"“”‘’"
_PART = re.compile(r"[^\W_]+")
_SHORTEST_MISTYPED = 4
_NONE_SUCH = {
    "container": Phrase("There is no container named {name}."),
    "project": Phrase("There is no project named {name}."),
    "stack": Phrase("There is no stack named {name}."),
    "volume": Phrase("There is no volume named {name}."),
    "network": Phrase("There is no network named {name}."),
    "resource": Phrase("There is no resource named {name}."),
}


class NoneSuch(ToolError):
    """Nothing has that name."""


def parts_of(name: str) -> list[str]:
    """ "media-jellyfin-1" has three."""
    return _PART.findall(name.casefold())


def has_part(name: str, word: str) -> bool:
    """Whether the word is one or more whole parts of the name, however it is spaced."""
    wanted, parts = "".join(parts_of(word)), parts_of(name)
    runs = ("".join(parts[start:end]) for end in range(len(parts) + 1) for start in range(end))
    return not wanted.isdecimal() and wanted in runs


def is_distinctive(word: str) -> bool:
    """Whether it can only be a name. "jellyfin" can, and "server" may mean the whole machine."""
    lexicon = load_lexicon()
    return word in lexicon.software or not (len(word) < 3 or lexicon.is_word(word))


def mistyped(word: str, meant: Iterable[str]) -> str:
    """The one of ``meant`` that the word misses by a letter or so, if any."""
    if len(word) < _SHORTEST_MISTYPED or " " in word:
        return ""
    return "".join(difflib.get_close_matches(word[:MOST_NAME_CHARS], meant, 1, 0.82))


def all_named(
    kind: str,
    wanted: str,
    things: Iterable[Thing],
    name_of: Callable[[Thing], str],
    *looser: Callable[[Thing, str], bool],
) -> list[Thing]:
    """The thing of that name, else all that pass the first test that any passes."""
    things = list(things)
    typed = wanted.strip(_QUOTES).casefold()
    bare = re.sub(rf"^(?:the |my |our )?(?:{kind} )?| {kind}$", "", typed).strip(_QUOTES)
    tests: list[Callable[[Thing, str], bool]] = [
        lambda thing, _: name_of(thing) == wanted,
        lambda thing, _: name_of(thing).casefold() == typed,
        lambda thing, word: name_of(thing).casefold() == word,
        *(looser if bare else ()),
    ]
    for test in tests:
        if found := [thing for thing in things if test(thing, bare)]:
            return found
    names = sorted(map(name_of, things))
    near = difflib.get_close_matches(bare[:MOST_NAME_CHARS], names)
    missing = Phrase(_NONE_SUCH[kind].id, name=wanted[:MOST_NAME_CHARS])
    if names:
        others = joined([*near, *names])
        missing = Phrase("{missing} There are: {names}.", missing=missing, names=others)
    raise NoneSuch(missing)


def named(
    kind: str,
    wanted: str,
    things: Iterable[Thing],
    name_of: Callable[[Thing], str],
    *looser: Callable[[Thing, str], bool],
) -> Thing:
    """Like ``all_named``, and asks back if there are several."""
    found = all_named(kind, wanted, things, name_of, *looser)
    if len(found) > 1:
        raise which_of(map(name_of, found))
    return found[0]


def which_of(names: Iterable[str]) -> ToolError:
    return ToolError(Phrase("Which one do you mean: {names}?", names=joined(names)))
