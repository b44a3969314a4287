"""The one path from a proposed call to a masked result."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from core.jsontypes import Json, JsonObject, compact, depth_of, parse
from core.model import ToolCall
from core.privacy.masker import Masker
from core.privacy.restore import restore_data, restore_everywhere
from core.privacy.sheet import MAX_DEPTH
from core.tools.declaration import Reach, Tier, Tool, ToolContext, ToolError


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Json
    """Masked."""
    failed: bool = False
    cut: bool = False
    notice: str = ""


class _Refused(Exception):
    def __init__(self, reason: str, notice: str = "") -> None:
        self.reason, self.notice = reason, notice


class Guard:
    def __init__(self, offered: Sequence[Tool], masker: Masker, context: ToolContext) -> None:
        self._offered = {tool.name: tool for tool in offered}
        self._masker = masker
        self._context = context

    def call(self, call: ToolCall, limit: int, before_effect: Callable[[], None]) -> Outcome:
        """Check and run one call. ``before_effect`` precedes any tool that is unsafe to repeat."""
        try:
            tool, arguments = self._admit(call)
        except _Refused as refusal:
            # Made of the schema and the model's own words, but a key can be a restored value.
            error = self._masker.refresh_data({"error": refusal.reason})
            return Outcome(error, failed=True, notice=refusal.notice)

        if tool.tier != Tier.OPEN:
            before_effect()
        result, failed = _run(tool, self._context, arguments)
        masked, cut = self._masker.mask_data(
            result, limit=limit, private_fields=tool.private_fields
        )
        notice = f"Used the restricted tool {tool.name}." if tool.tier == Tier.RESTRICTED else ""
        return Outcome(masked, failed, cut, notice)

    def _admit(self, call: ToolCall) -> tuple[Tool, JsonObject]:
        tool = self._offered.get(call.name)
        if tool is None or tool.tier == Tier.BLOCKED or not self._context.role.covers(tool.role):
            raise _Refused(f"No such tool. Available: {', '.join(self._offered) or 'none'}.")
        arguments = arguments_of(call)
        if arguments is None:
            raise _Refused("The arguments must be one valid JSON object.")
        real, is_personal = self._restore(arguments)
        real = tool.schema.coerce(real)
        if problems := tool.schema.problems(real):
            raise _Refused(f"Invalid arguments. {'; '.join(problems)}")

        if tool.tier == Tier.CRITICAL:
            raise _needs_approval(tool, "it is a critical tool")
        if tool.reach == Reach.EXTERNAL and is_personal:
            raise _needs_approval(tool, "it would send personal data to an outside service")
        return tool, real

    def _restore(self, arguments: JsonObject) -> tuple[JsonObject, bool]:
        vault = self._masker.vault
        kinds: set[str] = set()

        def restore(text: str) -> str:
            for start, end, entry in vault.scan(text):
                if entry is None:
                    unknown = text[start:end]
                    raise _Refused(f"{unknown} stands for nothing. Use only values you were given.")
                kinds.add(entry.kind)
            return restore_everywhere(text, vault)

        return restore_data(arguments, vault, restore), bool(kinds - {"TEXT"})


def arguments_of(call: ToolCall) -> JsonObject | None:
    """None unless the model wrote an object."""
    try:
        arguments = parse(call.arguments.strip() or "{}")
    except ValueError:
        return None
    return arguments if isinstance(arguments, dict) and depth_of(arguments) <= MAX_DEPTH else None


def _needs_approval(tool: Tool, why: str) -> _Refused:
    return _Refused(
        "Not run: this needs a human's approval. Tell the user that it was not done.",
        f"{tool.name} was not run: {why}, and that needs a human's approval.",
    )


def _run(tool: Tool, context: ToolContext, arguments: JsonObject) -> tuple[Json, bool]:
    """The real result and whether it is an error."""
    finished: Future[tuple[Json, bool]] = Future()

    def work() -> None:
        try:
            finished.set_result((parse(compact(tool.run(context, arguments))), False))
        except ToolError as error:
            detail = {} if error.detail is None else {"detail": error.detail}
            finished.set_result(({"error": error.message, **detail}, True))
        except Exception as error:
            finished.set_result(({"error": f"{type(error).__name__}: {error}"}, True))

    # A thread cannot be stopped, so one that overruns is left to end by itself.
    threading.Thread(target=work, name=f"tool-{tool.name}", daemon=True).start()
    try:
        return finished.result(tool.timeout)
    except TimeoutError:
        unknown = "" if tool.tier == Tier.OPEN else " It may still have taken effect."
        return {"error": f"No answer within {tool.timeout:g} seconds.{unknown}"}, True
