"""Formats the tools' results as short Markdown, and finds a thing by its name."""

import difflib
import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from core.tools.declaration import ToolError

MOST_LINES = 30
MOST_NAMES = 12

Thing = TypeVar("Thing")


def clipped(text: str, most: int) -> str:
    """On one line. It ends between words: half of a value would be recognised by nothing."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most + 1].rpartition(' ')[0]}…"


def code(name: object) -> str:
    """Anyone can name a process, so a name must not be read as Markdown."""
    return f"`{' '.join(str(name).replace('`', ' ').split())[:200] or '?'}`"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def joined(words: Iterable[str], most: int = MOST_NAMES) -> str:
    distinct = list(dict.fromkeys(words))
    more = f" and {len(distinct) - most} more" if len(distinct) > most else ""
    return ", ".join(distinct[:most]) + more


def bullets(heading: str, lines: Sequence[str], most: int = MOST_LINES) -> str:
    more = [f"and {len(lines) - most} more"] if len(lines) > most else []
    return "\n".join([heading, *(f"- {line}" for line in (*lines[:most], *more))])


def numbered(heading: str, lines: Sequence[str]) -> str:
    return "\n".join([heading, *(f"{number}. {line}" for number, line in enumerate(lines, 1))])


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def size(count: int) -> str:
    return f"{count / 10**9:.1f} GB" if count >= 10**9 else f"{count / 10**6:.0f} MB"


def cause_of(error: Exception) -> str:
    if isinstance(error, ToolError):
        return error.message
    return f"It failed: {getattr(error, 'strerror', None) or type(error).__name__}."


def named(
    kind: str,
    wanted: str,
    things: Iterable[Thing],
    name_of: Callable[[Thing], str],
    *looser: Callable[[Thing, str], bool],
) -> Thing:
    """The one thing of that name, else the one that passes the first test that any passes."""
    things = list(things)
    typed = wanted.strip(" `'\"“”‘’").casefold()
    bare = re.sub(rf"^(?:the |my |our )?(?:{kind} )?| {kind}$", "", typed).strip(" `'\"“”‘’")
    candidates = [
        [thing for thing in things if name_of(thing) == wanted],
        *([t for t in things if name_of(t).casefold() == word] for word in (typed, bare)),
        *([thing for thing in things if bare and test(thing, bare)] for test in looser),
    ]
    found = next(filter(None, candidates), [])
    if len(found) == 1:
        return found[0]
    if found:
        raise ToolError(f"Which {kind} is meant: {joined(map(name_of, found))}?")
    names = sorted(map(name_of, things))
    near = difflib.get_close_matches(bare[:100], names)
    known = f" There are: {joined([*near, *names])}." if names else ""
    raise ToolError(f"There is no {kind} named {wanted[:100]}.{known}")
