"""Cutting a document into passages that are short enough for a small model to read."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from adapters.library.faq import with_entries
from adapters.library.readers.reading import PASSAGE_CHARACTERS, Section
from adapters.store.documents.records import MARGIN, Piece

_SHORTEST = 150
# The best first: a paragraph's end, a sentence's, a line's, a word's.
_BREAKS = tuple(map(re.compile, (r"\n\n", r"[.!?][\"'”’)]?\s(?![a-z])|[。！？]", r"\n", r" ")))
_SHORTEST_SENTENCE = 25
_EMBEDDED_WHOLE = 300
_NO_HEADING = re.compile(r"(?:page|slide|part|rows?) \d+(?: to \d+)?|comments|margins")
_ADDRESS = re.compile(r"(?<=\])\([^()\s]+\)|https?://\S+")
# How a row of two columns was stored, if the first asks a question.
_ASKING_ROW = re.compile(r"^[^:\n]{1,20}: ([^;\n]{1,300}[?？]); [^:\n]{1,20}: ", re.MULTILINE)
# A line that is only wrapped ends in a word, and the next goes on in lower case.
_SENTENCE_END = re.compile(
    r"(?:\w\w\w|[\d)%\"”»])[.!?][\"'”’»)]?\s+(?![a-zß-ÿа-я])|[。！？]\s*|\n\n+|\n(?![a-zß-ÿа-я])"
)


def split(sections: Sequence[Section], name: str = "") -> list[Piece]:
    """An FAQ's entry stays whole. No passage leaves its section, though its margins do."""
    sections = with_entries(sections, name)
    whole = "\n\n".join(section.text for section in sections)
    pieces, offset = [], 0
    for section in sections:
        stop = offset + len(section.text)
        for start, end in [(offset, stop)] if section.question else _spans(whole, offset, stop):
            before, after = whole[max(start - MARGIN, 0) : start], whole[end : end + MARGIN]
            pieces.append(
                Piece(
                    whole[start:end],
                    section.location,
                    before,
                    after,
                    section.question,
                    section.answer,
                )
            )
        offset = stop + 2
    return pieces


def recut(pieces: Sequence[Piece], name: str) -> list[Piece]:
    """Stored passages, cut anew if that finds the entries of an FAQ in them. Else empty."""
    if any(piece.question for piece in pieces):
        return []
    sections = []
    for location, some in groupby(pieces, lambda p: "" if p.location[:3] == "row" else p.location):
        text = "".join(p.text + p.after.removesuffix(p.after.lstrip()) for p in some).strip()
        sections.append(Section(text if location else _ASKING_ROW.sub("\\1\n", text), location))
    anew = split(sections, name)
    return anew if any(piece.question for piece in anew) else []


def _spans(text: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
    while start < stop:
        end = stop if stop - start <= PASSAGE_CHARACTERS else _cut(text, start, stop)
        yield start, start + len(text[start:end].rstrip())
        start = end
        while start < stop and text[start].isspace():
            start += 1


def _cut(text: str, start: int, stop: int) -> int:
    latest = min(start + PASSAGE_CHARACTERS, stop - _SHORTEST // 3)
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(text, start + _SHORTEST, latest)]:
            return ends[-1]
    return latest


def sentences(text: str) -> list[tuple[int, int]]:
    """Where each begins and ends. A heading, or another scrap, stays with what follows it."""
    spans, start = [], 0
    for end in [*(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]:
        # By bytes, since a Chinese sign says more than a letter.
        if len(text[start:end].strip().encode()) >= _SHORTEST_SENTENCE:
            spans.append((start, end))
            start = end
    if text[start:].strip():
        spans[-1:] = [(spans[-1][0] if spans else 0, len(text))]
    return spans


def to_embed(piece: Piece, title: str) -> list[str]:
    """Its sentences, in order. Then an entry's question, and the whole if that is short."""
    texts = [piece.text[start:end] for start, end in sentences(piece.text)]
    texts += [piece.question, piece.text] if piece.question else []
    if not piece.question and len(piece.text) <= _EMBEDDED_WHOLE:
        texts.append(f"{title}: {piece.text}")
    return [" ".join(_ADDRESS.sub("", text).split()) for text in texts]


def heading_of(piece: Piece) -> str:
    return piece.question or ("" if _NO_HEADING.fullmatch(piece.location) else piece.location)
