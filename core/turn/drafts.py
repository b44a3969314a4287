"""The ways in which a task's draft comes about: a model's answer, or a tool's own reply."""

import json
from dataclasses import replace

from core.asking.asker import Asker, Step
from core.asking.prompts import NOTHING, Prompt
from core.errors import ModelBabbled
from core.language.phrases import Phrase
from core.privacy.spans import Masked
from core.turn.evidence import draft_of, draft_without_model
from core.turn.prompting import (
    ask,
    prompt_for,
    task_output,
    tools_within_reach,
)
from core.turn.scope import TurnScope
from core.turn.scrutiny import telling_results
from core.turn.state import Draft, Task

_KEPT_CALLING = Phrase("The model kept calling tools and gave no answer. Please try again.")


def model_answer(scope: TurnScope, task: Task, step: Step) -> Draft | None:
    """The step as a draft, if it is an answer and fits the caller's schema."""
    output = task_output(scope)
    if step.calls or not step.text or (output and output.read(step).problems):
        return None
    return draft_of(scope, task.agent, step)


def tools_own_reply(scope: TurnScope, task: Task, asker: Asker) -> Draft | None:
    """A tool's own words, if its one call was all that the user asked for.

    Only for a small model, or one in schema mode, which would garble them.
    """
    results = [message for message in scope.progress.messages_of(task) if message.role == "tool"]
    if (asker.is_native and not task.has_small_model) or task_output(scope) or len(results) != 1:
        return None
    replying = {tool.name: tool for tool in tools_within_reach(scope, task) if tool.replies}
    if (tool := replying.get(results[0].tool_name)) is None:
        return None
    is_all = scope.meaning.is_one_request or len(scope.progress.tasks) > 1
    is_all |= tool.takes_whole_message and len(task.wanted) == 1
    if not (is_all and telling_results(scope, task)):
        return None
    reply = json.loads(results[0].content).get("reply")
    return draft_without_model(scope, task.agent, reply) if reply else None


def conclude(scope: TurnScope, task: Task, asker: Asker, correction: Masked = NOTHING) -> Draft:
    """Asks for the answer with no tools on offer, and again while it does not fit the schema."""

    def answer(prompt: Prompt) -> Step:
        step = ask(scope, task, asker, prompt)
        if step.calls:
            # In schema mode the prompt shows no calls that the model could imitate.
            asker.use_schema_mode()
            step = ask(scope, task, asker, prompt)
        if step.calls:
            raise ModelBabbled(_KEPT_CALLING)
        return step

    prompt = replace(prompt_for(scope, task, with_tools=False), correction=correction)
    output = task_output(scope)
    return draft_of(scope, task.agent, output.settle(answer, prompt) if output else answer(prompt))
