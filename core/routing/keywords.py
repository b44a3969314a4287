"""Picking tools by keyword group, so that a prompt holds only the few that fit."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from core.privacy.words import folded_words
from core.tools.declaration import Tool

MAX_TOOLS = 5

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_FOLLOW_UP = re.compile(r"\W*(?:and|also|what about|how about|same for|now for|again)\b", re.I)
# Too common, in requests or in descriptions, to say anything about a tool.
_FILLER = """
    a about after all also am an and any are as at be been before by can could day did do does for
    from get give given go good had has have he hello her here hey hi him his how i if in into is it
    its just know let like look lookup make me more much my need new no not now of ok okay on one or
    our out please return s she should so some t tell than thank that the their them then there
    these they this those to tool up us use user very want was we well were what when where which
    who whose why will with would yes you your
"""


def _stem(word: str) -> str:
    """Enough to join "parcels", "tracking" and "deliveries" with their plain forms."""
    for ending, plain in (("ies", "y"), ("ss", "ss"), ("ing", ""), ("ed", ""), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending) + plain
            break
    if len(word) > 3 and (word[-1] == "e" or word[-1] == word[-2]):
        return word[:-1]
    return word


def _stems(text: str) -> tuple[str, ...]:
    return tuple(_stem(word) for word in folded_words(text))


_FILLER_STEMS = frozenset(_stems(_FILLER))


def _telling_terms(text: str) -> set[tuple[str, ...]]:
    stems = _stems(_CAMEL_HUMP.sub(" ", text))
    # In scripts without spaces a word is a character, and only pairs of them tell anything.
    pairs = {pair for pair in pairwise(stems) if all(len(s) == 1 and not s.isascii() for s in pair)}
    return {(stem,) for stem in stems if len(stem) > 1 and stem not in _FILLER_STEMS} | pairs


class KeywordRouter:
    """A tool's keywords call up its whole group. Without any, its own words stand in."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self._weights: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for tool in (tools := list(tools)):
            groups[tool.group].append(tool.name)
        for tool in tools:
            if tool.keywords:
                terms = dict.fromkeys(map(_stems, tool.keywords), 4)
            else:
                terms = dict.fromkeys(_telling_terms(tool.description), 2)
                terms |= dict.fromkeys(_telling_terms(f"{tool.name} {tool.group}"), 4)
            # Asking for a tool by its name always finds it.
            for term, weight in (terms | {_stems(tool.name): 8}).items():
                self._weights[term][tool.name] += weight
                for sibling in groups[tool.group] if tool.group else ():
                    self._weights[term][sibling] += 1
        self._lengths = {len(term) for term in self._weights if term}

    def pick(self, text: str, available: Sequence[Tool], last_used: Iterable[str]) -> list[Tool]:
        """The best fits first. A follow-up that names nothing keeps the last turn's tools."""
        stems = _stems(text)
        terms = {stems[i : i + n] for n in self._lengths for i in range(len(stems) - n + 1)}
        scores: Counter[str] = Counter()
        for term in terms & self._weights.keys():
            scores.update(self._weights[term])
        if _FOLLOW_UP.match(text):
            scores.update(set(last_used))
        fitting = [tool for tool in available if scores[tool.name]]
        return sorted(fitting, key=lambda tool: -scores[tool.name])[:MAX_TOOLS]
