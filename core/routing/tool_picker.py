"""Works out which tools fit a message, in the light of its conversation."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from core.jsontypes import Json
from core.language.english.shortcuts import wish_for
from core.language.ports import Meaning, Understanding
from core.privacy.words import folded_words
from core.routing.retrieval import SURE, Fit, Retriever, edges, follow_ons
from core.routing.specialists import Roster, Specialist
from core.tools.context import ToolContext
from core.tools.declaration import Tool

# Leaves room for what the new message itself asks for.
_MOST_KEPT = 2
_FAR_FETCHED = 0.2
_ASIDE, _CLOSE_SECOND = 0.05, 0.3


@dataclass(frozen=True, slots=True)
class LastTurn:
    """The names of its tools."""

    offered: Collection[str] = ()
    called: Collection[str] = ()


@dataclass(frozen=True, repr=False)
class ToolPicker:
    """Picks the tools for one message, whichever specialist and model will use them."""

    roster: Roster
    retriever: Retriever
    permitted: Sequence[Tool]
    text: str
    understanding: Understanding
    meaning: Meaning
    context: ToolContext
    last: LastTurn
    locked: Sequence[Tool] = ()
    """The tools that the sender could use after signing in."""

    @cached_property
    def candidates(self) -> list[Specialist]:
        """The specialists that the message does not rule out."""
        return [
            agent
            for agent in self.roster.specialists
            if wish_for_agent(agent, self.text) is not False
        ]

    @cached_property
    def available(self) -> list[Tool]:
        ruled_out = [agent for agent in self.roster.specialists if agent not in self.candidates]
        return [t for t in self.permitted if not any(agent.owns(t) for agent in ruled_out)]

    @cached_property
    def withheld(self) -> list[Tool]:
        """Tools that the message clearly asks for, and that the sender must sign in to use."""
        if not self.locked or self.meaning.is_small_talk:
            return []
        text = self.meaning.query if self.meaning.repeats else self.text
        fits = self.retriever.rank(text, [*self.available, *self.locked], self.understanding)
        locked = {tool.name for tool in self.locked}
        return [fit.tool for fit in fits if fit.is_wanted and fit.tool.name in locked]

    def follow_ons(self, result: Json, others: Iterable[Tool]) -> list[Tool]:
        """Those of the other tools that a result calls for."""
        names = {tool.name for tool in others}
        return follow_ons(result, [fit for fit in self._fits if fit.tool.name in names])

    def may_hold_records(self, names: Collection[str]) -> bool:
        """Whether the message may ask for records, and one of these is the operator's lookup."""
        own = self.retriever.own_tools(self.available, self.understanding)
        return self.meaning.may_seek_records and any(t.name in names and not t.changes for t in own)

    def surely_looks_up(self, names: Collection[str]) -> bool:
        """Whether the message surely asks for one of these tools, which all only read."""
        fits = [fit for fit in self._fits if fit.tool.name in names]
        return any(fit.is_sure for fit in fits) and not any(fit.tool.changes for fit in fits)

    @property
    def touches_on_a_change(self) -> bool:
        """It names a number and surely the work of a tool that changes, even if as a question."""
        is_specific = any(map(str.isdigit, self.text))
        return is_specific and any(fit.tool.changes and fit.chance >= SURE for fit in self._fits)

    def chance_of(self, name: str) -> float:
        return next((fit.chance for fit in self._fits if fit.tool.name == name), 0)

    def is_far_fetched(self, name: str) -> bool:
        """Whether it is a built-in tool that was offered only in case the ranking is wrong."""
        is_built_in = name in self.retriever.prepare(self.understanding).trained
        chance = next((fit.chance for fit in self._fits if fit.tool.name == name), 1)
        is_question = self.meaning.kind in ("own_affairs", "general") and not self.meaning.repeats
        return is_built_in and is_question and chance < _FAR_FETCHED

    def prefers_own_tool(self, to: str) -> bool:
        """Whether that tool is built in, and the message surely asks for one of the operator's."""
        own = self.retriever.own_tools(self.available, self.understanding)
        if to in (tool.name for tool in own):
            return False
        # "Remind me to check the freezer" is no job for the freezer's sensor.
        changes = any(tool.changes for tool in self.available if tool.name == to)
        fits = self.retriever.rank(self.text, own, self.understanding)
        return any(fit.is_sure and (fit.tool.changes or not changes) for fit in fits)

    @property
    def is_taken_over(self) -> bool:
        """Whether it surely asks for a tool that takes the whole message."""
        return bool(self._whole and self._whole.is_sure)

    @cached_property
    def own_words(self) -> str:
        """For a tool that takes the whole message: that, less the orders for others."""
        own = [request for request in self.meaning.requests if request not in self._other_orders]
        return ", ".join(own) if self._other_orders else self.text

    @cached_property
    def _other_orders(self) -> dict[str, Fit]:
        """Beside such a tool, the parts that ask for a change which is no part of its work."""
        if not self._whole or self.meaning.is_one_request:
            return {}
        # An operator's tool may be just what is to be watched.
        built_in = self.retriever.prepare(self.understanding).trained
        others = set(built_in) - {self._whole.tool.name, *self._whole.tool.covers}
        return {
            request: fit
            for request in self.meaning.requests
            for fit in self.rank(request)
            if fit.is_wanted and fit.tool.changes and fit.tool.name in others
        }

    @cached_property
    def _fits(self) -> list[Fit]:
        """For the whole message: each tool's best fit, the best first."""
        if whole := self._whole:
            # A small model would read the rack once, where it was asked to watch it.
            others = [fit for fit in self._all_fits if fit.tool is not whole.tool]
            aside = (replace(fit, chance=min(fit.chance, _ASIDE)) for fit in others)
            return best_of([whole], aside, self._other_orders.values())
        return self._all_fits

    @cached_property
    def _first_fits(self) -> list[Fit]:
        if self.meaning.is_follow_up:
            return self._following()
        fits = self.rank(self.text)
        is_pointing = self.last.called and self.meaning.points_at_input
        return _kept_in(self._family, fits) if is_pointing else fits

    @cached_property
    def _kept(self) -> list[Tool]:
        last = self.last
        return [tool for tool in self.available if tool.name in (last.called or last.offered)]

    @cached_property
    def _family(self) -> set[str]:
        """The last turn's tools, and the others of their groups."""
        groups = {tool.group for tool in self._kept} - {""}
        return {t.name for t in self.available if t.group in groups or t in self._kept}

    @cached_property
    def _all_fits(self) -> list[Fit]:
        meaning, fits = self.meaning, self._first_fits
        return fits if meaning.is_one_request else best_of(fits, *map(self.rank, meaning.requests))

    @cached_property
    def _whole(self) -> Fit | None:
        wanted = [fit for fit in self._all_fits if fit.is_wanted]
        # "Tell me when she writes" is an order, which reading her mail does not carry out.
        is_unmet = self.meaning.kind == "action" and not any(fit.tool.changes for fit in wanted)
        for fit in self._all_fits:
            if fit.tool.takes_whole_message and fit.is_wanted:
                return fit
            if fit.tool.takes_whole_message and is_unmet and fit.chance >= _CLOSE_SECOND:
                return fit.offered(wanted=True)
        return None

    def _following(self) -> list[Fit]:
        """A follow-up keeps the last turn's tools, and may call for another of their group."""
        meaning, last, kept, family = self.meaning, self.last, self._kept, self._family
        alone, is_action = self.rank(self.text, family), meaning.kind == "action"
        writers = {tool.name for tool in kept if tool.rewrites and tool.name in last.called}
        if writers and meaning.kind == "writing":
            return [fit.offered(wanted=True) for fit in alone if fit.tool.name in writers]
        if last.called and (meaning.repeats or meaning.points_at_input):
            alone = _kept_in(family, alone)
            # "It's at 5, not 4" corrects what was added, and must not add it again.
            if (
                is_action
                and alone
                and alone[0].is_sure
                and alone[0].tool.changes
                and alone[0].tool.name in family
            ):
                return alone
        together = self.rank(meaning.query, is_action=is_action and meaning.repeats)
        if not (is_action and meaning.repeats):
            # A change that was asked for before is not asked for again by a question about it.
            together = [fit for fit in together if not fit.tool.changes]
        again = [
            fit.offered(wanted=meaning.repeats and (bool(last.called) or fit.is_wanted))
            for fit in together
            if fit.tool in kept and (fit.is_safe or fit.tool.name in last.called)
        ][:_MOST_KEPT]
        if meaning.repeats:
            return best_of(again, together, (fit for fit in alone if fit.is_wanted))
        if is_action and not any(fit.is_offered and fit.tool.changes for fit in alone):
            changing = [fit for fit in alone if fit.tool.changes and fit.tool.name in family]
            again += [fit.offered(wanted=False) for fit in changing[:1]]
        related = [] if kept else [fit.offered(wanted=False) for fit in together if fit.is_wanted]
        return best_of(alone, again, related)

    def rank(self, text: str, family: Collection[str] = (), is_action: bool = False) -> list[Fit]:
        named = {source for source, names in self._known_names.items() if _mentions(text, names)}
        hinted = {*family, *(tool.name for tool in self.available if tool.known_names in named)}
        return self.retriever.rank(text, self.available, self.understanding, hinted, is_action)

    def names_a_thing_of(self, tool: Tool) -> bool:
        return _mentions(self.own_words, self._known_names.get(tool.known_names, ()))

    @cached_property
    def _known_names(self) -> dict[object, list[str]]:
        sources = {tool.known_names for tool in self.available}
        return {source: list(source(self.context)) for source in sources if source}


