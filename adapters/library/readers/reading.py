"""The parsed document that every reader returns: tidy text in sections."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core.errors import FileRefused
from core.jsontypes import well_formed
from core.language.phrases import Phrase

MARK = "sordino-private"
"""The property of a note that was saved from a chat."""
MAX_CHARACTERS = 5_000_000
MAX_TABLE_CHARACTERS = 20_000_000
"""More, since each row repeats the names of its columns."""
MAX_PASSAGES = 50_000
SCAN_PIXELS = 4_000_000
"""A page is read at this size, which is about 200 dpi for A4."""
PASSAGE_CHARACTERS = 500
LONGEST_LOCATION = 80
LONGEST_QUESTION = 300
LOWEST_LEVEL = 9
"""Of what only looks like a heading, such as a line in bold."""

# After the mark may come a face, or a remark in brackets.
_QUESTION_END = re.compile(r"[?？؟][^\w\"'”’»)]{0,6}(?:\([^()]{1,60}\))?$")
_UNSEEN = re.compile(r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LONGEST_NAME = 50
_BLANK_LINES = re.compile(r"\n{3,}")


@dataclass(frozen=True, slots=True, repr=False)
class Section:
    text: str
    location: str = ""
    """Such as "page 3", or a heading."""
    is_entry: bool = False
    """The reader knows that its heading is an FAQ's question, with or without a question mark."""
    question: str = ""
    answer: str = ""


class Enclosed(NamedTuple):
    name: str
    media_type: str
    content: bytes


@dataclass(slots=True, repr=False)
class ParsedDocument:
    sections: list[Section] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    mark: str = ""
    """Of a note that was saved from a chat, and so belongs to one person."""
    caveats: list[Phrase] = field(default_factory=list)
    """What was left out, for whoever sent the file."""
    page_count: int = 0
    scans: list[int] = field(default_factory=list)
    """The pages that need OCR, from 0. Its reader's ``scan`` gives each as a picture."""
    enclosed: list[Enclosed] = field(default_factory=list)
    """Files within it that are still to be read."""
    characters: int = 0
    most_characters: int = MAX_CHARACTERS

    def add(self, text: str, location: str = "", *, is_entry: bool = False) -> None:
        if text := tidy(text):
            self.characters += len(text)
            check_length(self.characters, self.most_characters)
            check_passages(len(self.sections) + 1)
            self.sections.append(Section(text, one_line(location)[:LONGEST_LOCATION], is_entry))

    def add_marked(self, question: str, answer: str) -> None:
        """An FAQ's entry that its author has marked as one."""
        question, answer = one_line(question)[:LONGEST_QUESTION], tidy(answer)
        if question and answer:
            self.add(f"{question}\n\n{answer}", question)
            self.sections[-1] = replace(self.sections[-1], question=question, answer=answer)

    def add_scanned(self, text: str, index: int) -> None:
        """Adds to a page what OCR has found on it beyond its own text."""
        location = f"page {index + 1}" if self.page_count else ""
        known = {s.text.replace(" ", "") for s in self.sections if s.location == location}
        lines = text.split("\n")
        new = (line for line in lines if not any(line.replace(" ", "") in k for k in known if line))
        self.add("\n".join(new), location)
        self.sections.sort(key=lambda section: int(section.location.removeprefix("page ") or 0))

    def extend(self, part: "ParsedDocument", *, within: str = "", otherwise: str = "") -> None:
        """Adds a chapter or an attachment. ``otherwise`` is the location of what has none."""
        self.most_characters = max(self.most_characters, part.most_characters)
        for section in part.sections:
            location = ", ".join(filter(None, [within[:_LONGEST_NAME], section.location]))
            self.add(section.text, location or otherwise)
            self.sections[-1] = replace(section, location=self.sections[-1].location)


def check_length(characters: int, most: int = MAX_CHARACTERS) -> None:
    if characters > most:
        raise FileRefused(
            Phrase("A document holds at most {most:,} characters. Split it.", most=most)
        )


def check_passages(count: int) -> None:
    if count > MAX_PASSAGES:
        raise FileRefused(
            Phrase("A document holds at most {most:,} passages. Split it.", most=MAX_PASSAGES)
        )


def tidy(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", well_formed(text)))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return _BLANK_LINES.sub("\n\n", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def is_question(line: str) -> bool:
    return len(line) <= LONGEST_QUESTION and bool(_QUESTION_END.search(line))


def linked(text: str, address: str) -> str:
    """A link as Markdown writes it, with the spaces around its words left outside."""
    words, address = text.strip(), address.strip().replace(" ", "%20")
    is_useless = not address or address.lower().startswith(("#", "javascript:", "data:"))
    if is_useless or not words or words in (address, address.partition(":")[2]):
        return text
    return text.replace(words, f"[{' '.join(words.split())}]({address})", 1)


class Outline:
    """Gathers a document's blocks under their headings."""

    def __init__(self, reading: ParsedDocument | None = None) -> None:
        self._reading = reading or ParsedDocument()
        self._heading, self._level = "", 0
        self._blocks: list[str] = []
        self._has_body = False

    @property
    def is_under_question(self) -> bool:
        return is_question(self._heading)

    def heading(self, text: str, level: int = LOWEST_LEVEL) -> None:
        text = one_line(text)
        is_in_answer = self._has_body and 1 < self._level < level and self.is_under_question
        if is_in_answer and (level == LOWEST_LEVEL or not is_question(text)):
            self.block(text)
        elif text:
            # A heading with nothing under it stays with the next, or it would be a passage.
            if self._has_body:
                self._close()
            self._heading, self._level = text, level
            self._blocks.append(text)

    def block(self, text: str) -> None:
        if text.strip():
            self._has_body = True
            self._blocks.append(text)

    def entry(self, question: str, answer: str, beside: str = "") -> None:
        """An FAQ's entry from a table. ``beside`` is what its other columns say."""
        self.end()
        self._blocks += [beside, one_line(question), answer]
        self._reading.add("\n\n".join(self._blocks), question, is_entry=True)
        self._blocks, self._heading = [], ""

    def end(self) -> None:
        """What follows does not belong under the last heading."""
        if self._has_body:
            self._close()
            self._heading = ""

    def finish(self) -> ParsedDocument:
        self._close()
        return self._reading

    def _close(self) -> None:
        self._reading.add("\n\n".join(self._blocks), self._heading)
        self._blocks, self._has_body = [], False
