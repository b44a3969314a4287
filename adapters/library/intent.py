"""What a request wants of documents, judged by its likeness to model-written examples."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import PurePath
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from adapters.library.query import weighted_words
from core.errors import SetupError
from core.privacy.words import folded_words

Extent: TypeAlias = Literal["file", "whole", "part"]

_EXAMPLES: dict[Extent, str] = {
    # All of a file that the request points at.
    "file": """
        Summarise this document|summarize the pdf|What is in this file?|what is the document about
        Give me an overview of the attachment|key points of this document|analyse this spreadsheet
        What is the total of this CSV?|how many rows does the table have|read the whole file
        which entry in this sheet is the highest|sum up the file I just sent|list all in this file
        average of the column in my table|Fasse das Dokument zusammen|Worum geht es in der Datei?
        Resume este documento|Résume ce fichier|Riassumi il documento|Vat dit bestand samen
        Resuma este arquivo|О чём этот документ?|Кратко перескажи файл""",
    # All of something that it does not name.
    "whole": """
        summarise|tl;dr|What are the main points?|give me the gist|what is this about
        What is the total?|how many entries are there|which is the largest|what's the average
        list all of them|outline it for me|Zusammenfassung|resumen por favor|краткое содержание""",
    "part": """
        What does this document say about pets?|when is the deadline in the file|who signed the pdf
        what is the price in the document|find the phone number in this file|Search my documents
        what is the notice period in my document|How many documents do you have?|delete this file
        Summarise the French Revolution|summarise our conversation|what is a pdf|import the file
        summarise this e-mail: the meeting is moved|summarise today's news|What is this animal?
        Was steht im Dokument zur Miete?|¿Qué dice el documento sobre el precio?|save this as a note
        how much does it cost|what is in the fridge|how do I make a table|open my note""",
}
_ALIKE = 0.62
_LONGEST_REQUEST = 200
# What "search my notes for basil" says besides its subject.
_FRAMING = (
    "search",
    "find",
    "look",
    "check",
    "say",
    "documents",
    "files",
    "notes",
    "pdf",
    "obsidian",
)
_ALIKE_WORD, _SAME_WORD = 0.75, 0.95


class Intent:
    """Without the embedding model, every request is about a part, and all its words count."""

    def __init__(self, embed: Callable[[list[str]], NDArray[np.float32]]) -> None:
        self._embed = embed

    def extent(self, request: str, title: str = "") -> Extent:
        """``title`` is that of a file which the request names."""
        if title:
            words = (re.escape(word) for word in re.findall(r"[^\W_]+", PurePath(title).stem))
            name = r"[\W_]*".join(words) + f"(?:{re.escape(PurePath(title).suffix)})?"
            request = re.sub(name, "document", request, count=1, flags=re.IGNORECASE)
        if len(request) <= _LONGEST_REQUEST:
            with suppress(SetupError):
                [vector] = self._embed([request])
                nearest = {
                    name: (rows * vector).sum(1).max() for name, rows in self._examples.items()
                }
                best = max(nearest, key=nearest.__getitem__)
                return best if nearest[best] >= _ALIKE else "part"
        return "part"

    def subject(self, request: str) -> str:
        """What a request to search is to be searched by."""
        words = list(weighted_words(request))
        with suppress(SetupError):
            likeness = np.einsum("id,jd->ij", self._embed(words), self._framing).max(axis=1)
            # To the model, a rare word is somewhat like every other, so the least alike stays.
            bar = min(max(_ALIKE_WORD, likeness.min(initial=1) + 0.01), _SAME_WORD)
            telling = {word for word, alike in zip(words, likeness, strict=True) if alike < bar}
            if telling and len(telling) < len(words):
                return " ".join(w for w in request.split() if telling.intersection(folded_words(w)))
        return request

    @cached_property
    def _examples(self) -> dict[Extent, NDArray[np.float32]]:
        return {
            name: self._embed(re.split(r"\||\n +", lines.strip()))
            for name, lines in _EXAMPLES.items()
        }

    @cached_property
    def _framing(self) -> NDArray[np.float32]:
        return self._embed(list(_FRAMING))


def names(request: str, title: str) -> bool:
    """Whether the request holds the file's name, with or without its ending."""
    stem = PurePath(title).stem
    said, named = (f" {' '.join(folded_words(text))} " for text in (request, stem))
    return len(stem) > 2 and named in said
