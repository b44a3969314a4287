"""A chat turn, from a real message to a real reply: route, mask, loop, restore."""

import time
from dataclasses import replace

from core import frames
from core.asking.asker import Asker, Step
from core.asking.live_answer import CUT_ANSWER_NOTICE, LiveAnswer
from core.asking.prompts import Prompt, Transcript, system_prompt, without_quoted
from core.asking.refreshing import refreshed
from core.errors import ModelBabbled
from core.jsontypes import Json, compact
from core.language.english.small_talk import is_follow_up, may_answer_a_question
from core.model import Message
from core.privacy.spans import Masked
from core.routing.planner import Assignment, Planner
from core.routing.router_model import choose_agent
from core.routing.specialists import GENERAL, ORCHESTRATOR, Roster, Specialist
from core.tools.declaration import Tool
from core.turn.by_rule import answer_by_rule
from core.turn.caller_input import CallerInput
from core.turn.evidence import LOST_TOOLS, evidence_in, omissions, results_in
from core.turn.loop import Loop
from core.turn.recall import Recalled
from core.turn.scope import Answer, TurnScope
from core.turn.scope import Models as Models
from core.turn.state import Task

MAX_TASKS = 4

_TOO_MANY_PARTS = f"Only the first {MAX_TASKS} parts of the request were handled."
_OWN_PART = "Do only your own part of the request. Others do the rest."
_SYNTHESISE = "Write one answer from the findings. Add nothing to them."
_RANKING = "The caller adds the following. Where it conflicts with the above, the above holds."


