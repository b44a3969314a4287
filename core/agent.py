"""The agent: it takes one turn, of whatever kind the request is."""

import time

from core import frames
from core.approvals import Verdict
from core.calls import AwaitingApproval
from core.chat import Chat, Models
from core.commands import answer_command
from core.errors import TurnError
from core.privacy.spans import Detector
from core.routing.specialists import Roster
from core.runs import Run, Status
from core.services import call_tool, list_tools, mask, unmask
from core.tools.registry import Registry
from core.turn import Records, Turn, TurnResult
from core.workbench import AgentOptions, Answer, Workbench

_SERVICES = {"mask": mask, "unmask": unmask, "list_tools": list_tools, "call_tool": call_tool}


class Agent:
    def __init__(
        self,
        models: Models,
        detector: Detector,
        registry: Registry,
        options: AgentOptions,
        roster: Roster,
    ) -> None:
        self.options = options
        self._models, self._detector, self._registry = models, detector, registry
        self._roster = roster

    def take_turn(self, turn: Turn, records: Records, publish: frames.Emit) -> TurnResult:
        """A failure that the user should hear of comes back as a failed run."""
        began, progress = time.monotonic(), turn.progress
        catalog = self._registry.catalog()
        bench = Workbench(turn, records, publish, self._detector, catalog, self.options)
        answer = Answer()
        if progress.pending and progress.pending.verdict == Verdict.CANCELLED:
            cancelled = f"The request to run {progress.pending.approval.action} was cancelled."
            run = Run(run_id=turn.run_id, status=Status.CANCELLED, response=cancelled)
        else:
            try:
                answer = self._answer(bench)
                run = answer.as_run(turn.run_id)
            except AwaitingApproval:
                run = _awaiting(turn)
            except TurnError as error:
                run = Run.failed(turn.run_id, error)

        metadata = bench.metadata(round((time.monotonic() - began) * 1000), answer.truncated)
        run = run.model_copy(update={"metadata": metadata, "notices": list(progress.notices)})
        kept = progress if progress.messages else None
        return TurnResult(run, kept, bench.vault.changes(), bench.trace.as_json(), answer.effect)

    def _answer(self, bench: Workbench) -> Answer:
        if service := _SERVICES.get(job := bench.turn.request.job):
            bench.agent = job
            return service(bench)
        if reply := answer_command(bench):
            bench.agent = "command"
            return reply
        return Chat(bench, self._roster, self._models).answer()


def _awaiting(turn: Turn) -> Run:
    assert turn.progress.pending
    approval = turn.progress.pending.approval
    who = "An operator's" if approval.decider == "operator" else "Your"
    card = f"{who} approval is needed. {approval.as_markdown()}"
    return Run(
        run_id=turn.run_id, status=Status.AWAITING_APPROVAL, response=card, approval=approval
    )
