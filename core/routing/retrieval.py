"""Ranking the tools for a request, by meaning, by shared words and by the names in it."""

import math
import re
import threading
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from core.jsontypes import Json
from core.language.english.terms import stems
from core.language.ports import Likeness, ToolIndex, ToolText, Understanding
from core.language.words import without_values
from core.privacy.words import search_form
from core.routing.retrieval_index import Index
from core.routing.retrieval_phrases import Phrases
from core.tools.declaration import Tool

MAX_TOOLS = 5
MAX_FOLLOW_ONS = 2

# Chances, from tests/benchmarks/retrieval.py.
_OFFERED, _OFFERED_IF_IT_CHANGES, _WANTED, SURE = 0.07, 0.15, 0.5, 0.9
_ASKS_FOR_ACTION, _MAY_ASK_FOR_ACTION = 0.15, 0.05
# A stand-in is offered, and not wanted.
_AS_STAND_IN = 0.45
# These are added to log-odds.
_PER_WORD, _HINT, _BUILT_IN_FITS = 3.0, 2.5, -1.5
# How fast a tool's chance falls as it lags behind the best.
_LAG = 0.25
# Of a long text, the request stands at the start or at the end.
_EDGE = 1000
_IDENTIFIER = re.compile(r"\w+(?:[.-]\w+)*")


@dataclass(frozen=True, slots=True)
class Fit:
    tool: Tool
    chance: float
    """Roughly, the probability that the request calls for the tool."""
    is_safe: bool
    """It changes nothing, or the request asks for such a change."""

    @property
    def is_offered(self) -> bool:
        return self.is_safe and self.chance >= _OFFERED

    @property
    def is_wanted(self) -> bool:
        return self.is_safe and self.chance >= _WANTED

    @property
    def is_sure(self) -> bool:
        return self.is_safe and self.chance >= SURE

    def offered(self, *, wanted: bool) -> "Fit":
        """Offered for a reason that the message does not show, as the last turn's tool is."""
        return replace(self, is_safe=True, chance=_WANTED if wanted else _OFFERED)


class Retriever:
    """Threads can share it."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        tools = list(tools)
        self._words = Index(tools)
        self._keywords = Phrases((word, tool.name) for tool in tools for word in tool.keywords)
        self._texts = [ToolText(tool.name, tool.description, tool.examples) for tool in tools]
        self._indexes: dict[Understanding, ToolIndex] = {}
        self._lock = threading.Lock()

    def prepare(self, understanding: Understanding) -> ToolIndex:
        """Reads the tools' descriptions, which the first request would otherwise wait for."""
        with self._lock:
            if understanding not in self._indexes:
                self._indexes[understanding] = understanding.index(self._texts)
            return self._indexes[understanding]

    def own_tools(self, tools: Sequence[Tool], understanding: Understanding) -> list[Tool]:
        """Those that the operator added."""
        trained = self.prepare(understanding).trained
        return [tool for tool in tools if tool.name not in trained]

    def rank(
        self,
        text: str,
        tools: Sequence[Tool],
        understanding: Understanding,
        hinted: Collection[str] = (),
        is_action: bool = False,
    ) -> list[Fit]:
        """All of ``tools``, the best first. There is other evidence for those that are hinted.

        ``is_action`` says that something is to be done, even if the text does not show it.
        """
        if not tools:
            return []
        index = self.prepare(understanding)
        likeness = index.compare(text)
        request = without_values(edges(text))
        identifiers = _identifiers(request)
        called = {tool.name for tool in tools if _is_spelled_out(tool, identifiers)}
        keyed = self._keywords.owners_in(stems(request))
        groups = {tool.group for tool in tools if tool.name in keyed} - {""}
        trained = _trained(likeness, tools, hinted)
        rival = _BUILT_IN_FITS * max(trained.values(), default=0)
        words = self._words.search(request)
        odds = {
            name: likeness.described[name]
            + _PER_WORD * words.get(name, 0)
            + _HINT * (name in hinted or name in keyed)
            + rival
            for tool in tools
            if (name := tool.name) in likeness.described
        }
        best = max(odds.values(), default=0)

        def fit(tool: Tool) -> Fit:
            name, chance = tool.name, trained.get(tool.name, 0)
            may_ask = likeness.action >= _MAY_ASK_FOR_ACTION
            is_safe = not tool.changes or chance >= _WANTED or (may_ask and name in keyed)
            # In doubt, a question only asks: "do you remember that I owe Bob?"
            is_order = is_action or (may_ask and not text.rstrip().endswith("?"))
            is_safe |= is_order and chance >= _OFFERED_IF_IT_CHANGES
            if name in odds:
                own = _chance(odds[name]) * math.exp(_LAG * (odds[name] - best))
                asks = is_action or likeness.action >= _ASKS_FOR_ACTION
                is_safe |= name in index.lookups or name in likeness.exemplified
                is_safe |= asks and own >= 2 * _OFFERED_IF_IT_CHANGES
                chance = max(chance, own)
            least = _WANTED if name in keyed else _OFFERED if tool.group in groups else 0
            chance = 1 if name in called else max(chance, least)
            return Fit(tool, chance, is_safe or name in called)

        return sorted(map(fit, tools), key=lambda fit: -fit.chance)


