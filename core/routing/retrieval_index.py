"""A search index (BM25F) of the tools' names, descriptions and parameters."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.jsontypes import Json
from core.language.english.terms import EVERYDAY, terms
from core.tools.declaration import Tool

# Name; description and group; parameters' names and choices; parameters' descriptions.
_FIELD_WEIGHTS = (3.0, 2.0, 1.0, 0.8)
_SATURATION = 1.5
_LENGTH_PENALTY = 0.5
_EVERYDAY_WEIGHT = 0.4
_PAIR_WEIGHT = 0.35
_PREFIX_WEIGHT = 0.4
_PREFIX_LENGTH = 4
# Rarity is judged as if these were declared too, so that scores mean the same among three tools.
_IMAGINED_TOOLS = 30
_MAX_DEPTH = 8


class Index:
    def __init__(self, tools: Sequence[Tool]) -> None:
        fields = {tool.name: _fields(tool) for tool in tools}
        usual = [
            max(1.0, sum(map(len, column)) / len(tools))
            for column in zip(*fields.values(), strict=True)
        ]
        counts: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        for name, own in fields.items():
            for field, weight, length in zip(own, _FIELD_WEIGHTS, usual, strict=True):
                damping = 1 + _LENGTH_PENALTY * (len(field) / length - 1)
                for feature, count in Counter(field + _prefixes(field) + _pairs(field)).items():
                    counts[feature][name] += weight * math.sqrt(count) / damping
        total = len(tools) + _IMAGINED_TOOLS
        self._postings: dict[str, dict[str, float]] = {}
        for feature, holders in counts.items():
            rarity = math.log(total / len(holders)) / math.log(total)
            self._postings[feature] = {
                name: rarity * count / (count + _SATURATION) for name, count in holders.items()
            }

    def search(self, text: str) -> dict[str, float]:
        """The tools that share a term with the text. A rare word in a name is worth about 1."""
        wanted = terms(text)
        scores: defaultdict[str, float] = defaultdict(float)
        for term in dict.fromkeys(wanted):
            for name, score in self._postings.get(term, {}).items():
                scores[name] += score * (_EVERYDAY_WEIGHT if term in EVERYDAY else 1)
        for features, weight in (_prefixes(wanted), _PREFIX_WEIGHT), (_pairs(wanted), _PAIR_WEIGHT):
            for feature in dict.fromkeys(features):
                for name, score in self._postings.get(feature, {}).items():
                    if name in scores:
                        scores[name] += weight * score
        return dict(scores)


def _prefixes(words: list[str]) -> list[str]:
    """They match words that no stemmer joins, such as "calc" and "calculate"."""
    return [f"{word[:_PREFIX_LENGTH]}*" for word in words]


def _pairs(words: list[str]) -> list[str]:
    return [" ".join(sorted(pair)) for pair in pairwise(words)]


def _fields(tool: Tool) -> tuple[list[str], ...]:
    schemas = list(_subschemas(tool.spec.parameters, _MAX_DEPTH))
    labels = [
        label
        for schema in schemas
        for key in ("properties", "enum")
        if isinstance(schema.get(key), dict | list)
        for label in schema[key]
    ]
    notes = [schema.get("description") for schema in schemas]
    texts = ([tool.name], [tool.description, tool.group], labels, notes)
    return tuple(terms(" ".join(t for t in field if isinstance(t, str))) for field in texts)


def _subschemas(schema: Json, depth: int) -> Iterator[Json]:
    if not isinstance(schema, dict) or not depth:
        return
    yield schema
    inner = [schema.get("items")]
    for key in ("properties", "$defs", "definitions", "anyOf", "oneOf", "allOf"):
        if isinstance(held := schema.get(key), dict | list):
            inner += held.values() if isinstance(held, dict) else held
    for part in inner:
        yield from _subschemas(part, depth - 1)