def wish_for_agent(agent: Specialist, text: str) -> bool | None:
    return wish_for(agent.name, agent.shortcuts, text)


def best_of(*rankings: Iterable[Fit]) -> list[Fit]:
    fits = sorted((f for fits in rankings for f in fits), key=lambda f: (-f.is_safe, -f.chance))
    best: dict[str, Fit] = {}
    for fit in fits:
        best.setdefault(fit.tool.name, fit)
    return sorted(best.values(), key=lambda fit: -fit.chance)


def _kept_in(family: Collection[str], fits: list[Fit]) -> list[Fit]:
    """ "Move it" suits an event as well as a reminder, and means what the last turn was about."""
    by_name = {fit.tool.name: fit for fit in fits}
    for fit in fits:
        if fit.tool.changes and (twin := by_name.get(fit.tool.stands_in_for)):
            own, other = (fit, twin) if fit.tool.name in family else (twin, fit)
            if own.tool.name in family and other.tool.name not in family:
                chance, is_safe = min(own.chance + other.chance, 1), own.is_safe or other.is_safe
                by_name[own.tool.name] = Fit(own.tool, chance, is_safe)
                by_name[other.tool.name] = replace(other, chance=0)
    return best_of(by_name.values())


def _mentions(text: str, names: Iterable[str]) -> bool:
    words = f" {' '.join(folded_words(edges(text)))} "
    return any(f" {own} " in words for name in names if (own := " ".join(folded_words(name))))
