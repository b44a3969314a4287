"""Sordino's own pages, searched by their words, in memory."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from adapters.library import readers
from adapters.library.readers.reading import Section
from adapters.library.splitting import split
from core.language.english.terms import terms
from core.runs import Source

_PACKAGED = Path(__file__).with_name("pages")
_CHECKOUT = Path(__file__).parents[3]
_SETTING = re.compile(r"\b[A-Z][A-Z0-9]+(?:_[A-Z0-9]+)+\b|(?<![\w/])/[a-z]+\b(?!/)")
_RULER = re.compile(r"^\|[-| :]+\|\n", re.MULTILINE)
_TABLE_ROW = re.compile(r"^\|.*\|$", re.MULTILINE)
# BM25's usual constants.
_SATURATION, _LENGTH_SHARE = 1.2, 0.75
_OPENING_BONUS = 2.5
_SHARE_OF_BEST = 0.75
_MOST_FOUND = 3


@dataclass(frozen=True, slots=True)
class Excerpt:
    text: str
    source: Source
    words: Counter[str]
    topics: dict[str, float]
    """The words of its page's name and its heading, and what each adds to a score."""


def page_files() -> list[Path]:
    if _PACKAGED.is_dir():
        return sorted(_PACKAGED.rglob("*.md"))
    return [*_CHECKOUT.glob("README.md"), *sorted(_CHECKOUT.glob("docs/*.md"))]


def _words(text: str) -> list[str]:
    """A setting's or a command's name also counts whole."""
    return [word for word in terms(text) if word != "sordino"] + _SETTING.findall(text)


def _excerpts(page: Path) -> Iterator[Excerpt]:
    sections = readers.read("markdown", page.read_bytes()).sections
    for number, piece in enumerate(split([_with_rows_apart(section) for section in sections])):
        # A page begins with what most readers need of its topic.
        topics = dict.fromkeys(_words(piece.location), 1.0)
        topics |= dict.fromkeys(_words(page.stem), 1 + _OPENING_BONUS / (1 + number / 2))
        words = Counter(_words(f"{page.stem} {piece.location} {piece.text}"))
        source = Source(title=page.name, location=piece.location or None)
        yield Excerpt(piece.text, source, words, topics)


def _with_rows_apart(section: Section) -> Section:
    """So that no passage ends within a table's row."""
    return replace(section, text=_TABLE_ROW.sub("\\g<0>\n", _RULER.sub("", section.text)))


class Manual:
    def __init__(self, pages: list[Path]) -> None:
        self._excerpts = [excerpt for page in pages for excerpt in _excerpts(page)]
        holders = Counter(word for excerpt in self._excerpts for word in excerpt.words)
        total = len(self._excerpts)
        self._rarity = {w: math.log(1 + (total - n + 0.5) / (n + 0.5)) for w, n in holders.items()}
        self._mean_length = sum(e.words.total() for e in self._excerpts) / max(total, 1)

    def search(self, question: str) -> list[Excerpt]:
        if not (words := set(_words(question))):
            # "What is Sordino?"
            return [e for e in self._excerpts if e.source.title == "README.md"][:1]
        scored = [(self._score(excerpt, words), excerpt) for excerpt in self._excerpts]
        best = sorted(scored, key=lambda pair: -pair[0])[:_MOST_FOUND]
        return [e for score, e in best if score and score >= _SHARE_OF_BEST * best[0][0]]

    def _score(self, excerpt: Excerpt, words: set[str]) -> float:
        length = excerpt.words.total() / self._mean_length
        damping = _SATURATION * (1 - _LENGTH_SHARE + _LENGTH_SHARE * length)
        counts = ((word, excerpt.words[word]) for word in words if word in excerpt.words)
        bm25 = sum(self._rarity[word] * count / (count + damping) for word, count in counts)
        return bm25 + sum(excerpt.topics.get(word, 0) for word in words)
