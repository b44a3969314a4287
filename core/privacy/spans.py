"""What a detector finds, and the port that it stands behind."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, NewType, Protocol

Masked = NewType("Masked", str)
"""Text that may go to a model. Only the masker, fixed prompts and a model's own output make it."""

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
