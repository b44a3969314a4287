"""The agent, and the whole of one turn. Start reading here; the steps are in core/turn/."""

from functools import partial

from core import frames
from core.asking.trace import Trace
from core.errors import Stopped, TurnError
from core.language.phrases import Phrase
from core.messages import Request
from core.privacy.spans import Detector
from core.routing.registry import Registry
from core.routing.specialists import Roster
from core.runs import Run
from core.toolkit import Toolkit
from core.tools.declaration import Tool
from core.tools.lookups import Lookups
from core.turn import ending
from core.turn.absence import with_what_is_missing
from core.turn.access import Access
from core.turn.admission import with_sign_in
from core.turn.by_faq import by_faq
from core.turn.by_rule import by_rule
from core.turn.calls import AwaitingApproval
from core.turn.check import check
from core.turn.combine import combine
from core.turn.commands import by_command
from core.turn.deliver import deliver
from core.turn.drafts import conclude, model_answer, tools_own_reply
from core.turn.files import by_files, take_in_files
from core.turn.jobs import run_job
from core.turn.language import in_their_language
from core.turn.last_resort import or_last_resort
from core.turn.lookups import TurnLookups
from core.turn.person import by_person, with_offer
from core.turn.prompting import ask, prompt_for, working_on
from core.turn.rounds import add_new_calls, may_call_tools, run_calls
from core.turn.route import route
from core.turn.scope import AgentOptions, Answer, Models, TurnScope, masker_for
from core.turn.shortcuts import from_passages, obvious_call, settled
from core.turn.state import Draft, Records, Task, Turn, TurnResult


def chat(scope: TurnScope) -> Answer:
    """Answers one message. Files, commands and rules need no model, so they come first."""
    progress = scope.progress
    if answer := by_files(scope) or by_command(scope):
        return answer
    if scope.turn.is_left_to_a_person:
        raise Stopped
    scope.enter_phase("routing", Phrase("Choosing tools"))
    if not progress.tasks:  # A resumed turn keeps its plan.
        if draft := by_rule(scope) or by_person(scope):
            return deliver(scope, draft)
        progress.tasks = route(scope)  # Masks the message, and picks specialists and tools.
        if draft := by_faq(scope):
            return deliver(scope, with_sign_in(scope, with_offer(scope, draft)))
    for task in progress.unanswered():
        if len(progress.tasks) > 1:
            scope.enter_phase("specialist", Phrase("Asking {agent}", agent=task.agent))
        draft = from_passages(scope, task) or check(scope, task, react(scope, task))
        task.draft = or_last_resort(scope, task, draft)
    draft = with_what_is_missing(scope, combine(scope, progress.tasks))
    draft = with_sign_in(scope, with_offer(scope, draft))
    return deliver(scope, draft)  # Puts the real values back. The gateway sends the reply.


def react(scope: TurnScope, task: Task) -> Draft:
    """The ReAct loop of one specialist. All text in it is masked."""
    with working_on(scope, task) as asker:
        run_calls(scope, task, asker)  # Resumes calls paused by an approval or a crash.
        while may_call_tools(scope, task, asker):
            step = obvious_call(scope, task) or ask(
                scope, task, asker, prompt_for(scope, task, with_tools=True)
            )
            if draft := model_answer(scope, task, step):
                return draft
            if not add_new_calls(scope, task, step):  # It repeats itself, or is out of rounds.
                break
            run_calls(scope, task, asker)  # Checks and runs each call, and masks its result.
            if draft := tools_own_reply(scope, task, asker):
                return draft
        return settled(scope, task) or conclude(scope, task, asker)


class Agent:
    """Runs turns. A worker's threads share one Agent."""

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
        self.successor: Agent | None = None
        """The agent of the next configuration, once there is one."""

    def take_turn(self, turn: Turn, records: Records, publish: frames.Emit) -> TurnResult:
        """A failure that the user should hear of comes back as a failed run."""
        scope = self._scope(turn, records, publish)
        if cancelled := ending.cancelled(scope):
            return cancelled
        try:
            is_chat = turn.request.job == "chat"
            answer = chat(scope := take_in_files(scope)) if is_chat else run_job(scope)
        except AwaitingApproval:
            return ending.awaiting_approval(scope)
        except Stopped:
            return ending.unanswered(scope, Run.stopped(turn.run_id, scope.options.language))
        except TurnError as error:
            return ending.unanswered(scope, Run.failed(turn.run_id, error, scope.options.language))
        return ending.answered(scope, answer)

    def lookups_for(self, turn: Turn, records: Records) -> Lookups:
        """For a watch, which reads between turns with the rights that a turn would have."""
        return TurnLookups(self._scope(turn, records, lambda _frame: None))

    def _scope(self, turn: Turn, records: Records, publish: frames.Emit) -> TurnScope:
        options, catalog, trace = self.options, self._registry.catalog(), Trace(publish, turn.trace)
        masker = masker_for(turn, records, self._detector, options, trace.meter)
        scope = TurnScope(
            turn,
            records,
            trace,
            masker,
            options,
            self._models,
            catalog,
            self._roster.with_stand_in(turn.request, turn.progress.begun_with),
            self._toolkit,
            partial(self._has_withdrawn, turn.request),
            TurnLookups,
        )
        return in_their_language(scope)

    def _has_withdrawn(self, request: Request, tool: Tool) -> bool:
        latest = self
        while latest.successor:
            latest = latest.successor
        if latest is self:
            return False
        access = Access(request, latest._roster.with_stand_in(request, [tool.name]))
        return not access.still_has(tool, latest._registry.catalog().tools)
