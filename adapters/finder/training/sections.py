"""Invented texts, with what each line answers and what it only seems to.

In facts/, "# HEADING" opens a section, and each line is "TEXT || ANSWERED || NEAR MISSES", with
" | " between the messages. In replies/, each line is "MESSAGE || ANSWERS || OTHER REPLIES". All of
it is model-written and model-labelled.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent


class Line(NamedTuple):
    text: str
    fitting: list[str]
    missing: list[str]
    """Nothing in its section fits these."""


@dataclass(frozen=True, slots=True)
class Section:
    kind: str
    """The first word of its file's name."""
    heading: str
    lines: list[Line]


def is_set_aside(line: Line) -> bool:
    """A section goes with its first line."""
    return zlib.crc32(line.text.encode()) % 25 == 0


def sections() -> Iterator[Section]:
    for file in sorted(_FOLDER.glob("facts/*.txt")):
        for section in f"\n{file.read_text('utf-8')}".split("\n# ")[1:]:
            heading, *lines = section.strip().splitlines()
            yield Section(file.stem.partition("-")[0], heading, list(map(_parsed, lines)))


def replies() -> Iterator[Line]:
    for file in sorted(_FOLDER.glob("replies/*.txt")):
        yield from map(_parsed, file.read_text("utf-8").splitlines())


def _parsed(line: str) -> Line:
    text, fitting, missing = line.split(" || ")
    return Line(text, fitting.split(" | "), missing.split(" | "))
