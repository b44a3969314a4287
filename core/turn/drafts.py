"""The ways in which a draft comes about: a model's answer, a tool's reply, or several combined."""

import json
from dataclasses import replace

from core.asking.asker import Asker, Step
from core.asking.prompts import Prompt, system_prompt
from core.asking.refreshing import refreshed
from core.errors import ModelBabbled
from core.language.phrases import Phrase
from core.routing.specialists import ORCHESTRATOR
from core.runs import Evidence
from core.turn.caller_input import take_in_input
from core.turn.deliver import sink_for
from core.turn.evidence import draft_of, draft_without_model
from core.turn.prompting import (
    ask,
    asker_for,
    findings,
    is_combined,
    prompt_for,
    task_output,
    tools_within_reach,
    with_caller_input,
)
from core.turn.rounds import TOO_MANY_CALLS
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task

_COMBINE = "Write one answer from the findings. Add nothing to them."
_KEPT_CALLING = Phrase("The model kept calling tools and gave no answer. Please try again.")
_CALLED_INSTEAD = Phrase("The model called a tool in place of answering. Please try again.")


def model_answer(scope: TurnScope, task: Task, step: Step) -> Draft | None:
    """The step as a draft, if it is an answer and fits the caller's schema."""
    output = task_output(scope)
    if step.calls or not step.text or (output and output.read(step).problems):
        return None
    return draft_of(scope, task.agent, step)


def tools_own_reply(scope: TurnScope, task: Task, asker: Asker) -> Draft | None:
    """A tool's own words, if its one call was all that the user asked for.

    Only in schema mode, whose small models would garble them.
    """
    results = [message for message in scope.progress.messages_of(task) if message.role == "tool"]
    if asker.is_native or task_output(scope) or len(results) != 1:
        return None
    replying = {tool.name for tool in tools_within_reach(scope, task) if tool.replies}
    if not (results[0].tool_name in replying and scope.meaning.is_one_request):
        return None
    reply = json.loads(results[0].content).get("reply")
    return draft_without_model(scope, task.agent, reply) if reply else None


def conclude(scope: TurnScope, task: Task, asker: Asker) -> Draft:
    """Asks for the answer with no tools on offer, and again while it does not fit the schema."""

    def answer(prompt: Prompt) -> Step:
        step = ask(scope, asker, prompt)
        if step.calls:
            # In schema mode the prompt shows no calls that the model could imitate.
            asker.use_schema_mode()
            step = ask(scope, asker, prompt)
        if step.calls:
            raise ModelBabbled(_KEPT_CALLING)
        return step

    prompt, output = prompt_for(scope, task, with_tools=False), task_output(scope)
    return draft_of(scope, task.agent, output.settle(answer, prompt) if output else answer(prompt))


def combine(scope: TurnScope, tasks: list[Task]) -> Draft:
    """The turn's one draft: its only task's, or the orchestrator's from those of all tasks."""
    scope.progress.omit(TOO_MANY_CALLS if any(task.put_off for task in tasks) else "")
    if not is_combined(scope):
        return tasks[0].draft
    scope.enter_phase("synthesis", Phrase("Putting the answers together"))
    asker, output = asker_for(scope, scope.roster.general, sink_for(scope)), scope.output
    take_in_input(scope, asker.budget)  # A turn that is retried may begin here.
    question = refreshed(scope.progress.messages[:1], scope.masker)
    prompt = Prompt(
        system_prompt(scope.options.style, _COMBINE), question, findings=findings(scope)
    )
    prompt = with_caller_input(scope, prompt, output)
    step = output.settle(asker.ask, prompt) if output else asker.ask(prompt)
    if step.calls:
        raise ModelBabbled(_CALLED_INSTEAD)
    return replace(
        draft_of(scope, ORCHESTRATOR, step),
        evidence=sum((task.evidence for task in tasks), Evidence()),
        sources=tuple(source for task in tasks for source in task.sources),
    )
