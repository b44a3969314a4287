"""Running a tool that the guard has admitted, within its time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from core.jsontypes import Json, JsonObject, compact, parse
from core.tools.context import ToolContext
from core.tools.declaration import Tier, Tool, ToolError
from core.tools.policy import only_fields


def run(tool: Tool, context: ToolContext, arguments: JsonObject) -> tuple[Json, bool]:
    """The real result, and whether it is an error."""
    result, failed = attempt(tool, lambda: tool.run(context, arguments))
    if tool.returns is None:
        return result, failed
    # An error's details could hold any field.
    return ({"error": result["error"]} if failed else only_fields(result, tool.returns)), failed


def attempt(tool: Tool, action: Callable[[], Json]) -> tuple[Json, bool]:
    finished: Future[tuple[Json, bool]] = Future()

    def work() -> None:
        try:
            finished.set_result((parse(compact(action())), False))
        except ToolError as error:
            detail = {} if error.detail is None else {"detail": error.detail}
            finished.set_result(({"error": error.message, **detail}, True))
        except Exception as error:
            finished.set_result(({"error": type(error).__name__, "detail": str(error)}, True))

    # A thread cannot be stopped, so one that overruns is left to end by itself.
    threading.Thread(target=work, name=f"tool-{tool.name}", daemon=True).start()
    try:
        return finished.result(tool.timeout)
    except TimeoutError:
        unknown = "" if tool.tier == Tier.OPEN else " It may still have taken effect."
        return {"error": f"No answer within {tool.timeout:g} seconds.{unknown}"}, True
