"""A search index (BM25F) of the tools' names, descriptions and parameters."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.jsontypes import Json
from core.language.english.terms import EVERYDAY, terms
from core.tools.declaration import Tool

# Name; description and group; parameters' names and choices; parameters' descriptions.
_FIELD_WEIGHTS = (3.0, 2.0, 1.0, 0.8)
_SATURATION = 1.5
_LENGTH_PENALTY = 0.5
_PAIR_WEIGHT = 0.35
_PREFIX_WEIGHT = 0.4
_PREFIX_LENGTH = 4
# Rarity is judged as if these were declared too, so that scores mean the same among three tools.
_IMAGINED_TOOLS = 30
_MAX_DEPTH = 8


@dataclass(slots=True)
class Match:
    score: float = 0.0
    """A rare word in a tool's name and description is worth about 1."""
    words: int = 0
    """How many different words of the request the tool has, everyday ones aside."""
    headline_words: int = 0
    """How many of them are in its name or description."""
    name_words: int = 0
    """How many of them are in its name."""
    description_words: int = 0
    """How many of them are in its description or group."""
    has_whole_name: bool = False
    """Whether the request has every word of its name, in any order."""
    in_parameters: bool = False
    """Whether one of them is a parameter's name or one of its choices."""
    in_name: bool = False
    """Whether any word is in its name, even an everyday one."""


class Index:
    def __init__(self, tools: Sequence[Tool]) -> None:
        fields = {tool.name: _fields(tool) for tool in tools}
        self._names = {name: frozenset(own[0]) for name, own in fields.items()}
        self._labels = {name: frozenset(own[2]) for name, own in fields.items()}
        self._descriptions = {name: frozenset(own[1]) for name, own in fields.items()}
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

    def search(self, wanted: list[str]) -> dict[str, Match]:
        """The tools that share a term with the request. Prefixes and pairs only add to those."""
        matches: defaultdict[str, Match] = defaultdict(Match)
        distinct = dict.fromkeys(wanted)
        for term in distinct:
            for name, score in self._postings.get(term, {}).items():
                match = matches[name]
                match.score += score
                in_name = term in self._names[name]
                in_description = term in self._descriptions[name]
                match.in_name |= in_name
                if term not in EVERYDAY:
                    match.words += 1
                    match.headline_words += in_name or in_description
                    match.name_words += in_name
                    match.description_words += in_description
                    match.in_parameters |= term in self._labels[name]
        for name, match in matches.items():
            match.has_whole_name = distinct.keys() >= self._names[name]
        for features, weight in (_prefixes(wanted), _PREFIX_WEIGHT), (_pairs(wanted), _PAIR_WEIGHT):
            for feature in dict.fromkeys(features):
                for name, score in self._postings.get(feature, {}).items():
                    if name in matches:
                        matches[name].score += weight * score
        return dict(matches)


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
