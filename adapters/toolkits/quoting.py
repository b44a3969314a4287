"""Putting somebody else's text into a reply or a result."""


def shortened(text: str, length: int) -> str:
    """On one line, cut between words."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0] + "…"


def as_code(text: str) -> str:
    """So that it cannot become a link or other markup: not every channel honours a backslash."""
    return "`" + text.replace("`", "'") + "`"
