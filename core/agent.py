"""The agent: it takes one turn, of whatever kind the request is."""

import time

from core import frames
from core.approvals import Verdict
from core.errors import Stopped, SwitchedOff, TurnError
from core.jsontypes import JsonObject
from core.privacy.spans import Detector
from core.routing.registry import Registry
from core.routing.specialists import Roster
from core.runs import Evidence, Run, Status
from core.toolkit import Toolkit
from core.turn.calls import AwaitingApproval, notices_of
from core.turn.chat import Chat, Models
from core.turn.commands import answer_command
from core.turn.files import listen, take_in
from core.turn.jobs import call_tool, list_tools, mask, unmask
from core.turn.recall import Recalled
from core.turn.scope import AgentOptions, Answer, TurnScope
from core.turn.state import Records, Turn, TurnResult

_SERVICES = {"mask": mask, "unmask": unmask, "list_tools": list_tools, "call_tool": call_tool}


class Agent:
    def __init__(
        self,
        models: Models,
        detector: Detector,
        registry: Registry,
        options: AgentOptions,
        roster: Roster,
        toolkit: Toolkit | None = None,
    ) -> None:
        self.options = options
        self._models, self._detector, self._registry = models, detector, registry
        self._roster, self._toolkit = roster, toolkit or Toolkit()
        self._jobs = {**_SERVICES, **self._toolkit.jobs}

    def take_turn(self, turn: Turn, records: Records, publish: frames.Emit) -> TurnResult:
        """A failure that the user should hear of comes back as a failed run."""
        began, progress = time.monotonic(), turn.progress
        catalog = self._registry.catalog()
        scope = TurnScope(
            turn, records, publish, self._detector, catalog, self.options, self._roster
        )
        answer = Answer()
        if progress.pending and progress.pending.verdict == Verdict.CANCELLED:
            cancelled = f"The request to run {progress.pending.approval.action} was cancelled."
            run = Run(run_id=turn.run_id, status=Status.CANCELLED, response=cancelled)
        else:
            try:
                answer = self._answer(scope)
                run = answer.as_run(turn.run_id)
            except AwaitingApproval:
                run = _awaiting(turn)
            except Stopped:
                run = Run.stopped(turn.run_id)
            except TurnError as error:
                run = Run.failed(turn.run_id, error, self.options.language)

        progress.omit(*scope.context.enclosures.omissions)
        metadata = scope.metadata(round((time.monotonic() - began) * 1000))
        final: JsonObject = {"metadata": metadata, "notices": notices_of(progress)}
        if run.status == Status.DONE:
            # Taken out, because the progress is loaded again and again as history.
            final["attachments"] = [*run.attachments, *progress.attachments]
            progress.attachments, progress.uncited, progress.evidence = [], {}, Evidence()
        return TurnResult(
            run=run.model_copy(update=final),
            progress=progress if progress.messages else None,
            vault=scope.vault.changes(),
            trace=scope.trace.as_json(),
            effect=answer.effect,
            meter=scope.trace.meter,
        )

    def _answer(self, scope: TurnScope) -> Answer:
        if (job := scope.turn.request.job) != "chat":
            scope.agent = job
            if job not in self._jobs:
                raise SwitchedOff("That is switched off here (ENABLE_LEGACY_EXTENSIONS).")
            return self._jobs[job](scope)
        listen(scope, self._toolkit)
        received = take_in(scope, self._toolkit) if scope.turn.request.files else []
        if received and not scope.turn.request.text.strip():
            scope.agent = "files"
            return Answer("\n".join(file.report for file in received))
        for file in received:
            scope.turn.progress.notify(file.report)
        if reply := answer_command(scope, self._toolkit.commands):
            scope.agent = "command"
            return reply
        given = [passage for file in received for passage in file.passages]
        recalled = Recalled(scope, self._toolkit.recalls, given)
        return Chat(scope, self._roster, self._models, recalled).answer()


def _awaiting(turn: Turn) -> Run:
    assert turn.progress.pending
    approval = turn.progress.pending.approval
    who = "An operator's" if approval.decider == "operator" else "Your"
    card = f"{who} approval is needed. {approval.as_markdown()}"
    return Run(
        run_id=turn.run_id, status=Status.AWAITING_APPROVAL, response=card, approval=approval
    )
