"""The type of masked text, the spans of personal data in a text, and the detector's port."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, NewType, Protocol

from core.jsontypes import Json, compact

Masked = NewType("Masked", str)
"""Text that may go to a model. It comes from the masker, or from the functions below."""


def fixed(text: str) -> Masked:
    """Sordino's or the operator's own words. Whatever is filled into them is masked already."""
    return Masked(text)


def from_model(text: str) -> Masked:
    """What a model wrote. It read only masked text, so it knows no real value."""
    return Masked(text)


def joined(separator: str, pieces: Iterable[Masked]) -> Masked:
    """The masked pieces as one text, without the empty ones."""
    return Masked(separator.join(filter(None, pieces)))


def masked_json(data: Json) -> Masked:
    """Data that the masker returned or a model wrote, as compact JSON."""
    return Masked(compact(data))


KINDS = (
    "PER",
    "EMAIL",
    "PHONE",
    "CARD",
    "SSN",
    "IBAN",
    "IP",
    "MAC",
    "ADDR",
    "DOB",
    "ID",
    "SECRET",
    "TEXT",
)


class Span(NamedTuple):
    """Code-point offsets; ``end`` is exclusive."""

    start: int
    end: int
    kind: str


class Detector(Protocol):
    @property
    def custom_kinds(self) -> frozenset[str]:
        """The operator's own types, beyond ``KINDS``: capitals, digits and underscores."""

    def find(self, text: str) -> Sequence[Span]:
        """Sorted, non-empty, non-overlapping spans. Raises DetectionFailed, never guesses."""

    def is_ordinary(self, word: str) -> bool:
        """Whether this word, in lower case, is everyday language ("will", "mark", "van")."""

    def local_to(self, locales: Iterable[str]) -> "Detector":
        """One that also knows the phone numbers of these time zones' and languages' countries."""
