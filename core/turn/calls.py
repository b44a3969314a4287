"""Running a transcript's open tool calls, so that each takes effect at most once."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from core import frames
from core.approvals import Approval, Verdict
from core.errors import Stopped
from core.language.phrases import Phrase
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.spans import masked_json
from core.privacy.vault import ALLOWED
from core.runs import Action
from core.tools.declaration import Tool
from core.tools.guard import Admitted, ByModel, CallResult, Guard, arguments_of
from core.tools.proposals import Permit, Proposal
from core.turn.evidence import CUT_RESULT
from core.turn.scope import TurnScope
from core.turn.state import Pending, Progress

_INTERRUPTED = "This call was interrupted and its outcome is unknown. Do not repeat it."


class AwaitingApproval(Exception):
    """Pauses the turn. Its progress holds the request for approval."""


def guard_for(scope: TurnScope, offered: Sequence[Tool], by_model: ByModel | None = None) -> Guard:
    def is_allowed(tool: Tool) -> bool:
        return scope.vault.has_note(ALLOWED, _allowance(scope, tool))

    meter = scope.trace.meter
    return Guard(
        offered,
        scope.masker,
        scope.context,
        scope.records,
        meter,
        is_allowed,
        scope.is_withdrawn,
        by_model,
    )


def run_open_calls(
    scope: TurnScope,
    offered: Sequence[Tool],
    result_tokens: int,
    by_model: ByModel | None = None,
) -> None:
    progress, trace, guard = scope.progress, scope.trace, guard_for(scope, offered, by_model)
    for call in progress.open_calls():
        permit = _permit(scope, call, offered)
        if progress.was_declined:
            _record(scope, call, _declined(progress, call), is_action=guard.changes(call))
            continue
        admitted: Admitted | Proposal | CallResult
        if progress.started == call.id:
            admitted = CallResult(
                {"error": _INTERRUPTED}, Outcome.UNKNOWN, notice=interrupted(call)
            )
        else:
            admitted = guard.admit(call, permit)
        if isinstance(admitted, Proposal):
            trace.note(frames.proposal(call.name, arguments_of(call) or {}))
            progress.pending = Pending(_card(scope, admitted))
            raise AwaitingApproval
        trace.emit(frames.tool_call_start(call.name, arguments_of(call) or {}))
        if isinstance(admitted, Admitted):
            _begin(scope, call, admitted)
            result, is_told = guard.run(admitted, result_tokens), True
        else:
            # The user does not hear of a slip that the model may yet mend.
            result, is_told = admitted, bool(admitted.notice or permit or "reply" in admitted.data)
        _record(scope, call, result, is_action=is_told and guard.changes(call))
        if progress.started or call.id in progress.actions:
            progress.started = None
            scope.save()
        trace.emit(frames.tool_call_end(call.name, result.data, result.outcome))


def interrupted(call: ToolCall) -> Phrase:
    return Phrase(
        "{tool} was interrupted, and its outcome is unknown. It was not run again.", tool=call.name
    )


def _allowance(scope: TurnScope, tool: Tool) -> str:
    """Names the leave to send values out. It ends with /clear, or when the tool's host changes."""
    return f"{tool.name} {tool.destination} {scope.turn.cleared_at}"


def _permit(scope: TurnScope, call: ToolCall, offered: Sequence[Tool]) -> Permit | None:
    """Takes in the decision that the call has waited for, if there is one."""
    progress = scope.progress
    if (pending := progress.pending) is None:
        return None
    if (decision := progress.last_decision) is None:
        raise AwaitingApproval
    scope.trace.note(frames.decision(call.name, decision))
    progress.decision, card = decision, pending.approval
    # No more calls, or a model that was steered could ask again and again until someone gives in.
    progress.was_declined = decision != "approved"
    for tool in offered:
        if pending.verdict == Verdict.ALLOWED and tool.name == card.action:
            scope.vault.note(ALLOWED, _allowance(scope, tool))
    by_owner = card.decider == "owner"
    return Permit(card.arguments, card.destination, pending.by_operator, card.preview, by_owner)


def _declined(progress: Progress, call: ToolCall) -> CallResult:
    if progress.decision == "expired":
        outcome = Outcome.EXPIRED
        why = Phrase("{tool} was not run: nobody approved it in time.", tool=call.name)
    else:
        outcome = Outcome.DENIED
        why = Phrase("{tool} was not run: the request was denied.", tool=call.name)
    if progress.pending:
        return CallResult({"error": f"{why} Tell the user so."}, outcome, notice=why)
    return CallResult({"error": "Not run, because an earlier call was declined."}, outcome)


def _begin(scope: TurnScope, call: ToolCall, admitted: Admitted) -> None:
    """Whatever ends the turn from here on, its progress says that the call may have run."""
    progress = scope.progress
    if admitted.tool.changes:
        progress.actions[call.id] = Action(name=call.name, outcome=Outcome.UNKNOWN)
    if admitted.may_repeat:
        return
    # The permit is spent in the same save.
    progress.started, progress.pending = call.id, None
    try:
        scope.save()
    except Stopped:
        progress.started = None
        progress.actions.pop(call.id, None)
        raise


def _card(scope: TurnScope, proposal: Proposal) -> Approval:
    request = scope.request
    expires = datetime.now(UTC) + timedelta(seconds=scope.options.approval_seconds)
    return Approval(
        id=secrets.token_hex(16),
        action=proposal.tool.name,
        arguments=proposal.arguments,
        summary=proposal.summary,
        destination=proposal.tool.destination,
        preview=proposal.preview,
        decider=proposal.decider if scope.context.has_say else "operator",
        preview_is_whole=proposal.preview_is_whole,
        requested_by=request.sender,
        expires_at=expires.isoformat(timespec="seconds"),
    )


def _record(scope: TurnScope, call: ToolCall, result: CallResult, *, is_action: bool) -> None:
    progress, enclosures, content = scope.progress, result.enclosures, masked_json(result.data)
    untrusted = result.untrusted or any(source.is_mail for source in enclosures.sources)
    told = Message("tool", content, call_id=call.id, tool_name=call.name, outcome=result.outcome)
    progress.messages.append(replace(told, bookmark=enclosures.bookmark, untrusted=untrusted))
    progress.pending = None
    if is_action:
        progress.actions[call.id] = Action(name=call.name, outcome=result.outcome)
    progress.notify(result.notice)
    progress.omit(*enclosures.omissions, CUT_RESULT if result.cut else "")
    # They hold real values, and the caller of any other job is a model.
    if scope.request.job == "chat":
        progress.attachments += enclosures.attachments
        if enclosures.sources:
            progress.uncited[call.id] = enclosures.sources[: 1 if result.cut else None]
