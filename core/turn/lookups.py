"""Calling the sender's reading tools for a watch, through the guard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.jsontypes import Json, compact
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError
from core.tools.guard import Admitted, ByModel, Guard
from core.tools.lookups import Judgement, Lookup
from core.tools.observation import Observation
from core.tools.proposals import Permit
from core.tools.results import observation_of
from core.turn import watch_questions
from core.turn.briefing import briefing_for
from core.turn.calls import guard_for
from core.turn.direct_calls import NOT_PERMITTED, admitted_by, bare_call, result_of, run_in_place
from core.turn.prompting import asker_for
from core.turn.scope import TurnScope


@dataclass(frozen=True, slots=True, repr=False)
class TurnLookups:
    scope: TurnScope

    @property
    def context(self) -> ToolContext:
        return self.scope.context

    def own_words(self) -> str:
        return self.scope.planner.own_words

    def wording(self, passed: str) -> str:
        scope = self.scope
        # A small model passes only a part of the wish, or translates it.
        if passed.strip() and asker_for(scope, scope.roster.general).profile.size != "small":
            return passed
        return scope.meaning.query.removesuffix(scope.request.text) + self.own_words()

    def masked(self, text: str) -> str:
        return str(self.scope.masker.mask_data(text)[0])

    def keep(self, text: str) -> None:
        self.scope.vault.keep(self.masked(text))

    def look_up(self, wish: str, but_for: str) -> tuple[Lookup, Observation]:
        scope = self.scope
        origin = self.context.origin
        assert origin
        later = origin.request.model_copy(update={"scheduled": True, "text": self.own_words()})
        unasked = replace(self.context, origin=replace(origin, request=later))
        readers = [t for t in scope.available_tools if _only_reads(t) and t.name != but_for]
        readers = [tool for tool in readers if tool.when is None or tool.when(unasked)]
        tool, call = watch_questions.call_for(scope, wish, readers)
        # The model has read the wish alone, so no stranger's text can have steered it.
        by_model = ByModel(lambda: scope.masker.mask(wish), lambda _call, _tool, given: given)
        guard = guard_for(scope, [tool], by_model)
        admitted = admitted_by(self.scope, guard, call)
        here = (scope.turn.conversation, scope.turn.cleared_at) if admitted.uses_allowance else None
        lookup = Lookup(tool.name, admitted.arguments, tool.reach, tool.destination, here)
        return lookup, self._observe(guard, admitted, None, unasked)

    def repeat(self, lookup: Lookup, memo: Json) -> Observation:
        tool = self._tool(lookup)
        guard = guard_for(self.scope, [tool])
        # What was admitted when its owner asked, and no more: the guard compares the terms.
        permit = Permit(lookup.arguments, lookup.destination, by_operator=False)
        admitted = admitted_by(self.scope, guard, bare_call(tool), permit)
        given = compact(lookup.arguments)
        context = replace(self.context, is_supplied=lambda link: compact(link) in given)
        return self._observe(guard, admitted, memo, context)

    def choose(
        self, lookup: Lookup, wish: str, seen: Observation, tests: Mapping[str, Sequence[str]]
    ) -> tuple[str, str]:
        return watch_questions.choose(self.scope, self._tool(lookup), wish, seen, tests)

    def judge(
        self, lookup: Lookup, wish: str, seen: Observation, name: str, last: Judgement
    ) -> Judgement:
        return watch_questions.judge(self.scope, self._tool(lookup), wish, seen, name, last)

    def briefing(self, context: ToolContext) -> str:
        return briefing_for(self.scope, context)

    def _tool(self, lookup: Lookup) -> Tool:
        """As it is declared now. Only its own condition is asked, since each may cost a query."""
        scope = self.scope
        for tool in scope.access.tools(t for t in scope.catalog.tools if t.name == lookup.tool):
            is_as_set = _only_reads(tool) and tool.reach in (lookup.reach, Reach.LOCAL)
            if is_as_set and (tool.when is None or tool.when(self.context)):
                return tool
        raise ToolError(NOT_PERMITTED)

    def _observe(
        self, guard: Guard, admitted: Admitted, memo: Json, context: ToolContext
    ) -> Observation:
        tool = admitted.tool
        if observe := self.scope.toolkit.observers.get(tool.name):
            return run_in_place(
                guard, admitted, context, lambda given: observe(context, given, memo)
            )
        return observation_of(tool, admitted.arguments, result_of(guard, admitted, context))


def _only_reads(tool: Tool) -> bool:
    return tool.tier == Tier.OPEN and not tool.changes and tool.confirm is None
