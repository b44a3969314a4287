"""Finds and reads project files. Nothing outside ``folders.projects`` is opened."""

import os
import re
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from adapters.charsets import WESTERN, encoding_of
from core.jsontypes import well_formed
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MAX_FILE_BYTES = 2**20
MAX_DEPTH = 3
MOST_PROJECTS = 300
MOST_FOLDERS = 10_000

# Each in the order in which Compose prefers them.
COMPOSE_FILES = ("compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml")
OVERRIDE_FILES = tuple(
    f"{stem}.override.{ending}"
    for stem in ("compose", "docker-compose")
    for ending in ("yml", "yaml")
)
MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
DOCKERFILES = ("Dockerfile", "Containerfile", "dockerfile")

_OTHER_COMPOSE_FILE = re.compile(r"(?:docker-)?compose\..+\.ya?ml")
_NOT_SEARCHED = ("node_modules", "vendor", "venv", "__pycache__", "site-packages")


class Unreadable(ToolError):
    """Names the file and the cause, and quotes nothing of it."""


@dataclass(frozen=True)
class File:
    path: Path
    """With links resolved."""
    content: bytes = field(repr=False)

    @cached_property
    def encoding(self) -> str:
        return encoding_of(self.content, WESTERN) or "utf-8"

    @cached_property
    def text(self) -> str:
        """Line ends and stray bytes are kept, so that it can be written back."""
        errors = "surrogateescape" if self.encoding == "utf-8" else "replace"
        return self.content.decode(self.encoding, errors)

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1


class Folders:
    def __init__(self, roots: Iterable[Path], drafts: Mapping[Path, bytes] | None = None) -> None:
        """``drafts`` are read in place of the files, to see what a change would do."""
        self.roots = tuple(dict.fromkeys(Path(os.path.realpath(root)) for root in roots))
        self._drafts = drafts or {}

    def within(self, path: Path) -> Path:
        """The path with links resolved. Raises Unreadable if it leaves the folders."""
        real = None if "\0" in str(path) else Path(os.path.realpath(path))
        if real is None or not any(real.is_relative_to(root) for root in self.roots):
            raise Unreadable(
                Phrase("{file} lies outside the project folders, and was not read.", file=path.name)
            )
        return real

    def exists(self, path: Path) -> bool:
        return os.path.lexists(self.within(path))

    def first(self, folder: Path, names: Iterable[str]) -> Path | None:
        folder = self.within(folder)
        return next((folder / name for name in names if os.path.lexists(folder / name)), None)

    def read(self, path: Path) -> File:
        real = self.within(path)
        if real in self._drafts:
            return File(real, self._drafts[real])
        try:
            # Opening a named pipe would wait for ever.
            if real.exists() and not real.is_file():
                raise Unreadable(Phrase("{file} is not a regular file.", file=path.name))
            with real.open("rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise Unreadable(
                Phrase("{file} cannot be read: {why}.", file=path.name, why=error.strerror)
            ) from None
        if len(content) > MAX_FILE_BYTES:
            raise Unreadable(
                Phrase(
                    "{file} is larger than the limit of {most} MB.",
                    file=path.name,
                    most=MAX_FILE_BYTES >> 20,
                )
            )
        return File(real, content)

    def search(self) -> tuple[dict[str, Path], bool]:
        """The projects' folders by name, and whether a limit ended the search."""
        found: dict[Path, None] = {}
        pending = deque((root, 0, False) for root in self.roots)
        for _ in range(MOST_FOLDERS):
            if not pending or len(found) == MOST_PROJECTS:
                break
            folder, depth, is_in_project = pending.popleft()
            names, subfolders = _entries(folder)
            if not names.isdisjoint(COMPOSE_FILES):
                # What lies below belongs to it, as the files that it includes do.
                found[folder] = None
                continue
            if not is_in_project and any(map(_marks_a_project, names)):
                found[folder] = None
                is_in_project = depth > 0
            if depth < MAX_DEPTH:
                pending += [(below, depth + 1, is_in_project) for below in subfolders]
        return _by_name(list(found)), bool(pending)


def _marks_a_project(name: str) -> bool:
    return name in (*MAKEFILES, *DOCKERFILES) or bool(_OTHER_COMPOSE_FILE.fullmatch(name))


def _entries(folder: Path) -> tuple[set[str], list[Path]]:
    try:
        with os.scandir(folder) as listing:
            is_folder = {entry.name: entry.is_dir(follow_symlinks=False) for entry in listing}
    except OSError:
        return set(), []
    searched = (n for n in is_folder if is_folder[n] and n[0] != "." and n not in _NOT_SEARCHED)
    return {n for n in is_folder if not is_folder[n]}, [folder / n for n in sorted(searched)]


def _by_name(folders: list[Path]) -> dict[str, Path]:
    """A folder's own name, with as many parents before it as tell it from the others."""

    def name_of(folder: Path) -> str:
        rivals = [other for other in folders if other.name == folder.name and other != folder]
        length = 1
        while any(other.parts[-length:] == folder.parts[-length:] for other in rivals):
            length += 1
        return well_formed("/".join(folder.parts[-length:]))

    return dict(sorted((name_of(folder), folder) for folder in folders))
