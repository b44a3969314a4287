"""Chooses the specialists that a request needs, and a few tools for each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from core.jsontypes import Json
from core.language.english.shortcuts import wish_for
from core.language.english.understanding import ENGLISH_RULES
from core.language.ports import Understanding
from core.routing.retrieval import MAX_TOOLS, Retriever
from core.routing.specialists import Roster, Specialist
from core.tools.declaration import Tool

# Leaves room for what the new message itself asks for.
_MOST_KEPT = 2


@dataclass(frozen=True, slots=True)
class Assignment:
    agent: Specialist
    tools: list[Tool]
    is_clear: bool = True
    wanted: tuple[str, ...] = ()
    """Those of the tools that the message clearly asks for."""


@dataclass(frozen=True, slots=True)
class LastTurn:
    """The names of its tools."""

    offered: Collection[str] = ()
    called: Collection[str] = ()


class Planner:
    """Plans one message."""

    def __init__(
        self,
        roster: Roster,
        retriever: Retriever,
        available: Sequence[Tool],
        text: str,
        understanding: Understanding = ENGLISH_RULES,
        *_: object,
    ) -> None:
        self._roster, self._retriever, self._text = roster, retriever, text
        self._understanding = understanding
        ruled_out = [agent for agent in roster.specialists if _wish(agent, text) is False]
        self.candidates = [agent for agent in roster.specialists if agent not in ruled_out]
        self.available = [t for t in available if not any(agent.owns(t) for agent in ruled_out)]
        self.withheld: list[Tool] = []
        """Tools that the message clearly asks for, and that the sender must sign in to use."""

    def plan(self, fixed: Specialist | None, carried_over: Collection[str]) -> list[Assignment]:
        kept = [t for t in self.available if t.name in carried_over]
        if fixed:
            return [self.named(fixed, self._text, kept)]
        several = self._by_clause()
        return several if len(several) > 1 else [self._assign(self._text, kept)]

    def follow_ons(self, result: Json, others: Sequence[Tool]) -> list[Tool]:
        return self._retriever.follow_ons(self._text, result, others)

    def named(self, agent: Specialist, text: str, kept: Sequence[Tool] = ()) -> Assignment:
        """For an agent that was asked for. With few tools it gets them all, in any language."""
        own = agent.usable(self.available)
        if len(own) <= MAX_TOOLS:
            return Assignment(agent, own)
        return Assignment(
            agent,
            _first_few(agent.usable(kept), self._retriever.pick(text, own, self._understanding)),
        )

    def _assign(self, text: str, kept: Sequence[Tool] = ()) -> Assignment:
        if called := next((agent for agent in self.candidates if _wish(agent, text)), None):
            return self.named(called, text, kept)
        picked, is_strong = self._retriever.judge(text, self.available, self._understanding)
        tools = _first_few(kept[:_MOST_KEPT], picked, kept)
        owners = {self._roster.owner_of(tool) for tool in tools}
        # Where the tools belong to several, no ranking is sure enough to drop the others.
        agent = next(iter(owners)) if len(owners) == 1 else self._roster.general
        is_clear = len(owners) < 2 and (bool(kept) or is_strong)
        return Assignment(agent, agent.usable(tools), is_clear)

    def _by_clause(self) -> list[Assignment]:
        if len(requests := self._understanding.read(self._text).requests) < 2:
            return []
        tools: dict[Specialist, list[Tool]] = {}
        for clause in requests:
            part = self._assign(clause)
            if part.is_clear and (part.tools or part.agent != self._roster.general):
                tools[part.agent] = _first_few(tools.get(part.agent, []), part.tools)
        return [Assignment(agent, own) for agent, own in tools.items()]


def _wish(agent: Specialist, text: str) -> bool | None:
    return wish_for(agent.name, agent.shortcuts, text)


def _first_few(*lists: Sequence[Tool]) -> list[Tool]:
    return list({tool.name: tool for tools in lists for tool in tools}.values())[:MAX_TOOLS]
