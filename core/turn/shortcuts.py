"""What a task can settle without a model. A small one is slow, and makes up what it lacks."""

from core.asking.asker import Step
from core.asking.prompts import NOTHING
from core.language.phrases import Phrase
from core.model import ToolCall, new_call_id
from core.privacy.spans import fixed
from core.tools.declaration import Tool
from core.turn.admission import admission, refusal
from core.turn.check import check
from core.turn.drafts import conclude
from core.turn.evidence import draft_without_model
from core.turn.prompting import offered_tools, task_output, working_on
from core.turn.record import deeds_of, worded
from core.turn.scope import TurnScope
from core.turn.scrutiny import standard_for, telling_results
from core.turn.state import Draft, Task
from core.turn.unread_name import unread_name


def from_passages(scope: TurnScope, task: Task) -> Draft | None:
    """A small model calls any tool that it is shown, so passages go before one nobody asked for."""
    with working_on(scope, task) as asker:
        has_begun = len(scope.progress.messages_of(task)) > 1
        is_in_doubt = task.tools and not task.wanted and scope.material.passages
        if has_begun or task_output(scope) or not (task.has_small_model and is_in_doubt):
            return None
        if standard_for(scope, task) is None or _records_come_first(scope, task):
            return None
        draft = conclude(scope, task, asker)
    draft = check(scope, task, draft)
    task.answered = draft.answered
    return draft if draft.answered else None


def _records_come_first(scope: TurnScope, task: Task) -> bool:
    """A site's pages cannot tell of its visitor's own orders."""
    return scope.access.is_visitor and scope.planner.may_hold_records(task.tools)


def obvious_call(scope: TurnScope, task: Task) -> Step | None:
    """The call of the one tool that is asked for, if a model would have nothing to fill in."""
    if not task.has_small_model or len(scope.progress.messages_of(task)) > 1:
        return None
    match [tool for tool in offered_tools(scope, task) if tool.name in task.wanted]:
        case [tool] if tool.takes_whole_message or _is_plain_lookup(tool):
            return Step(NOTHING, (ToolCall(new_call_id(), tool.name, fixed("{}")),))
    return None


def _is_plain_lookup(tool: Tool) -> bool:
    return not (tool.changes or tool.spec.parameters.get("properties"))


def settled(scope: TurnScope, task: Task) -> Draft | None:
    """Once the calls are over: what was done, or an admission if there is nothing to go on."""
    if task_output(scope) or not task.has_small_model:
        return None
    if deeds := deeds_of(scope, task):
        return draft_without_model(scope, task.agent, worded(scope, deeds))
    if name := unread_name(scope):
        words = Phrase("I don't know who {name} is.", name=name.placeholder)
        return admission(scope, task.agent, words)
    standard = standard_for(scope, task)
    if not (standard and standard.every_sentence):
        return None
    passages = scope.material.passages if task.answered else None  # Else they have been tried.
    if task.wanted or passages or telling_results(scope, task):
        return None
    if standard.no_deeds:
        return refusal(scope, task.agent)
    told = scope.roster.get(task.agent).instructions or scope.access.instructions
    has_own_facts = told or scope.material.history
    return None if has_own_facts and task.answered else admission(scope, task.agent)
