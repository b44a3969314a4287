"""Running a tool that the guard has admitted, within its time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context

from core.errors import Stopped
from core.jsontypes import Json, JsonObject, compact, parse
from core.language.phrases import Phrase
from core.outcomes import Outcome
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Tier, Tool, ToolError
from core.tools.policy import only_fields

_IN_DOUBT = "It may still have taken effect. Do not repeat it."
_REFUSED = Phrase("The service refused.")


def run(tool: Tool, context: ToolContext, arguments: JsonObject) -> tuple[Json, Outcome]:
    """The real result, and what became of the call."""
    result, outcome = attempt(tool, lambda: tool.run(context, arguments))
    if outcome == Outcome.OK and tool.changes and not tool.replies and _is_refusal(result):
        result, outcome = {"error": _REFUSED, "detail": result}, Outcome.ERROR
    if outcome == Outcome.ERROR:
        result = worded_error(tool, context, result)
    if outcome == Outcome.UNKNOWN:
        if tool.changes or tool.tier != Tier.OPEN:
            result["error"] += f" {_IN_DOUBT}"
        else:
            # A read that gave no answer has simply failed.
            outcome = Outcome.ERROR
    if tool.returns is None:
        return result, outcome
    if outcome == Outcome.OK:
        return only_fields(result, tool.returns), outcome
    # An error's details could hold any field.
    return {"error": result["error"]}, outcome


def worded_error(tool: Tool, context: ToolContext, failure: JsonObject) -> JsonObject:
    """A Phrase is written for the user. Any other error is for a model to mend."""
    if not isinstance(failure["error"], Phrase):
        return failure
    said = context.language.say(failure["error"])
    return failure | {"error": said} | ({"reply": said} if tool.replies else {})


def _is_refusal(result: Json) -> bool:
    """Many services refuse in the body of a reply that is otherwise fine. n8n puts it in a list."""
    match result:
        case [only]:
            return isinstance(only, dict) and _is_refusal(only)
        case dict():
            return bool(result.get("error")) or any(
                result.get(k) is False for k in ("ok", "success")
            )
    return False


def attempt(tool: Tool, action: Callable[[], Json]) -> tuple[Json, Outcome]:
    finished: Future[tuple[Json, Outcome]] = Future()

    def work() -> None:
        try:
            finished.set_result((parse(compact(action())), Outcome.OK))
        except Stopped as stop:
            finished.set_exception(stop)
        except ToolError as error:
            detail = {} if error.detail is None else {"detail": error.detail}
            outcome = Outcome.UNKNOWN if isinstance(error, OutcomeUnknown) else Outcome.ERROR
            finished.set_result(({"error": error.message, **detail}, outcome))
        except Exception as error:
            crash = {"error": type(error).__name__, "detail": str(error)}
            finished.set_result((crash, Outcome.ERROR))

    # A thread cannot be stopped, so one that overruns is left to end by itself.
    name = f"tool-{tool.name}"
    threading.Thread(target=copy_context().run, args=(work,), name=name, daemon=True).start()
    try:
        return finished.result(tool.timeout)
    except TimeoutError:
        return {"error": f"No answer within {tool.timeout:g} seconds."}, Outcome.UNKNOWN
