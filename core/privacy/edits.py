"""Replacements in a text, which leave every other character as it was."""

from collections.abc import Iterable
from typing import TypeAlias

Edit: TypeAlias = tuple[int, int, str]
"""The start and end of what goes, and what takes its place."""


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The edits are sorted, and do not overlap."""
    pieces, position = [], 0
    for start, end, replacement in edits:
        pieces += [text[position:start], replacement]
        position = end
    return "".join([*pieces, text[position:]])
