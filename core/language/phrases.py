"""Fixed texts that a chat user reads."""

from collections.abc import Mapping
from typing import Self


class Phrase(str):
    """A text in English that keeps its gettext id and values, so that a Language can say it.

    The id is a literal whole sentence with named fields: ``Phrase("Sent to {name}.", name=x)``.
    A second literal is the plural, which ``n`` picks: ``Phrase("{n} day", "{n} days", n=3)``.
    """

    id: str
    plural: str
    values: Mapping[str, object]

    def __new__(cls, id_: str, plural: str = "", /, **values: object) -> Self:
        english = plural if plural and values["n"] != 1 else id_
        phrase = super().__new__(cls, english.format(**values) if values else english)
        phrase.id, phrase.plural, phrase.values = id_, plural, values
        return phrase
