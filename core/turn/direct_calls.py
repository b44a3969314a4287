"""Calls through the guard that give real values, and for which no human can be asked."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.model import ToolCall, new_call_id
from core.outcomes import Outcome
from core.privacy.restore import restore_everywhere
from core.privacy.spans import fixed
from core.tools.context import ToolContext
from core.tools.declaration import Tool, ToolError
from core.tools.guard import Admitted, Guard
from core.tools.proposals import Permit, Proposal
from core.turn.scope import TurnScope

T = TypeVar("T")

_NO_ARGUMENTS = fixed("{}")
NOT_PERMITTED = Phrase("Its tool is gone, or you may no longer use it.")


def bare_call(tool: Tool) -> ToolCall:
    return ToolCall(new_call_id(), tool.name, _NO_ARGUMENTS)


def result_of(guard: Guard, admitted: Admitted, context: ToolContext) -> Json:
    result, outcome = guard.run_unmasked(admitted, context)
    if outcome != Outcome.OK:
        raise ToolError(str(result["error"]))
    return result


def run_in_place(
    guard: Guard, admitted: Admitted, context: ToolContext, action: Callable[[JsonObject], T]
) -> T:
    """Runs the action under the tool's name: it is audited as the tool, and has its time."""
    made: list[T] = []
    tool = replace(admitted.tool, run=lambda _, arguments: made.append(action(arguments)))
    result_of(guard, replace(admitted, tool=tool), context)
    return made[0]


def admitted_by(
    scope: TurnScope, guard: Guard, call: ToolCall, permit: Permit | None = None
) -> Admitted:
    admitted = guard.admit(call, permit)
    if isinstance(admitted, Admitted):
        return admitted
    if isinstance(admitted, Proposal):
        raise ToolError(
            Phrase(
                "It would send personal data to {host}. Ask for it once, and allow that "
                "for this chat. Then it can be watched.",
                host=admitted.tool.destination or Phrase("an outside service"),
            )
        )
    reason = restore_everywhere(admitted.data["error"], scope.vault)
    raise ToolError(NOT_PERMITTED if admitted.notice else reason)
