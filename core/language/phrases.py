"""Fixed texts that a chat user reads."""

from collections.abc import Mapping
from typing import Self


class Phrase(str):
    """A text in English that keeps its gettext id and values, so that a Language can say it.

    The id is a literal whole sentence with named fields: ``Phrase("Sent to {name}.", name=x)``.
    """

    id: str
    values: Mapping[str, object]

    def __new__(cls, id_: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, id_.format(**values) if values else id_)
        phrase.id, phrase.values = id_, values
        return phrase
