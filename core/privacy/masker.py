"""The only place where real text becomes ``Masked``."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence

from core.jsontypes import Json, compact
from core.privacy.known import KnownValues
from core.privacy.restore import note_supplied_links
from core.privacy.sheet import CUT_MARK, Cell, Sheet
from core.privacy.spans import Detector, Masked, Span
from core.privacy.vault import PUBLIC, Vault
from core.privacy.words import folded_words


class Masker:
    def __init__(self, detector: Detector, vault: Vault) -> None:
        self.vault = vault
        self.found_personal_data = False
        self._detector = detector
        self._known = KnownValues(detector.is_ordinary)
        self._public = [set(folded_words(name)) for name in vault.notes(PUBLIC)]
        self._private_name_parts: set[str] = set()
        for entry in vault.entries:
            self.learn(entry.kind, entry.value)

    def learn(self, kind: str, value: str) -> None:
        """Mask this value wherever it appears from now on."""
        if kind == "TEXT" or (kind == "PER" and self._within_public_name(value)):
            return
        self._known.add(kind, value)
        if kind == "PER" and self._public:
            self._private_name_parts.update(folded_words(value))

    def _within_public_name(self, name: str) -> bool:
        return any(public.issuperset(folded_words(name)) for public in self._public)

    def _is_public(self, kind: str, value: str) -> bool:
        if kind != "PER" or not self._within_public_name(value):
            return False
        # A surname alone stays hidden while a private person shares it.
        words = set(folded_words(value))
        return words in self._public or not words <= self._private_name_parts

    def spans(self, text: str, private: Iterable[Span] = ()) -> list[Span]:
        """Everything in the text that must be replaced, sorted and without overlaps."""
        lookalikes = self._lookalikes(text, 0, len(text))
        detected = [
            span
            for span in self._detector.find(text)
            if not any(_is_part_of(span, other) for other in _overlapping(lookalikes, span))
        ]
        found = [*private, *detected]
        for start, end, kind in found:
            self.learn(kind, text[start:end])
        merged = _merge([*found, *self._known.find(text), *lookalikes])
        hidden = [span for span in merged if not self._is_public(span.kind, _at(text, span))]
        return self._with_lookalikes(text, hidden)

    def _lookalikes(self, text: str, start: int, end: int) -> list[Span]:
        matches = self.vault.pattern.finditer(text[start:end])
        return [Span(start + match.start(), start + match.end(), "TEXT") for match in matches]

    def _with_lookalikes(self, text: str, spans: list[Span]) -> list[Span]:
        """Text that reads as a placeholder only once its neighbour is replaced is masked too."""
        while True:
            more = [s for gap in _gaps(spans, len(text)) for s in self._lookalikes(text, *gap)]
            if not more:
                return spans
            spans = sorted([*spans, *more])

    def replace(self, text: str, spans: Iterable[Span]) -> Masked:
        pieces, position = [], 0
        for start, end, kind in spans:
            pieces += [text[position:start], self.vault.placeholder_for(kind, text[start:end])]
            position = end
            self.found_personal_data |= kind != "TEXT"
        return Masked("".join([*pieces, text[position:]]))

    def mask(self, text: str) -> Masked:
        return self._mask_supplied(text, self.spans(text))

    def _mask_supplied(self, text: str, spans: Sequence[Span]) -> Masked:
        masked = self.replace(text, spans)
        if spans:
            note_supplied_links(masked, self.vault)
        return masked

    def mask_data(
        self,
        data: Json,
        *,
        limit: int | None = None,
        private_fields: Collection[str] = (),
        keep_types: bool = False,
    ) -> tuple[Json, bool]:
        """Mask keys and values. Past about ``limit`` tokens the rest is cut unread.

        Returns the masked data and whether it was cut. With ``keep_types`` a masked number
        has a placeholder of its own, which is restored as a number.
        """
        sheet = Sheet(data, limit, private_fields)
        private = [Span(c.start, c.end, "ID") for c in sheet.cells if c.private and c.end > c.start]
        spans = self.spans(sheet.text, private)

        def render(cell: Cell) -> Json:
            inside = _overlapping(spans, Span(cell.start, cell.end, ""))
            if cell.number is None:
                return self._mask_cell(sheet.text, cell, inside)
            if not inside:
                return cell.number
            self.found_personal_data = True
            digits = sheet.text[cell.start : cell.end]
            return self.vault.placeholder_for(inside[0].kind, digits, is_number=keep_types)

        return sheet.rebuild(render), sheet.was_cut

    def _mask_cell(self, sheet: str, cell: Cell, spans: Sequence[Span]) -> str:
        end = cell.end
        if cell.keep is not None:
            # Never inside a span: half a value would no longer be recognised.
            end = min([cell.keep, *(s.start for s in spans if s.end > cell.keep)])
        text = sheet[cell.start : end]
        clipped = (
            Span(max(s.start, cell.start) - cell.start, min(s.end, end) - cell.start, s.kind)
            for s in spans
        )
        kept = self._with_lookalikes(text, [span for span in clipped if span.start < span.end])
        return self._mask_supplied(text, kept) + ("" if cell.keep is None else CUT_MARK)

    def refresh(self, masked: Masked) -> Masked:
        """Bring older text up to date: hide values learned since, and show names made public."""
        pieces: list[str] = []
        position = 0
        for start, end, entry in self.vault.known_in(masked):
            lifted = self._is_public(entry.kind, entry.value)
            pieces += [self._hide_known(masked[position:start])]
            pieces += [entry.value if lifted else masked[start:end]]
            position = end
        return Masked("".join([*pieces, self._hide_known(masked[position:])]))

    def _hide_known(self, text: str) -> str:
        spans = _merge(self._known.find(text))
        return self.replace(text, (s for s in spans if not self._is_public(s.kind, _at(text, s))))

    def refresh_data(self, data: Json) -> Json:
        if isinstance(data, dict):
            return {self.refresh_data(key): self.refresh_data(item) for key, item in data.items()}
        if isinstance(data, list):
            return [self.refresh_data(item) for item in data]
        if data is None or isinstance(data, bool):
            return data
        text = Masked(data if isinstance(data, str) else compact(data))
        return data if (refreshed := self.refresh(text)) == text else refreshed


def _at(text: str, span: Span) -> str:
    return text[span.start : span.end]


def _is_part_of(span: Span, other: Span) -> bool:
    inside = other.start <= span.start and span.end <= other.end
    return inside and not (span.kind == "MAC" and span[:2] == other[:2])


def _overlapping(spans: Sequence[Span], wanted: Span) -> Sequence[Span]:
    first = last = bisect_right(spans, wanted.start, key=lambda span: span.end)
    while last < len(spans) and spans[last].start < wanted.end:
        last += 1
    return spans[first:last]


def _merge(spans: Iterable[Span]) -> list[Span]:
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


def _gaps(spans: Sequence[Span], length: int) -> Iterable[tuple[int, int]]:
    starts = [0, *(span.end for span in spans)]
    return zip(starts, [*(span.start for span in spans), length], strict=True)
