"""One training sentence of the classifier, with its labels."""

from dataclasses import dataclass

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")
ALSO = dict(zip(LANGUAGES, ("and", "und", "y", "et", "e", "en", "e", "а"), strict=True))


@dataclass(frozen=True)
class Example:
    """An empty label is unknown, and teaches nothing."""

    text: str
    language: str
    tool: str = ""
    kind: str = ""
    form: str = "whole"
    purpose: str = ""
    intent: str = ""
    """MASSIVE's, for one of its whole sentences."""
    previous: str = ""
    """The message before it. The two are then read together, for the ``link`` between them."""
    link: str = ""
