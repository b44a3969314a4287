"""Picking the few tools that fit a request, so that a prompt holds no others."""

import re
from collections.abc import Iterable, Sequence

from core.jsontypes import Json
from core.language.english.terms import stems, terms
from core.language.english.understanding import ENGLISH_RULES
from core.language.ports import Tone, Understanding
from core.language.words import without_values
from core.privacy.words import search_form
from core.routing.retrieval_index import Index, Match
from core.routing.retrieval_phrases import Phrases
from core.tools.declaration import Tool

MAX_TOOLS = 5
MAX_FOLLOW_ONS = 2

# A further tool is offered only if its score is at least this share of the best.
_SHARES = (0.0, 0.36, 0.45, 0.54, 0.6)
_STRONG = 1.2
# A tool that has keywords, none of which is in the request, must match this many other words.
_WORDS_WITHOUT_KEYWORD = 2
_IDENTIFIER = re.compile(r"\w+(?:[.-]\w+)*")


class Retriever:
    """Offers the tools whose keywords a request has, and ranks the rest. Threads can share it."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        tools = list(tools)
        self._index = Index(tools)
        self._keywords = Phrases((word, tool.name) for tool in tools for word in tool.keywords)
        self._names = Phrases((tool.name, tool.name) for tool in tools)

    def pick(
        self, text: str, available: Sequence[Tool], understanding: Understanding = ENGLISH_RULES
    ) -> list[Tool]:
        """The best first, and only as many as the scores justify."""
        return self.judge(text, available, understanding)[0]

    def follow_ons(self, text: str, result: Json, available: Sequence[Tool]) -> list[Tool]:
        """The tools to offer after a result: those it names, and those that take its fields."""
        keys, identifiers = _contents(result)
        named = [tool for tool in available if _is_spelled_out(tool, identifiers)]
        request = without_values(text)
        matches = self._index.search(terms(request))
        keyed = self._keywords.owners_in(stems(request))
        fed = [
            tool
            for tool in available
            if (keyed[tool.name] or _is_about(tool, matches.get(tool.name, Match())))
            and not keys.isdisjoint(map(search_form, _required(tool)))
        ]
        fed.sort(key=lambda tool: -matches.get(tool.name, Match()).score)
        return _distinct(named + fed)[:MAX_FOLLOW_ONS]

    def judge(
        self, text: str, available: Sequence[Tool], understanding: Understanding = ENGLISH_RULES
    ) -> tuple[list[Tool], bool]:
        """The pick, and whether it is clear: it rests on a strong match, or on small talk."""
        request = without_values(text)
        words = stems(request)
        keyed, named = self._keywords.owners_in(words), self._names.owners_in(words)
        identifiers = _identifiers(request)
        spelled = [tool for tool in available if _is_spelled_out(tool, identifiers)]
        meaning = understanding.read(text)
        matches = self._index.search(terms(request))
        ranked = sorted(available, key=lambda tool: -matches.get(tool.name, Match()).score)

        called = sorted((t for t in ranked if keyed[t.name]), key=lambda t: -keyed[t.name])
        groups = {tool.group for tool in called if tool.group}
        siblings = [tool for tool in ranked if tool.group in groups]
        mentioned = [tool for tool in ranked if named[tool.name]]
        fitting = [
            tool
            for tool in ranked
            if (match := matches.get(tool.name))
            and (keyed[tool.name] or _is_relevant(tool, match, meaning.tone))
        ]
        scored = [] if meaning.is_small_talk else _leaders(fitting, matches)
        best = matches[scored[0].name] if scored else Match()
        strong = best.score >= _STRONG and best.headline_words > 1
        # Broad keywords must not crowd out a tool that fits the whole request.
        leading = scored[:1] if strong else []
        order = spelled + leading + called + scored[:1] + mentioned + scored + siblings
        clear = meaning.is_small_talk or strong or bool(spelled or called)
        return _distinct(order)[:MAX_TOOLS], clear


def _leaders(ranked: list[Tool], matches: dict[str, Match]) -> list[Tool]:
    return [
        tool
        for tool, share in zip(ranked, _SHARES, strict=False)
        if matches[tool.name].score >= share * matches[ranked[0].name].score
    ]


def _is_about(tool: Tool, match: Match) -> bool:
    if not tool.keywords:
        return match.headline_words > 0
    if match.headline_words < _WORDS_WITHOUT_KEYWORD:
        return False
    rests_on_name = (
        match.name_words == match.headline_words
        and match.description_words < _WORDS_WITHOUT_KEYWORD
    )
    if not rests_on_name or tool.by_name == "two words":
        return True
    # "Order boots" has two words of stack_boot_order.
    return tool.by_name == "all words" and match.has_whole_name


def _is_relevant(tool: Tool, match: Match, tone: Tone) -> bool:
    """A question or an order needs less to go on than a remark does."""
    if tool.keywords:
        return _is_about(tool, match)
    if match.words > 1:
        return True
    if tone is Tone.PERSONAL:
        return match.in_name and _is_about(tool, match)
    hinted = match.in_name or match.in_parameters
    return _is_about(tool, match) or (hinted and tone is Tone.REQUEST)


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


def _distinct(tools: list[Tool]) -> list[Tool]:
    return list({tool.name: tool for tool in tools}.values())
