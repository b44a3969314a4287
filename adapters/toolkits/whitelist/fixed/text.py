"""Decodes the start of a file, or of a command's output."""

import codecs
import re
from dataclasses import dataclass

from adapters.charsets import WESTERN, encoding_of

_FIRST_WORD = re.compile(r"\S*")


@dataclass(frozen=True, slots=True)
class Excerpt:
    text: str
    is_cut: bool


def excerpt(content: bytes, limit: int) -> Excerpt:
    """The first ``limit`` bytes as text, even if they do not look like any."""
    is_cut = len(content) > limit
    content = content[:limit]
    encoding = encoding_of(content, WESTERN) or "utf-8"
    text = codecs.getincrementaldecoder(encoding)("replace").decode(content, final=not is_cut)
    return Excerpt(_without_torn_end(text) if is_cut else text, is_cut)


def _without_torn_end(text: str) -> str:
    """Half of a card number or of a key would be recognised by nothing."""
    whole_lines, line_break, _ = text.rpartition("\n")
    return whole_lines if line_break else _FIRST_WORD.sub("", text[::-1], count=1)[::-1]
