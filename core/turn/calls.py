"""Working off a transcript's open calls, so that each takes effect at most once."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from core import frames
from core.approvals import Approval
from core.asking.trace import Trace
from core.errors import Stopped
from core.identity import Role
from core.jsontypes import compact
from core.messages import Request
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.spans import Masked
from core.runs import Action, Run
from core.tools.guard import Admitted, CallResult, Guard, Permit, Proposal, arguments_of
from core.turn.evidence import CUT_RESULT
from core.turn.state import Pending, Progress

_NOT_RUN = {Outcome.DENIED: "the request was denied", Outcome.EXPIRED: "nobody approved it in time"}


class AwaitingApproval(Exception):
    """Pauses the turn. Its progress holds the request."""


class Calls:
    def __init__(
        self,
        guard: Guard,
        request: Request,
        progress: Progress,
        save: Callable[[], None],
        trace: Trace,
        approval_seconds: float,
    ) -> None:
        self.guard, self._request, self._progress = guard, request, progress
        self._save, self._trace, self._approval_seconds = save, trace, approval_seconds

    def run_open(self, result_tokens: int) -> None:
        progress = self._progress
        for call in progress.open_calls():
            permit = self._permit(call)
            if progress.was_declined:
                self._decline(call)
                continue
            admitted = (
                _unknown(call) if progress.started == call.id else self.guard.admit(call, permit)
            )
            if isinstance(admitted, Proposal):
                self._trace.note(frames.proposal(call.name, arguments_of(call) or {}))
                progress.pending = Pending(self._card(admitted))
                raise AwaitingApproval
            self._trace.emit(frames.tool_call_start(call.name, arguments_of(call) or {}))
            if isinstance(admitted, Admitted):
                self._begin(call, admitted)
                result = self.guard.run(admitted, result_tokens)
                self._record(call, result, is_action=bool(admitted.tool.changes))
            else:
                # A slip of the model's, which it may yet mend, is nothing that the user hears of.
                is_told = bool(admitted.notice or permit)
                self._record(
                    call, result := admitted, is_action=is_told and self.guard.changes(call)
                )
            if progress.started or call.id in progress.actions:
                progress.started = None
                self._save()
            self._trace.emit(frames.tool_call_end(call.name, result.data, result.outcome))

    def _permit(self, call: ToolCall) -> Permit | None:
        """Takes in the decision that the call has waited for, if there is one."""
        progress = self._progress
        if (pending := progress.pending) is None:
            return None
        if (decision := progress.last_decision) is None:
            raise AwaitingApproval
        self._trace.note(frames.decision(call.name, decision))
        progress.decision = decision
        # Or a model that was steered could ask again and again until someone gives in.
        progress.was_declined = decision != "approved"
        card = pending.approval
        return Permit(card.arguments, card.destination, pending.by_operator, card.preview)

    def _decline(self, call: ToolCall) -> None:
        progress = self._progress
        outcome = Outcome.EXPIRED if progress.decision == "expired" else Outcome.DENIED
        if progress.pending:
            why = f"{call.name} was not run: {_NOT_RUN[outcome]}."
            result = CallResult({"error": f"{why} Tell the user so."}, outcome, notice=why)
        else:
            result = CallResult(
                {"error": "Not run, because an earlier call was declined."}, outcome
            )
        self._record(call, result, is_action=self.guard.changes(call))

    def _begin(self, call: ToolCall, admitted: Admitted) -> None:
        """Whatever ends the turn from here on, its progress says that the call may have run."""
        progress = self._progress
        if admitted.tool.changes:
            progress.actions[call.id] = Action(name=call.name, outcome=Outcome.UNKNOWN)
        if admitted.may_repeat:
            return
        # The permit is spent in the same save.
        progress.started, progress.pending = call.id, None
        try:
            self._save()
        except Stopped:
            progress.started = None
            progress.actions.pop(call.id, None)
            raise

    def _card(self, proposal: Proposal) -> Approval:
        # A guest's word does not count, and an MCP caller is no human.
        has_say = self._request.job == "chat" and self._request.role != Role.GUEST
        expires = datetime.now(UTC) + timedelta(seconds=self._approval_seconds)
        return Approval(
            id=secrets.token_hex(16),
            action=proposal.tool,
            arguments=proposal.arguments,
            summary=proposal.summary,
            destination=proposal.destination,
            preview=proposal.preview,
            decider=proposal.decider if has_say else "operator",
            requested_by=self._request.sender,
            expires_at=expires.isoformat(timespec="seconds"),
        )

    def _record(self, call: ToolCall, result: CallResult, *, is_action: bool) -> None:
        progress, enclosures = self._progress, result.enclosures
        content = Masked(compact(result.data))
        progress.messages.append(
            Message("tool", content, call_id=call.id, tool_name=call.name, outcome=result.outcome)
        )
        progress.pending = None
        if is_action:
            progress.actions[call.id] = Action(name=call.name, outcome=result.outcome)
        progress.notify(result.notice)
        progress.omit(*enclosures.omissions, CUT_RESULT if result.cut else "")
        # They hold real values, and the caller of any other job is a model.
        if self._request.job == "chat":
            progress.attachments += enclosures.attachments
            if enclosures.sources:
                progress.uncited[call.id] = enclosures.sources[: 1 if result.cut else None]


def _unknown(call: ToolCall) -> CallResult:
    return CallResult(
        {"error": "This call was interrupted and its outcome is unknown. Do not repeat it."},
        Outcome.UNKNOWN,
        notice=_interrupted(call),
    )


def _interrupted(call: ToolCall) -> str:
    return f"{call.name} was interrupted, and its outcome is unknown. It was not run again."


def notices_of(progress: Progress) -> list[str]:
    started = (call for call in progress.open_calls() if call.id == progress.started)
    return [*progress.notices, *progress.omissions, *map(_interrupted, started)]


def abandoned(run: Run, progress: Progress) -> Run:
    """The run of a turn that ends without the agent, with what was done before it ended."""
    done = {"decision": progress.last_decision, "actions": list(progress.actions.values())}
    metadata = run.metadata.model_copy(update=done)
    return run.model_copy(update={"notices": notices_of(progress), "metadata": metadata})
