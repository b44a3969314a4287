"""Arithmetic on spans."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from core.privacy.spans import Span


def text_of(text: str, span: Span) -> str:
    return text[span.start : span.end]


def is_within(span: Span, others: Sequence[Span]) -> bool:
    """Whether one of the others, which are sorted, holds all of it."""
    return any(
        other.start <= span.start
        and span.end <= other.end
        # A real MAC may look exactly like a hashed placeholder.
        and not (span.kind == "MAC" and span[:2] == other[:2])
        for other in overlapping(others, span)
    )


def overlapping(spans: Sequence[Span], wanted: Span) -> Sequence[Span]:
    first = last = bisect_right(spans, wanted.start, key=lambda span: span.end)
    while last < len(spans) and spans[last].start < wanted.end:
        last += 1
    return spans[first:last]


def merge(spans: Iterable[Span]) -> list[Span]:
    """Overlapping spans become one, of the kind of the longest (of equals, the first given)."""
    merged: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not merged or span.start >= merged[-1].end:
            merged.append(span)
        elif span.end > (last := merged[-1]).end:
            longer = span.end - span.start > last.end - last.start
            kind = span.kind if last.kind == "TEXT" or longer else last.kind
            merged[-1] = Span(last.start, span.end, last.kind if kind == "TEXT" else kind)
    return merged


def gaps(spans: Sequence[Span], length: int) -> Iterable[tuple[int, int]]:
    starts = [0, *(span.end for span in spans)]
    return zip(starts, [*(span.start for span in spans), length], strict=True)


def clipped(spans: Iterable[Span], start: int, end: int) -> list[Span]:
    """As offsets into the text from ``start`` to ``end``."""
    cut = (Span(max(s.start, start) - start, min(s.end, end) - start, s.kind) for s in spans)
    return [span for span in cut if span.start < span.end]
