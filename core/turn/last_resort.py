"""Looking where no ranking would: only the calendar knows that "the choir" is an event in it."""

from core.asking.budget import MAX_RESULT_TOKENS
from core.asking.prompts import NOTHING
from core.checking.grounds import as_json
from core.model import Message, ToolCall, new_call_id
from core.privacy.spans import fixed
from core.turn.calls import run_open_calls
from core.turn.evidence import draft_without_model
from core.turn.prompting import tools_within_reach
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task


def or_last_resort(scope: TurnScope, task: Task, draft: Draft) -> Draft:
    """In place of an admission. A larger model has been offered the tool."""
    is_declined = not (draft.answered or draft.by_model or scope.output) and task.has_small_model
    if not is_declined or scope.meaning.kind != "own_affairs" or scope.progress.was_declined:
        return draft
    messages = scope.progress.messages
    called = {message.tool_name for message in messages}
    for tool in tools_within_reach(scope, task):
        if tool.is_last_resort and tool.name not in called:
            before, call = len(messages), ToolCall(new_call_id(), tool.name, fixed("{}"))
            messages.append(Message("assistant", NOTHING, (call,)))
            run_open_calls(scope, [tool], MAX_RESULT_TOKENS)
            match as_json(messages[-1].content):
                case {"reply": str(reply), "found": True}:
                    return draft_without_model(scope, task.agent, fixed(reply))
            # Later turns need not read what had nothing to do with the question.
            del messages[before:]
    return draft
