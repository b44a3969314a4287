"""Sordino's own pages, searched by their words, in memory."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from adapters.library import readers
from adapters.library.splitting import split
from core.language.english.terms import terms
from core.runs import Source

_PACKAGED = Path(__file__).with_name("pages")
_CHECKOUT = Path(__file__).parents[3]
_SETTING = re.compile(r"\b[A-Z][A-Z0-9]+(?:_[A-Z0-9]+)+\b|(?<![\w/])/[a-z]+\b(?!/)")
_OPENING_BONUS = 2.5
_SHARE_OF_BEST = 0.75
_MOST_FOUND = 3


@dataclass(frozen=True, slots=True)
class Excerpt:
    text: str
    source: Source
    words: list[str]
    topics: dict[str, float]
    """The words of its page's name and its heading, and what each adds to a score."""


def page_files() -> list[Path]:
    if _PACKAGED.is_dir():
        return sorted(_PACKAGED.rglob("*.md"))
    return [*_CHECKOUT.glob("README.md"), *sorted(_CHECKOUT.glob("docs/*.md"))]


def names_a_setting(text: str) -> bool:
    """Whether it holds the exact name of a setting that the manual lists."""
    return any(name in _settings() for name in _SETTING.findall(text) if name[0] != "/")


@cache
def _settings() -> frozenset[str]:
    pages = [page for page in page_files() if page.name == "settings.md"]
    return frozenset(name for page in pages for name in _SETTING.findall(page.read_text("utf-8")))


def _words(text: str) -> list[str]:
    """A setting's or a command's name also counts whole."""
    return [word for word in terms(text) if word != "sordino"] + _SETTING.findall(text)


def _excerpts(page: Path) -> Iterator[Excerpt]:
    sections = readers.read("markdown", page.read_bytes()).sections
    for number, piece in enumerate(split(sections)):
        # A page begins with what most readers need of its topic.
        topics = dict.fromkeys(_words(piece.location), 1.0)
        topics |= dict.fromkeys(_words(page.stem), 1 + _OPENING_BONUS / (1 + number / 2))
        words = _words(f"{page.stem} {piece.location} {piece.text}")
        source = Source(title=page.name, location=piece.location or None)
        yield Excerpt(piece.text, source, words, topics)


class Manual:
    def __init__(self, pages: list[Path]) -> None:
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets its own to DEBUG.
        self._excerpts = [excerpt for page in pages for excerpt in _excerpts(page)]
        self._bm25 = bm25s.BM25(k1=1.2)
        self._bm25.index([excerpt.words for excerpt in self._excerpts], show_progress=False)

    def search(self, question: str) -> list[Excerpt]:
        if not (words := set(_words(question))):
            # "What is Sordino?"
            return [e for e in self._excerpts if e.source.title == "README.md"][:1]
        scored = [
            (score + sum(excerpt.topics.get(word, 0) for word in words), excerpt)
            for score, excerpt in zip(
                self._bm25.get_scores(list(words)), self._excerpts, strict=True
            )
        ]
        best = sorted(scored, key=lambda pair: -pair[0])[:_MOST_FOUND]
        return [e for score, e in best if score and score >= _SHARE_OF_BEST * best[0][0]]
