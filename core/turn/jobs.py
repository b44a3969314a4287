"""Turns for callers that bring their own model: masking as a service, and tools over MCP."""

import json

from core.asking.budget import MAX_RESULT_TOKENS
from core.jsontypes import JsonObject, compact
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.restore import ReplyRestorer, placeholders_in, restore_data, unknown_placeholders
from core.privacy.spans import Masked
from core.turn.scope import Answer, TurnScope

_POLICY = ("name", "description", "group", "tier", "reach", "role", "changes", "destination")


def mask(scope: TurnScope) -> Answer:
    return Answer(output=scope.masker.mask_data(scope.turn.request.data, keep_types=True)[0])


def unmask(scope: TurnScope) -> Answer:
    restorer = ReplyRestorer(scope.vault)
    output = restore_data(scope.turn.request.data, scope.vault, restorer.whole)
    scope.report_withheld_links(restorer)
    scope.turn.progress.notify(unknown_placeholders(scope.turn.request.data, scope.vault))
    return Answer(output=output)


def list_tools(scope: TurnScope) -> Answer:
    wanted = scope.turn.request.data or {}
    if wanted.get("agents"):
        return Answer(output=[agent.name for agent in scope.access.agents(scope.catalog.tools)])
    if wanted.get("policies"):
        # For the console, which shows every tool, offered or not.
        return Answer(output=[{k: getattr(t, k) for k in _POLICY} for t in scope.catalog.tools])
    specs = [tool.spec for tool in scope.available_tools]
    return Answer(
        output=[
            {"name": spec.name, "description": spec.description, "inputSchema": spec.parameters}
            for spec in specs
        ]
    )


def call_tool(scope: TurnScope) -> Answer:
    progress, wanted = scope.turn.progress, scope.turn.request.data
    if not progress.messages:
        call = ToolCall.safe("call", wanted["name"], _masked_arguments(wanted, scope))
        progress.messages.append(Message("assistant", Masked(""), (call,)))
    scope.calls(scope.available_tools).run_open(MAX_RESULT_TOKENS)
    result = progress.messages[-1]
    is_error = result.outcome != Outcome.OK
    return Answer(output={"result": json.loads(result.content), "is_error": is_error})


def _masked_arguments(wanted: JsonObject, scope: TurnScope) -> Masked:
    """Its placeholders stay. Real values that it knew are masked, for the audit and the guard."""
    names = (tool.schema.names for tool in scope.available_tools if tool.name == wanted["name"])
    found = placeholders_in(wanted["arguments"], scope.vault, next(names, ()))
    if unknown := [text for text, entry in found.items() if entry is None]:
        # Masking the rest could give it a meaning. On its own, the guard refuses it.
        return Masked(compact({"unknown": unknown}))
    return Masked(compact(scope.masker.mask_around_placeholders(wanted["arguments"])))
