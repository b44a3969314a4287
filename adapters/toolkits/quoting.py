"""Putting somebody else's text into a reply or a result."""

import re

_MARKUP = re.compile(r"[*`~\[\]<\\]|(?<!\w)_|&#?\w+;|^[#>+=-]|^\d+[.)](?: |$)")
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def shortened(text: str, length: int) -> str:
    """On one line, cut between words."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0] + "…"


def as_code(text: str) -> str:
    """So that it cannot become a link or other markup: not every channel honours a backslash."""
    return "`" + text.replace("`", "'") + "`"


def as_text(text: str) -> str:
    """As code if it could be read as Markdown."""
    text = _UNSEEN.sub("", text).strip()
    return as_code(text) if _MARKUP.search(text) else text
