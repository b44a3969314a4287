"""The name before an address, which the patterns and the model may take for its first line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from adapters.detection import streets
from adapters.detection.alphabet import LETTER, verbose
from adapters.detection.overlaps import coverage
from core.privacy.spans import Span
from core.privacy.words import TITLES

_HEADING = verbose(r"(?P<name> [^\d,\n]{1,80}? ) (?: [ ]?[,\n][\s>]{0,8} | [ ](?=\d+\w?[ ]) )")
# Where the number follows the street, "Victor Hugo, 27, Madrid" names no person.
_NUMBER_AND_STREET = verbose(rf"{streets.HOUSE} [ ]{LETTER}+[ ]{LETTER}")
_STREETS = (
    streets.DWELLING,
    streets.STREET,
    streets.COMPOUND_STREET,
    streets.LOWER_CASE_STREET,
    _NUMBER_AND_STREET,
)
_WORD = re.compile(rf"{LETTER}+")


@dataclass(frozen=True, slots=True)
class _Heading:
    start: int
    end: int
    street: int
    """Where the rest of the address begins."""


class Addressees:
    """The words that stand before a whole street line within a text's addresses."""

    def __init__(self, text: str, spans: Sequence[Span]) -> None:
        self._text, self._spans = text, spans
        self._headings = {span: heading for span in spans if (heading := _heading(text, span))}

    def taken(self) -> list[Span]:
        """The spans without those words, so that names are looked for in them."""
        return [
            span._replace(start=self._headings[span].street) if span in self._headings else span
            for span in self._spans
        ]

    def parted(self, claims: Iterable[Span], names: Sequence[Span]) -> Iterator[Span]:
        """The claims and the names, with the words that proved a name taken off their address."""
        is_name, street_after = coverage(names, len(self._text)), dict[int, int]()
        for heading in self._headings.values():
            words = _WORD.finditer(self._text, heading.start, heading.end)
            named = [is_name[word.start()] for word in words if word[0].lower() not in TITLES]
            if named and all(named):
                yield Span(heading.start, heading.end, "PER")
                street_after |= dict.fromkeys(range(heading.start, heading.street), heading.street)
        for claim in claims:
            start = street_after.get(claim.start) if claim.kind == "ADDR" else None
            if start is None:
                yield claim
            elif start < claim.end:
                yield claim._replace(start=start)
        yield from names


def _heading(text: str, span: Span) -> _Heading | None:
    found = _HEADING.match(text, span.start, span.end) if span.kind == "ADDR" else None
    if found and any(street.match(text, found.end(), span.end) for street in _STREETS):
        return _Heading(span.start, found.end("name"), found.end())
    return None
