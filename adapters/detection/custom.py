"""The operator's own patterns, deny list and allow list."""

import re
from collections.abc import Iterable, Iterator

import regex

from adapters.detection.alphabet import UNSPACED
from adapters.detection.options import DetectionOptions
from adapters.detection.overlaps import coverage
from adapters.detection.reading import Reading
from core.errors import DetectionFailed
from core.language.phrases import Phrase
from core.privacy.spans import KINDS, Span

_TOKEN = re.compile(rf"[^\W_{UNSPACED}]+|\S")
_UNCOVERED = re.compile(b"\0+")
_TRIMMED = re.compile(r"\w(?:.*\w)?", re.DOTALL)
_PATTERN_SECONDS = 2.0
_PATTERN_SECONDS_PER_CHARACTER = 0.00002


class Phrases:
    """Finds whole words in any letter case, at a cost that does not grow with the list."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self._kinds = {
            tuple(_TOKEN.findall(Reading(phrase).text.casefold())): kind for phrase, kind in entries
        }
        self._lengths: dict[str, set[int]] = {}
        for phrase in filter(None, self._kinds):
            self._lengths.setdefault(phrase[0], set()).add(len(phrase))

    def find(self, text: str) -> Iterator[Span]:
        if not self._kinds:
            return
        tokens = list(_TOKEN.finditer(text))
        folded = [token[0].casefold() for token in tokens]
        for index, first in enumerate(folded):
            for length in self._lengths.get(first, ()):
                phrase = tuple(folded[index : index + length])
                if (kind := self._kinds.get(phrase)) is not None:
                    yield Span(tokens[index].start(), tokens[index + len(phrase) - 1].end(), kind)


class CustomRules:
    def __init__(self, options: DetectionOptions) -> None:
        self._patterns = [(entry.type, regex.compile(entry.regex)) for entry in options.patterns]
        self._allowed = Phrases((value, "") for value in options.allow)
        self.denied = Phrases((entry.value, entry.type) for entry in options.deny)
        types = [entry.type for entry in options.patterns] + [entry.type for entry in options.deny]
        self.kinds = frozenset(types).difference(KINDS)

    def matches(self, text: str) -> Iterator[Span]:
        seconds = _PATTERN_SECONDS + _PATTERN_SECONDS_PER_CHARACTER * len(text)
        for kind, pattern in self._patterns:
            group = "value" if "value" in pattern.groupindex else 0
            try:
                for match in pattern.finditer(text, timeout=seconds, concurrent=True):
                    if match[group]:
                        yield Span(*match.span(group), kind)
            except TimeoutError:
                raise DetectionFailed(
                    Phrase(
                        "The privacy pattern {kind} took too long, so nothing was sent. "
                        "Its regex needs fewer nested repeats.",
                        kind=kind,
                    )
                ) from None

    def without_allowed(self, claims: list[Span], text: str) -> list[Span]:
        """Names and addresses lose their allowed words. Other values must be allowed whole."""
        found = list(self._allowed.find(text))
        if not found:
            return claims
        allowed = coverage(found, len(text))
        kept = []
        for claim in claims:
            gaps = [gap.span() for gap in _UNCOVERED.finditer(allowed, claim.start, claim.end)]
            if claim.kind in ("PER", "ADDR"):
                parts = (_TRIMMED.search(text, *gap) for gap in gaps)
                kept += [Span(*part.span(), claim.kind) for part in parts if part]
            elif gaps:
                kept.append(claim)
        return kept
