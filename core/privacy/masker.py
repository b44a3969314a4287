"""The masker: it replaces the personal values in a text or in data with placeholders."""

import re
from collections.abc import Collection, Iterable, Sequence

from core.jsontypes import Json, compact
from core.meter import Meter
from core.privacy.cues import is_called_a_person
from core.privacy.edits import edited
from core.privacy.intervals import clipped, gaps, is_within, merge, overlapping, text_of
from core.privacy.known import KnownValues, find_known
from core.privacy.restore import fill, note_supplied_links
from core.privacy.sheet import CUT_MARK, Cell, Sheet
from core.privacy.spans import Detector, Masked, Span
from core.privacy.vault import LISTED, PUBLIC, KeptValue, Vault
from core.privacy.words import fold, folded_words

_FIELD_NAME = re.compile(r"[A-Za-z_]+")
_WORD_OF_FIELD_NAME = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_UNMISTAKABLE_CHARS = 7


class Masker:
    def __init__(
        self,
        detector: Detector,
        vault: Vault,
        meter: Meter | None = None,
        kept: Iterable[KeptValue] = (),
        cleared_at: int = 0,
    ) -> None:
        self.vault, self._meter = vault, meter or Meter()
        self.found_personal_data = False
        self._detector = detector
        self._learned, self._newly_guessed = KnownValues(), KnownValues()
        self._known = [*vault.known(), self._learned]
        self._guessed = [*vault.known(guessed=True), self._newly_guessed]
        self._public_kind = f"{PUBLIC} after {cleared_at}" if cleared_at else PUBLIC
        for one in kept:
            self.learn(one.kind, one.value)
            self._learned.add_between(one.kind, one.value, one.before, one.after)

    def learn(self, kind: str, value: str) -> None:
        """Mask this value wherever it appears from now on."""
        self._learned.add(kind, value)

    def learn_speaker(self, name: str) -> None:
        """Unless it is a role, such as "example_user". As an id, whose parts are no names."""
        if not (name.isascii() and self._is_of_everyday_words(name)):
            self.learn("ID", name)

    def make_public(self, name: str) -> None:
        """Let the model read this name until the next /clear. Its parts alone stay masked."""
        self.vault.note(self._public_kind, name)

    def _is_public(self, kind: str, value: str) -> bool:
        return kind == "PER" and any(
            fold(value).split() == fold(name).split()
            for name in self.vault.notes(self._public_kind)
        )

    def _without_public(self, text: str, spans: list[Span]) -> list[Span]:
        if not (names := self.vault.notes(self._public_kind)):
            return spans
        # The words of a public name may each have been found by itself.
        written = "|".join(" +".join(map(re.escape, name.split())) for name in names)
        public = [Span(*match.span(), "PER") for match in re.finditer(written, text, re.IGNORECASE)]
        return [
            span
            for span in spans
            if not self._is_public(span.kind, text_of(text, span))
            and not (span.kind == "PER" and is_within(span, public))
        ]

    def _find(self, text: str, among: list[KnownValues]) -> list[Span]:
        return list(find_known(text, among, self._detector.is_ordinary))

    def spans(self, text: str, *, public: Sequence[Span] = (), by_user: bool = False) -> list[Span]:
        """Everything in the text that must be replaced, sorted and without overlaps.

        In its ``public`` parts a name is masked only if it is known to be a person's. In a user's
        own message a name is a guess, unless the words around it call it a person's.
        """
        return self._completed(text, self._detect(text, public, by_user))

    def spans_in_all(self, texts: Sequence[str]) -> list[list[Span]]:
        """For texts that are sent together: a value found in one is masked in the others.

        A long value of the vault is found even inside a word, where restoring may have put it.
        """
        found = [self._detect(text) for text in texts]
        whole = "\0".join(texts)
        long = (e for e in self.vault.entries if len(e.value) >= _UNMISTAKABLE_CHARS)
        present = [entry for entry in long if entry.kind != "TEXT" and entry.value in whole]
        for text, spans in zip(texts, found, strict=True):
            for entry in (entry for entry in present if entry.value in text):
                matches = re.finditer(re.escape(entry.value), text)
                spans += [Span(*match.span(), entry.kind) for match in matches]
        return [self._completed(text, spans) for text, spans in zip(texts, found, strict=True)]

    def _detect(self, text: str, public: Sequence[Span] = (), by_user: bool = False) -> list[Span]:
        """Also learns the values."""
        lookalikes = self._lookalikes(text, 0, len(text))
        with self._meter.timing("masking"):
            found = self._detector.find(text)
        detected = [span for span in found if not is_within(span, lookalikes)]
        for span in [*detected, *(self._find(text, self._guessed) if public else ())]:
            if span.kind == "PER" and is_within(span, public):
                self._note_listed(text_of(text, span))
        for span in detected:
            if span.kind == "PER" and by_user and not is_called_a_person(text, span):
                self._newly_guessed.add("PER", text_of(text, span))
            elif span.kind != "PER" or not is_within(span, public):
                self.learn(span.kind, text_of(text, span))
        return [*detected, *lookalikes]

    def _completed(self, text: str, detected: Iterable[Span]) -> list[Span]:
        hidden = self._to_hide(text, detected)
        self._meter.masked.update(span.kind for span in hidden)
        return self._with_lookalikes(text, hidden)

    def _to_hide(self, text: str, detected: Iterable[Span] = ()) -> list[Span]:
        """What was detected or is known, without the names that are public."""
        unsure = [*detected, *self._find(text, self._guessed)]
        unlisted = [s for s in unsure if s.kind != "PER" or not self._is_listed(text_of(text, s))]
        return self._without_public(text, merge([*unlisted, *self._find(text, self._known)]))

    def _note_listed(self, name: str) -> None:
        """With each of its words: people ask for a Monstera Deliciosa as a monstera."""
        words = folded_words(name)
        for listed in [" ".join(words), *words]:
            self.vault.note(LISTED, listed)

    def _is_listed(self, name: str) -> bool:
        return self.vault.has_note(LISTED, " ".join(folded_words(name)))

    def _lookalikes(self, text: str, start: int, end: int) -> list[Span]:
        matches = self.vault.pattern.finditer(text[start:end])
        return [Span(start + match.start(), start + match.end(), "TEXT") for match in matches]

    def _with_lookalikes(self, text: str, spans: list[Span]) -> list[Span]:
        """Text that reads as a placeholder only once its neighbour is replaced is masked too."""
        while True:
            more = [s for gap in gaps(spans, len(text)) for s in self._lookalikes(text, *gap)]
            if not more:
                return spans
            spans = sorted([*spans, *more])

    def replace(self, text: str, spans: Iterable[Span]) -> Masked:
        edits = []
        for start, end, kind in spans:
            value = text[start:end]
            is_guess = kind == "PER" and not self._find(value, self._known)
            edits.append((start, end, self.vault.placeholder_for(kind, value, is_guess=is_guess)))
            self.found_personal_data |= kind != "TEXT"
        return Masked(edited(text, edits))

    def mask(self, text: str) -> Masked:
        """Masks what a user wrote."""
        masked = self.replace(text, self.spans(text, by_user=True))
        note_supplied_links(masked, self.vault, by_user=True)
        return masked

    def mask_excerpt(self, before: str, text: str, after: str, *, public: bool = False) -> Masked:
        """Masks a piece of a longer text. The piece grows to include a value that it cuts."""
        whole, start, end = before + text + after, len(before), len(before) + len(text)
        found = self.spans(whole, public=[Span(0, len(whole), "")] if public else [])
        spans = overlapping(found, Span(start, end, ""))
        if spans:
            start, end = min(start, spans[0].start), max(end, spans[-1].end)
        piece = whole[start:end]
        masked = self.replace(piece, self._with_lookalikes(piece, clipped(spans, start, end)))
        note_supplied_links(masked, self.vault, by_user=False)
        return masked

    def mask_data(
        self,
        data: Json,
        *,
        limit: int | None = None,
        private_fields: Collection[str] = (),
        public_fields: Collection[str] = (),
        keep_types: bool = False,
    ) -> tuple[Json, bool]:
        """Mask keys and values. Past about ``limit`` tokens the rest is cut unread.

        Returns the masked data and whether it was cut. With ``keep_types`` a masked number
        has a placeholder of its own, which is restored as a number.
        """
        sheet = Sheet(data, limit, private_fields, public_fields)
        for cell in sheet.cells:
            if cell.private and not self._is_label(cell):
                self.learn("ID", cell.private)
        spans = self.spans(sheet.text, public=sheet.public)

        def render(cell: Cell) -> Json:
            inside = overlapping(spans, Span(cell.start, cell.end, ""))
            if cell.private is not None or cell.number is not None:
                return self._mask_whole(sheet.text, cell, inside, keep_types)
            return self._mask_cell(sheet.text, cell, inside)

        return sheet.rebuild(render), sheet.was_cut

    def mask_around_placeholders(self, data: Json) -> Json:
        """Masks the real values in data, and leaves the placeholders that it already holds."""
        sheet = Sheet(data, None)
        pattern = self.vault.pattern
        # Blanked, so that nothing is detected within them.
        blanked = pattern.sub(lambda match: '"' * len(match[0]), sheet.text)
        spans = [s for s in self.spans(blanked) if text_of(blanked, s) == text_of(sheet.text, s)]

        def render(cell: Cell) -> Json:
            inside = overlapping(spans, Span(cell.start, cell.end, ""))
            if cell.number is not None:
                return self._mask_whole(sheet.text, cell, inside, keep_types=True)
            return self.replace(
                sheet.text[cell.start : cell.end], clipped(inside, cell.start, cell.end)
            )

        return sheet.rebuild(render)

    def _is_label(self, cell: Cell) -> bool:
        """Whether it is a key of everyday words, such as "first_name", and so no value."""
        if not (cell.is_key and cell.private and _FIELD_NAME.fullmatch(cell.private)):
            return False
        return self._is_of_everyday_words(cell.private)

    def _is_of_everyday_words(self, identifier: str) -> bool:
        words = _WORD_OF_FIELD_NAME.findall(identifier)
        return all(self._detector.is_ordinary(word.lower()) for word in words)

    def _mask_whole(self, sheet: str, cell: Cell, spans: Sequence[Span], keep_types: bool) -> Json:
        """A number or a part of a private field is one placeholder, or none."""
        if cell.private is not None:
            kind, value = "ID", cell.private
        elif spans:
            kind, value = spans[0].kind, sheet[cell.start : cell.end]
        else:
            return cell.number
        self.found_personal_data = True
        is_number = keep_types and cell.number is not None
        return self.vault.placeholder_for(
            kind, value, is_number=is_number, is_label=self._is_label(cell)
        )

    def _mask_cell(self, sheet: str, cell: Cell, spans: Sequence[Span]) -> str:
        end = cell.end
        if cell.keep is not None:
            # Never inside a span: half a value would no longer be recognised.
            end = min([cell.keep, *(s.start for s in spans if s.end > cell.keep)])
        text = sheet[cell.start : end]
        kept = self._with_lookalikes(text, clipped(spans, cell.start, end))
        masked = self.replace(text, kept)
        if kept:
            note_supplied_links(masked, self.vault, by_user=False)
        return masked + ("" if cell.keep is None else CUT_MARK)

    def show_public(self, masked: Masked) -> Masked:
        """Puts back the names that have turned out to be public since the text was masked."""
        public = [
            (start, end, entry)
            for start, end, entry in self.vault.known_in(masked)
            if self._is_public(entry.kind, entry.value)
            or (entry.is_guess and self._is_listed(entry.value) and not self._to_hide(entry.value))
        ]
        return Masked(fill(masked, public, self.vault))

    def refresh(self, masked: Masked) -> Masked:
        """Bring older text up to date: hide values learned since, and show names made public."""
        masked = self.show_public(masked)
        pieces: list[str] = []
        position = 0
        for start, end, _ in self.vault.known_in(masked):
            pieces += [self._hide_known(masked[position:start]), masked[start:end]]
            position = end
        return Masked("".join([*pieces, self._hide_known(masked[position:])]))

    def _hide_known(self, text: str) -> str:
        return self.replace(text, self._to_hide(text))

    def refresh_data(self, data: Json) -> Json:
        if isinstance(data, dict):
            return {self.refresh_data(key): self.refresh_data(item) for key, item in data.items()}
        if isinstance(data, list):
            return [self.refresh_data(item) for item in data]
        if data is None or isinstance(data, bool):
            return data
        text = Masked(data if isinstance(data, str) else compact(data))
        return data if (refreshed := self.refresh(text)) == text else refreshed
