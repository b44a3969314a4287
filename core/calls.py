"""Working off a transcript's open calls, so that each takes effect at most once."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from core import frames
from core.approvals import Approval, Verdict
from core.identity import Role
from core.jsontypes import compact
from core.messages import Request
from core.model import Message, ToolCall
from core.privacy.spans import Masked
from core.tools.guard import Guard, Outcome, Permit, Proposal, arguments_of
from core.turn import Pending, Progress

_NOT_RUN = {
    Verdict.DENIED: "the request was denied",
    Verdict.EXPIRED: "nobody approved it in time",
    Verdict.CANCELLED: "the request was cancelled",
}


class AwaitingApproval(Exception):
    """Pauses the turn. Its progress holds the request."""


class Calls:
    def __init__(
        self,
        guard: Guard,
        request: Request,
        progress: Progress,
        save: Callable[[], None],
        emit: frames.Emit,
        approval_seconds: float,
    ) -> None:
        self.guard, self._request, self._progress = guard, request, progress
        self._save, self._emit, self._approval_seconds = save, emit, approval_seconds
        self.succeeded: set[str] = set()
        self.cut_result = False

    def run_open(self, result_tokens: int) -> None:
        for call in self._progress.open_calls():
            self._emit(frames.tool_call_start(call.name, arguments_of(call) or {}))
            self._record(call, self._outcome(call, result_tokens))

    def _outcome(self, call: ToolCall, result_tokens: int) -> Outcome:
        progress = self._progress
        if progress.started == call.id:
            return _unknown(call)
        if progress.was_declined:
            return Outcome({"error": "Not run, because an earlier call was declined."}, failed=True)
        permit = None
        if pending := progress.pending:
            if pending.verdict is None:
                raise AwaitingApproval
            if not pending.verdict.permits:
                # Or a model that was steered could ask again and again until someone gives in.
                progress.was_declined = True
                why = f"{call.name} was not run: {_NOT_RUN[pending.verdict]}."
                return Outcome({"error": f"{why} Tell the user so."}, failed=True, notice=why)
            card = pending.approval
            permit = Permit(card.arguments, card.destination, pending.by_operator, card.preview)

        def mark_started() -> None:
            # The permit is spent in the same save.
            progress.started, progress.pending = call.id, None
            self._save()

        outcome = self.guard.call(call, result_tokens, mark_started, permit)
        if isinstance(outcome, Proposal):
            progress.pending = Pending(self._card(outcome))
            raise AwaitingApproval
        return outcome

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

    def _record(self, call: ToolCall, outcome: Outcome) -> None:
        progress = self._progress
        result = Masked(compact(outcome.result))
        progress.messages.append(Message("tool", result, call_id=call.id, tool_name=call.name))
        progress.notify(outcome.notice)
        for omission in outcome.enclosures.omissions:
            progress.omit(omission)
        # They hold real values, and the caller of any other job is a model.
        if self._request.job == "chat":
            progress.cite(outcome.enclosures.sources)
            progress.attachments += outcome.enclosures.attachments
        progress.pending, progress.last_call_failed = None, outcome.failed
        self.cut_result |= outcome.cut
        if not outcome.failed:
            self.succeeded.add(call.name)
        if progress.started:
            progress.started = None
            self._save()
        self._emit(frames.tool_call_end(call.name, outcome.result))


def _unknown(call: ToolCall) -> Outcome:
    return Outcome(
        {"error": "This call was interrupted and its outcome is unknown. Do not repeat it."},
        failed=True,
        notice=_interrupted(call),
    )


def _interrupted(call: ToolCall) -> str:
    return f"{call.name} was interrupted, and its outcome is unknown. It was not run again."


def notices_of(abandoned: Progress) -> list[str]:
    """What its user must know of a turn that will not go on, before they ask again."""
    started = (call for call in abandoned.open_calls() if call.id == abandoned.started)
    return [*abandoned.notices, *map(_interrupted, started)]