class Chat:
    def __init__(
        self, scope: TurnScope, roster: Roster, models: Models, recalled: Recalled
    ) -> None:
        self._scope, self._roster, self._models = scope, roster, models
        self._recalled = recalled
        self._turn, self._progress = scope.turn, scope.turn.progress
        self._caller_input = CallerInput(scope)
        self._output = self._caller_input.output
        # Data is shown only once it has been checked.
        self._live = LiveAnswer(scope.vault, _unseen if self._output else scope.trace.emit)

    def answer(self) -> Answer:
        scope, progress = self._scope, self._progress
        scope.trace.emit(frames.phase("routing", "Choosing tools"))
        fixed, within_reach = scope.access.agent, scope.available_tools
        planner = Planner(
            self._roster, scope.catalog.retriever, within_reach, self._turn.request.text
        )

        if self._may_go_by_rule() and (ruled := answer_by_rule(scope, within_reach)) is not None:
            text = ruled
            self._live.add(text)
            self._live.close()
        else:
            progress.tasks = progress.tasks or self._plan(planner, fixed)
            text = self._work(planner)

        progress.messages.append(Message("assistant", Masked(text.strip())))
        scope.trace.answered(text.strip())
        return Answer(*self._restored(Masked(text)))

    def _restored(self, answer: Masked) -> tuple[str, Json]:
        if self._output is None:
            self._scope.report_withheld_links(self._live.restorer)
            return self._live.text, None
        reading = self._output.read(Step(answer))
        self._scope.report_withheld_links(reading.restorer)
        self._scope.trace.emit(frames.message(text := compact(reading.data)))
        return text, reading.data

    def _may_go_by_rule(self) -> bool:
        """A rule gives no data."""
        is_plain = not (self._progress.tasks or self._output)
        return is_plain and self._scope.access.may_fire_rules

    def _plan(self, planner: Planner, fixed: Specialist | None) -> list[Task]:
        scope, messages = self._scope, self._progress.messages
        plan = planner.plan(fixed, self._carried_over(planner.available))
        if messages:
            # A rule has made a call whose result needs a model after all.
            called = [t for t in planner.available if t.name == messages[-1].tool_name]
            return [Task(plan[0].agent.name, [t.name for t in plan[0].tools or called], start=1)]

        budget = self._asker(plan[0].agent).budget
        system, text = system_prompt(scope.options.style), self._turn.request.text
        budget.refuse_if_hopeless(system, text, self._caller_input.instructions)
        history = self._caller_input.history(budget)
        messages.append(Message("user", scope.masker.mask(text)))
        if self._models.router and not plan[0].is_clear:
            plan = [self._second_opinion(planner, plan[0], history)]
        self._progress.omit(_TOO_MANY_PARTS if len(plan) > MAX_TASKS else "")
        return [Task(part.agent.name, [t.name for t in part.tools]) for part in plan[:MAX_TASKS]]

    def _carried_over(self, available: list[Tool]) -> list[str]:
        """The last turn's tools, for a follow-up or for the reply to a question about them."""
        text = self._turn.request.text
        if supplied := self._turn.request.history:
            # Supplied turns hold no calls, so the last question has to name its tools again.
            question, answer = supplied[-1]
            if is_follow_up(text) or ("?" in answer and may_answer_a_question(text)):
                return [t.name for t in self._scope.catalog.retriever.pick(question, available)]
        if not self._turn.history:
            return []
        last = self._turn.history[-1]
        used = [message.tool_name for message in last if message.tool_name]
        was_asked_back = not used and "?" in last[-1].content
        if is_follow_up(text) or (was_asked_back and may_answer_a_question(text)):
            return used or list(self._turn.last_offered)
        return []

    def _second_opinion(
        self, planner: Planner, guess: Assignment, history: tuple[Transcript, ...]
    ) -> Assignment:
        scope = self._scope
        agents = [agent for agent in planner.candidates if agent.serves(planner.available)]
        if self._models.router is None or not agents:
            return guess
        history = tuple(refreshed(without_quoted(turn), scope.masker) for turn in history)
        question = (self._progress.messages[0],)
        agents.append(self._roster.general)
        chosen = choose_agent(
            self._models.router, agents, history, question, scope.vault, scope.trace
        )
        if chosen is None:
            return guess
        if chosen.name == GENERAL:
            return Assignment(chosen, chosen.usable(guess.tools))
        return planner.named(chosen, self._turn.request.text)

    def _work(self, planner: Planner) -> Masked:
        tasks = self._progress.tasks
        is_own = tasks[0].agent != GENERAL
        synthesise = len(tasks) > 1 or (self._scope.options.synthesis and is_own)
        for task in tasks:
            if task.answer is None:
                self._run(task, planner, is_final=not synthesise)
        if not synthesise:
            return tasks[0].answer or Masked("")
        return self._synthesise()

    def _synthesise(self) -> Masked:
        self._scope.agent = ORCHESTRATOR
        self._scope.trace.emit(frames.phase("synthesis", "Putting the answers together"))
        asker = self._asker(self._roster.general, self._live)
        prompt = Prompt(
            system_prompt(self._scope.options.style, _SYNTHESISE),
            refreshed(self._progress.messages[:1], self._scope.masker),
            findings=self._findings(),
        )
        prompt = self._caller_input.added_to(prompt, self._output)
        step = self._output.settle(asker.take, prompt) if self._output else asker.take(prompt)
        if step.calls:
            raise ModelBabbled("The model called a tool in place of answering. Please try again.")
        return self._noting(asker, step)

    def _run(self, task: Task, planner: Planner, *, is_final: bool) -> None:
        scope, agent, began = self._scope, self._roster.get(task.agent), time.monotonic()
        scope.agent = agent.name
        task.start = task.start or len(self._progress.messages)
        is_one_of_several = len(self._progress.tasks) > 1
        if is_one_of_several:
            scope.trace.emit(frames.phase("specialist", f"Asking {agent.name}"))
        instructions = [agent.instructions, _OWN_PART if is_one_of_several else ""]
        instructions.append(
            _RANKING if agent.instructions and self._caller_input.instructions else ""
        )
        asker = self._asker(agent, self._live if is_final else None)
        history = self._caller_input.history(asker.budget)
        self._caller_input.take_in(asker.budget)
        base = Prompt(system_prompt(scope.options.style, *instructions), (), history)

        tools, output = agent.usable(planner.available), self._output if is_final else None
        loop = Loop(scope, asker, task, tools, agent.instructions, self._caller_input, output)
        rounds = min(agent.max_steps, scope.options.max_iterations)
        passages = self._recalled.within(asker.budget.result_tokens)
        step = loop.run(replace(base, findings=self._findings(), context=passages), rounds)
        task.answer = self._noting(asker, step)
        task.model = asker.profile.name
        task.latency_ms = round((time.monotonic() - began) * 1000)

    def _findings(self) -> tuple[Masked, ...]:
        done = (task for task in self._progress.tasks if task.answer is not None)
        return tuple(
            self._scope.masker.refresh(Masked(f"Found by {t.agent}: {t.answer}")) for t in done
        )

    def _asker(self, agent: Specialist, live: LiveAnswer | None = None) -> Asker:
        """Without ``live``, its answer is for another agent and is not shown."""
        scope, models = self._scope, self._models
        # An agent may have a model of its own so that its data goes to no other.
        chain = [agent.model] if agent.model else [m for m in (models.main, models.fallback) if m]
        unseen = LiveAnswer(scope.vault, _unseen)
        return Asker(chain, scope.options.tool_mode, scope.vault, scope.trace, live or unseen)

    def _noting(self, asker: Asker, step: Step) -> Masked:
        """Cites what the answer was made from, and tells of what it lacks."""
        progress = self._progress
        if step.fitted is None:
            progress.cite_result(progress.messages[-1].call_id)
            return step.text
        held, whole_results = step.fitted.held, results_in(step.fitted.whole)
        progress.evidence += evidence_in(held)
        for call_id, result in results_in(held).items():
            progress.cite_result(call_id, is_whole=result == whole_results[call_id])
        self._recalled.cite(len(held.context))
        progress.omit(
            *omissions(step.fitted, history_is_supplied=self._turn.request.history is not None),
            LOST_TOOLS if asker.budget.dropped_tools else "",
            CUT_ANSWER_NOTICE if step.truncated else "",
        )
        return step.text


def _unseen(_frame: frames.Frame) -> None:
    """For an answer that nobody is to watch being written."""
