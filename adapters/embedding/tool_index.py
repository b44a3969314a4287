"""Compares a message with tools: by the classifier if it knows them, else by their own texts."""

import hashlib
from collections.abc import Sequence, Set
from contextlib import suppress
from pathlib import Path

import numpy as np

from adapters.embedding.classifier import Vector, classifier
from adapters.embedding.model import DIMENSIONS, VERSION
from adapters.embedding.reader import Reader
from core.errors import SetupError
from core.language.ports import Likeness, ToolText
from core.language.words import split_words

# These give log-odds, and were fitted on the tuning half of tests/benchmarks/retrieval.py.
_PER_SIMILARITY = 12.0
_BY_KIND = {
    "records": -2.5,
    "action": -2.5,
    "policy": -6.0,
    "general": -6.0,
    "remark": -6.0,
    "writing": -7.0,
    "small_talk": -9.0,
}
# Without the sentence model, a word in common must be enough.
_WITHOUT_VECTORS = 0.1
_NEARLY_THE_SAME = 0.6
_SOUNDS_LIKE_AN_ACTION = 0.25
_MOST_DESCRIBED = 300


class VectorIndex:
    def __init__(self, tools: Sequence[ToolText], reader: Reader, cache: Path) -> None:
        self._reader, self._folder = reader, cache / "tool-vectors"
        known = classifier().labels["tool"]
        self.trained: Set[str] = {tool.name for tool in tools if tool.name in known}
        self.lookups: Set[str] = set()
        self._described = [tool for tool in tools if tool.examples or tool.name not in known]
        self._vectors = self._gather()

    def compare(self, text: str) -> Likeness:
        vector = self._reader.vector(text)
        odds = classifier().odds(text, vector)
        base = sum(_BY_KIND[kind] * chance for kind, chance in odds.kind.items())
        names = [tool.name for tool in self._described]
        by_text = by_example = np.full(len(names), _WITHOUT_VECTORS)
        if names and vector is not None and (vectors := self._vectors or self._gather()):
            self._vectors = descriptions, examples, owners = vectors
            gist = classifier().gist(vector)
            by_example = np.zeros(len(names))
            np.maximum.at(by_example, owners, examples @ gist)
            by_text = np.maximum(descriptions @ gist, by_example)
        return Likeness(
            trained={name: odds.tool[name] for name in self.trained},
            described=dict(zip(names, (base + _PER_SIMILARITY * by_text).tolist(), strict=True)),
            exemplified={names[i] for i in np.flatnonzero(by_example >= _NEARLY_THE_SAME)},
            action=odds.kind["action"],
        )

    def _gather(self) -> tuple[Vector, Vector, np.ndarray] | None:
        """The descriptions' and examples' vectors, and each example's tool. Needs the model."""
        tools, model = self._described, classifier()
        texts = [_about(tool) for tool in tools]
        try:
            stored = [
                self._stored([t, *tool.examples]) for t, tool in zip(texts, tools, strict=True)
            ]
        except SetupError:
            stored = []
        firsts = [own[0] for own in stored] or [None] * len(tools)
        self.lookups = frozenset(
            tool.name
            for tool, text, vector in zip(tools, texts, firsts, strict=True)
            if model.odds(text, vector).kind["action"] < _SOUNDS_LIKE_AN_ACTION
        )
        if not stored:
            return None
        owners = np.repeat(np.arange(len(tools)), [len(tool.examples) for tool in tools])
        examples = np.concatenate([own[1:] for own in stored])
        return model.gist(np.array(firsts)), model.gist(examples), owners

    def _stored(self, texts: list[str]) -> Vector:
        """One tool's vectors, which are kept on disk: hundreds of tools take seconds."""
        file = self._folder / hashlib.sha256(repr([VERSION, texts]).encode()).hexdigest()[:32]
        with suppress(OSError, ValueError):
            return np.frombuffer(file.read_bytes(), np.float32).reshape(len(texts), DIMENSIONS)
        vectors = self._reader.embedder.embed(texts, remember=False)
        # The cache may be read-only.
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            file.write_bytes(vectors.tobytes())
        return vectors


def _about(tool: ToolText) -> str:
    return f"{' '.join(split_words(tool.name))}: {tool.description[:_MOST_DESCRIBED]}"
