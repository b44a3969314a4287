"""What the rest of Sordino may ask of a human language."""

from typing import Protocol

from core.language.phrases import Phrase


class Language(Protocol):
    """Cheap to use, so the gateway has one too."""

    code: str

    def say(self, phrase: Phrase) -> str:
        """A value that is itself a Phrase is said too."""
