"""Invented sections of documents, with what each sentence answers and what it only seems to.

In facts/, "# HEADING" opens a section, and each line is "SENTENCE || ANSWERED || NEAR MISSES",
with " | " between the questions. All of it is model-written and model-labelled.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Fact(NamedTuple):
    sentence: str
    answered: list[str]
    missed: list[str]
    """No sentence of its section answers these."""


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    facts: list[Fact]

    @property
    def is_set_aside(self) -> bool:
        return zlib.crc32(self.heading.encode()) % 25 == 0


def sections() -> Iterator[Section]:
    for file in sorted(Path(__file__).with_suffix("").glob("*.txt")):
        for section in f"\n{file.read_text('utf-8')}".split("\n# ")[1:]:
            heading, *lines = section.strip().splitlines()
            parts = (line.split(" || ") for line in lines)
            yield Section(heading, [Fact(s, a.split(" | "), m.split(" | ")) for s, a, m in parts])
