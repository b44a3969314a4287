"""Compares a message with tools: by the classifier if it knows them, else by their own texts."""

from collections.abc import Sequence, Set
from pathlib import Path

import numpy as np

from adapters.embedding.classifier import NO_TOOL, OTHER, Odds, Vector, classifier
from adapters.embedding.reader import Reader
from adapters.embedding.stored_vectors import stored_vectors
from core.errors import SetupError
from core.language.ports import Likeness, ToolText
from core.language.words import split_words

# These add up to log-odds. They were chosen on the tuning half of tests/benchmarks/retrieval.py.
_PER_SIMILARITY, _SAME_PURPOSE, _OTHER_PURPOSE = 11.0, 6.0, -1.0
_BY_KIND = {
    "records": -2.0,
    "action": -2.5,
    "policy": -5.3,
    "general": -7.0,
    "remark": -6.5,
    "writing": -8.5,
    "small_talk": -9.0,
}
# Without the sentence model the kind is less sure, and a word in common must be enough.
_WITHOUT_VECTORS = -3.5
_NEARLY_THE_SAME = 0.6
_SOUNDS_LIKE_AN_ACTION = 0.25
_MOST_DESCRIBED = 300


class VectorIndex:
    def __init__(self, tools: Sequence[ToolText], reader: Reader, cache: Path) -> None:
        self._reader, self._cache = reader, cache
        known = classifier().labels["tool"]
        self.trained: Set[str] = {tool.name for tool in tools if tool.name in known}
        self.lookups: Set[str] = set()
        self._tools = [tool for tool in tools if tool.examples or tool.name not in known]
        self._purposes = np.zeros(0)
        self._gists: tuple[Vector, Vector] | None = None
        """Those of the descriptions, and those of the examples."""
        self._owners = np.repeat(
            np.arange(len(self._tools)), [len(t.examples) for t in self._tools]
        )
        # Loads the models, so that the first message does not wait for them.
        reader.vector("")
        reader.odds("")
        self._read_tools()

    def compare(self, text: str) -> Likeness:
        odds = self._reader.odds(text)
        trained = {name: chance for name, chance in odds.tool.items() if name != NO_TOOL}
        if not (names := [tool.name for tool in self._tools]):
            return Likeness(trained, {}, set(), odds.kind["action"])
        vector = self._reader.vector(text)
        if vector is not None and self._gists is None:  # The model has arrived since.
            self._read_tools()
        similarity, by_example = np.zeros(len(names)), np.zeros(len(names))
        base = _WITHOUT_VECTORS + _BY_KIND["small_talk"] * odds.kind["small_talk"]
        if vector is not None and self._gists:
            (descriptions, examples), gist = self._gists, classifier().gist(vector)
            np.maximum.at(by_example, self._owners, examples @ gist)
            similarity = np.maximum(descriptions @ gist, by_example)
            base = sum(_BY_KIND[kind] * chance for kind, chance in odds.kind.items())
        exemplified = by_example >= _NEARLY_THE_SAME
        purpose = _purpose(odds)
        same = self._purposes @ purpose
        other = self._purposes.sum(axis=1) * purpose.sum() - same
        scores = base + _PER_SIMILARITY * similarity + _SAME_PURPOSE * np.maximum(same, exemplified)
        scores += _OTHER_PURPOSE * other * ~exemplified
        return Likeness(
            trained,
            described=dict(zip(names, scores.tolist(), strict=True)),
            exemplified={names[i] for i in np.flatnonzero(exemplified)},
            action=odds.kind["action"],
        )

    def _read_tools(self) -> None:
        model, texts = classifier(), {tool: _about(tool) for tool in self._tools}
        reader, cache = self._reader, self._cache
        try:
            stored = {
                tool: stored_vectors(reader.embedder, cache, [text, *tool.examples])
                for tool, text in texts.items()
            }
            tuned = {t: stored_vectors(reader.tuned, cache, [text])[0] for t, text in texts.items()}
        except SetupError:
            stored, tuned = {}, {}
        odds = {tool: model.odds(text, tuned.get(tool)) for tool, text in texts.items()}
        self.lookups = {t.name for t in odds if odds[t].kind["action"] < _SOUNDS_LIKE_AN_ACTION}
        self._purposes = np.array([_purpose(own) for own in odds.values()])
        if stored:
            descriptions = np.array([own[0] for own in stored.values()])
            examples = np.concatenate([own[1:] for own in stored.values()])
            self._gists = model.gist(descriptions), model.gist(examples)


def _purpose(odds: Odds) -> Vector:
    return np.array([p for label, p in odds.purpose.items() if label != OTHER], np.float32)


def _about(tool: ToolText) -> str:
    return f"{' '.join(split_words(tool.name))}: {tool.description[:_MOST_DESCRIBED]}"
