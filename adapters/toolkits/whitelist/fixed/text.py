"""Decodes the start of a file, or of a command's output."""

import codecs
import re
from dataclasses import dataclass

from core.encodings import wide_encoding

_FIRST_WORD = re.compile(r"\S*")


@dataclass(frozen=True, slots=True)
class Excerpt:
    text: str
    is_cut: bool


def excerpt(content: bytes, limit: int) -> Excerpt:
    """The first ``limit`` bytes as text: by a byte order mark, else UTF-8, else Windows-1252."""
    is_cut = len(content) > limit
    content = content[:limit]
    encoding = wide_encoding(content) or "utf-8-sig"
    text = codecs.getincrementaldecoder(encoding)("replace").decode(content, final=not is_cut)
    # A few broken bytes in a log do not make it another encoding.
    broken = text.count("\ufffd")
    if encoding == "utf-8-sig" and broken * 2 > len(text) - len(text.encode("ascii", "ignore")):
        text = content.decode("cp1252", "replace")
    return Excerpt(_without_torn_end(text) if is_cut else text, is_cut)


def _without_torn_end(text: str) -> str:
    """Half of a card number or of a key would be recognised by nothing."""
    whole_lines, line_break, _ = text.rpartition("\n")
    return whole_lines if line_break else _FIRST_WORD.sub("", text[::-1], count=1)[::-1]
