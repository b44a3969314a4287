"""Turns for callers that bring their own model: masking as a service, and tools over MCP."""

import json

from core.asking.budget import MAX_RESULT_TOKENS
from core.asking.prompts import NOTHING
from core.errors import SwitchedOff
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.messages import DESK_JOB, PROXY_JOB
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.restore import (
    ReplyRestorer,
    placeholders_in,
    restore_data,
    unknown_placeholders,
)
from core.privacy.spans import Masked, masked_json
from core.turn.calls import run_open_calls
from core.turn.deliver import WITHHELD_LINK
from core.turn.person import remember_desk
from core.turn.proxy import mask_request
from core.turn.scope import Answer, TurnScope

_POLICY = ("name", "description", "group", "tier", "reach", "role", "changes", "destination")


def run_job(scope: TurnScope) -> Answer:
    """Takes a turn that is no chat: one of the jobs below, or a toolkit's."""
    if job := {**JOBS, **scope.toolkit.jobs}.get(scope.request.job):
        return job(scope)
    raise SwitchedOff(Phrase("That is switched off here (ENABLE_LEGACY_EXTENSIONS)."))


def mask(scope: TurnScope) -> Answer:
    return Answer(output=scope.masker.mask_data(scope.request.data, keep_types=True)[0])


def unmask(scope: TurnScope) -> Answer:
    restorer = ReplyRestorer(scope.vault)
    output = restore_data(scope.request.data, scope.vault, restorer.whole)
    scope.progress.notify(WITHHELD_LINK if restorer.withheld_link else "")
    scope.progress.notify(unknown_placeholders(scope.request.data, scope.vault))
    return Answer(output=output)


def list_tools(scope: TurnScope) -> Answer:
    wanted = scope.request.data or {}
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
    progress, wanted = scope.progress, scope.request.data
    if not progress.messages:
        call = ToolCall.safe("call", wanted["name"], _masked_arguments(wanted, scope))
        progress.messages.append(Message("assistant", NOTHING, (call,)))
    run_open_calls(scope, scope.available_tools, MAX_RESULT_TOKENS)
    result = progress.messages[-1]
    is_error = result.outcome != Outcome.OK
    return Answer(output={"result": json.loads(result.content), "is_error": is_error})


def _masked_arguments(wanted: JsonObject, scope: TurnScope) -> Masked:
    """Its placeholders stay. Real values that it knew are masked, for the audit and the guard."""
    names = (tool.schema.names for tool in scope.available_tools if tool.name == wanted["name"])
    found = placeholders_in(wanted["arguments"], scope.vault, next(names, ()))
    if unknown := [text for text, entry in found.items() if entry is None]:
        # Masking the rest could give it a meaning. On its own, the guard refuses it.
        return masked_json({"unknown": unknown})
    return masked_json(scope.masker.mask_around_placeholders(wanted["arguments"]))


JOBS = {
    "mask": mask,
    "unmask": unmask,
    "list_tools": list_tools,
    "call_tool": call_tool,
    PROXY_JOB: mask_request,
    DESK_JOB: remember_desk,
}