def edges(text: str) -> str:
    return text if len(text) <= 2 * _EDGE else f"{text[:_EDGE]} {text[-_EDGE:]}"


def follow_ons(result: Json, fits: Sequence[Fit]) -> list[Tool]:
    """The tools to offer after a result: those it names, and fitting ones that take its fields."""
    keys, identifiers = _contents(result)
    safe = [fit for fit in fits if fit.is_safe]
    named = [fit.tool for fit in safe if _is_spelled_out(fit.tool, identifiers)]
    fed = [
        fit.tool
        for fit in safe
        if fit.chance >= _OFFERED / 4 and not keys.isdisjoint(map(search_form, _required(fit.tool)))
    ]
    return distinct(named, fed)[:MAX_FOLLOW_ONS]


def distinct(*lists: Iterable[Tool]) -> list[Tool]:
    return list({tool.name: tool for tools in lists for tool in tools}.values())


def _trained(
    likeness: Likeness, tools: Sequence[Tool], hinted: Collection[str]
) -> dict[str, float]:
    """The built-in tools' probabilities, with the odds of those that are hinted raised."""
    known = {t.name: likeness.trained[t.name] for t in tools if t.name in likeness.trained}
    for tool in tools:
        if tool.name in known and tool.stands_in_for not in known:
            known[tool.name] += _AS_STAND_IN * likeness.trained.get(tool.stands_in_for, 0)
    raised = {name: p * (math.exp(_HINT) if name in hinted else 1) for name, p in known.items()}
    total = 1 + sum(raised.values()) - sum(known.values())
    return {name: p / total for name, p in raised.items()}


def _chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


def _identifiers(text: str) -> set[str]:
    return set(_IDENTIFIER.findall(text.lower()))


def _is_spelled_out(tool: Tool, identifiers: set[str]) -> bool:
    """A name that is a plain word, such as "search", may be there by chance."""
    plain = tool.name.isalpha() and tool.name[1:].islower()
    return not plain and tool.name.lower() in identifiers


def _required(tool: Tool) -> list[str]:
    required = tool.spec.parameters.get("required")
    return [key for key in required if isinstance(key, str)] if isinstance(required, list) else []


def _contents(result: Json) -> tuple[set[str], set[str]]:
    """The keys that hold a value, and the identifiers in the texts."""
    keys: set[str] = set()
    identifiers: set[str] = set()
    pending = [result]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            keys.update(key for key, held in value.items() if held not in (None, "", [], {}))
            pending += value.values()
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, str):
            identifiers |= _identifiers(value)
    return {search_form(str(key)) for key in keys}, identifiers
