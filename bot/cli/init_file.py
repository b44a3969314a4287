"""The ``.env`` that ``init`` is drafting. Nothing reaches the disk before ``save``."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.config.environment import read_environment
from bot.config.settings import Settings
from bot.config.textfiles import read_typed, write_private
from bot.wiring.configuration import NAMES, checked_settings
from core.errors import SetupError

_HEADING = "# Sordino's settings. `sordino init` changes them, and `sordino doctor` checks them.\n"
_BARE = re.compile(r"[\w.,:/@+-]+", re.ASCII)
_ASSIGNMENT = re.compile(
    r"""(?P<name>[^=]*=)[ \t]*"""
    r"""(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[^\n]*?)"""
    r"""(?P<comment>(?:[ \t]*(?<=[ \t'"])\#[^\n]*)?)\s*""",
    re.DOTALL,
)


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        # A link stays a link: the file behind it is the one that is replaced.
        self._target = path.resolve()
        if not os.access(self._target.parent, os.W_OK):
            raise SetupError(f"{self._target.parent} is not writable. Run this in another folder.")
        self._before = read_environment(path, NAMES)
        # The environment overrides the file, but it is the file that is being edited.
        in_file = dotenv_values(stream=io.StringIO(self._text()))
        self._before |= {name: v for name, v in in_file.items() if v and name in os.environ}
        self._changes: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        return self._changes.get(name, self._before.get(name, ""))

    def __setitem__(self, name: str, value: str) -> None:
        """An empty value unsets it."""
        self._changes[name] = value
        if self[f"{name}_FILE"]:
            self._changes[f"{name}_FILE"] = ""

    def has(self, name: str) -> bool:
        return bool(self[name] or self[f"{name}_FILE"])

    def settings(self, *prefixes: str) -> Settings:
        """Of those names alone, so that a fault in one setting fails no other's question."""
        values = (self._before | self._changes).items()
        try:
            return checked_settings(
                {name: v for name, v in values if v and name.startswith(prefixes)}
            )
        except SetupError as error:
            # Forgotten, so that it is neither offered again nor written.
            for line in str(error).splitlines():
                self._changes.pop(line.partition(":")[0], None)
            raise

    def overridden(self) -> list[str]:
        """The answers that the process's environment would win over."""
        changes = self._changes.items()
        return [name for name, v in changes if os.environ.get(name, v).strip() != v]

    def save(self) -> None:
        text = edited(self._text() or _HEADING, self._changes)
        try:
            write_private(self._target, text)
        except OSError as error:
            raise SetupError(f"{self.path} cannot be written: {error.strerror}.") from None

    def _text(self) -> str:
        return read_typed(self.path) if self.path.exists() else ""


def edited(text: str, changes: Mapping[str, str]) -> str:
    """Each setting keeps its place and its comment. One that is unset becomes a comment."""
    pieces, found = [], set()
    # Filled in, so that a ${NAME} which still gives the same value stays.
    present = dotenv_values(stream=io.StringIO(text))
    for entry in parse_stream(io.StringIO(text if text.endswith("\n") else f"{text}\n")):
        written, name = entry.original.string, (entry.key or "").upper()
        found.add(name)
        if name in changes and changes[name] != present[entry.key or ""]:
            written = _rewritten(written, changes[name])
        pieces.append(written)
    added = (f"{name}={_quoted(v)}\n" for name, v in changes.items() if v and name not in found)
    return "".join([*pieces, *added])


def _rewritten(written: str, value: str) -> str:
    parts = _ASSIGNMENT.fullmatch(written)
    if not (value and parts):
        return re.sub(r"(?m)^(?=.*\S)", "# ", written)
    comment = parts["comment"]
    return f"{parts['name']}{_quoted(value)}{' ' * comment.startswith('#')}{comment}\n"


def _quoted(value: str) -> str:
    if _BARE.fullmatch(value):
        return value
    escaped = value.replace("\\", "\\\\").replace("'", "\\'")
    # ${NAME} is filled in even between single quotes. This is a nameless one whose default is $.
    return "'" + escaped.replace("${", "${:-$}{") + "'"
