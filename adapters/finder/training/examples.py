"""Drawing examples: the same text with a message that it answers and with one that it does not,
and the same message with and without the sentence that answers it. Only meaning tells them apart.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adapters.finder.training.sections import Line, Section
from adapters.library.matching.spelling import grams
from adapters.library.training.libraries import Labelled
from core.language.finder import REPLY, TOOL

SOMEWHERE = -1
"""The text answers, and it is not known with which sentence."""
_RIVALS = 4


class Example(NamedTuple):
    message: str
    sentences: list[str]
    """With the heading, which answers nothing."""
    answering: int | None
    """The place of the sentence that answers."""


def from_section(section: Section, others: Sequence[Section]) -> Iterator[Example]:
    lines = section.lines
    for line in lines:
        rest = [other for other in lines if other is not line]
        for message in line.fitting:
            yield _excerpt(message, section, lines, line, others, answers=True)
            if rest and random.random() < 0.45:
                yield _excerpt(message, section, rest, random.choice(rest), others)
            if random.random() < 0.2:
                other = random.choice(others)
                yield _excerpt(message, other, other.lines, random.choice(other.lines), others)
        for message in line.missing:
            if random.random() < 0.75:
                yield _excerpt(message, section, lines, line, others)


def _excerpt(
    message: str,
    section: Section,
    lines: list[Line],
    line: Line,
    others: Sequence[Section],
    *,
    answers: bool = False,
) -> Example:
    """One sentence or more. Real passages may lack a heading, and hold unrelated matter."""
    reach, place = random.choice([0, 1, len(lines), len(lines), len(lines)]), lines.index(line)
    shown = lines[max(0, place - random.randint(reach // 2, reach)) : place + reach + 1]
    if random.random() < 0.15:
        filling = random.choice(others).lines
        shown = random.choice([shown + filling, filling + shown])
    if random.random() < 0.08 and section.kind != "follow":
        # Of a follow-up, only the last part is to be answered.
        message = f"{random.choice(random.choice(section.lines).fitting)} {message}"
    texts = [section.heading] * (random.random() < 0.88) + [one.text for one in shown]
    return Example(message, texts, texts.index(line.text) if answers else None)


def from_tools(section: Section, others: Sequence[Section]) -> Iterator[Example]:
    """A tool is read alone. ``others`` are documents, whose questions call for no tool."""
    for line in section.lines:
        yield from (Example(message, [TOOL, line.text], 1) for message in line.fitting)
        rivals = [m for other in section.lines if other is not line for m in other.fitting]
        missing = [*line.missing, *random.sample(rivals, min(1, len(rivals)))]
        if random.random() < 0.15:
            missing.append(random.choice(random.choice(random.choice(others).lines).fitting))
        yield from (Example(message, [TOOL, line.text], None) for message in missing)


def from_replies(line: Line) -> Iterator[Example]:
    yield from (Example(line.text, [REPLY, reply], 1) for reply in line.fitting)
    yield from (Example(line.text, [REPLY, reply], None) for reply in line.missing)


def from_library(library: Labelled, strays: Sequence[str]) -> Iterator[Example]:
    """Each message with its entry, and with one that a search might take for it."""
    none, letters = len(library.entries), [grams(" ".join(entry)) for entry in library.entries]
    drawn = random.sample(strays, 30 if library.kind == "papers" else 3)
    for message, row in [*library.messages, *((text, none) for text in drawn)]:
        own = grams(message)
        rivals = sorted(set(range(none)) - {row}, key=lambda other: -len(own & letters[other]))
        chosen = [random.choice(rivals[:_RIVALS] if random.random() < 0.6 else rivals)]
        chosen += [row if row < none else random.choice(rivals[:_RIVALS])]
        for one in chosen:
            yield Example(message, [*library.entries[one]], SOMEWHERE if one == row else None)
