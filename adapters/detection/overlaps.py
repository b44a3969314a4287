"""Turns what several recognisers claim into spans that do not overlap."""

from collections.abc import Iterable

from core.privacy.spans import Span

_MOST_TELLING_FIRST = "SECRET EMAIL IBAN SSN ID DOB CARD MAC IP PHONE ADDR PER"
_RANK = {kind: rank for rank, kind in enumerate(_MOST_TELLING_FIRST.split(), start=1)}


def united(claims: Iterable[Span]) -> list[Span]:
    """One span for each group that overlaps, of the kind of its longest claim."""
    spans: list[Span] = []
    best = (0, 0)
    for claim in sorted(claims):
        if claim.start >= claim.end:
            continue
        # The operator's own kinds have no rank, and so win a tie.
        weight = (claim.end - claim.start, -_RANK.get(claim.kind, 0))
        if spans and claim.start < spans[-1].end:
            start, end, kind = spans[-1]
            spans[-1] = Span(start, max(end, claim.end), claim.kind if weight > best else kind)
            best = max(best, weight)
        else:
            spans.append(claim)
            best = weight
    return spans


def coverage(spans: Iterable[Span], length: int) -> bytearray:
    """For each character, 1 if a span covers it."""
    covered = bytearray(length)
    for start, end, _ in spans:
        covered[start:end] = b"\1" * (end - start)
    return covered
