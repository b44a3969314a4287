"""What an answer was made from, and what had to be left out to fit the model's window."""

from collections.abc import Iterator

from core.asking.budget import Fitted
from core.asking.prompts import Prompt, quoted_in
from core.runs import Evidence, ToolResult

CUT_INPUT = "The input was too long for the model, which read only its start."
CUT_RESULT = "A tool's result was too long for the model, which read only its start."
CUT_FINDING = "A specialist's answer was too long for the model, which read only its start."
LOST_RESULTS = "The earlier results of tools did not fit, so the model answered without them."
LOST_PASSAGES = "Some of the passages that were found did not fit, so the model did not read them."
LOST_HISTORY = "Earlier messages did not fit, so the model answered without them."
LOST_TOOLS = "Some tools did not fit into the model's window, so it could not use them."


def results_in(prompt: Prompt) -> dict[str, ToolResult]:
    """By the id of their call."""
    return {
        message.call_id: ToolResult(name=message.tool_name, content=message.content)
        for message in prompt.current
        if message.role == "tool"
    }


def evidence_in(prompt: Prompt) -> Evidence:
    return Evidence(passages=prompt.context, results=tuple(results_in(prompt).values()))


def omissions(fitted: Fitted, *, history_is_supplied: bool) -> Iterator[str]:
    """A notice for each kind of thing that the request lacked."""
    whole, held = fitted.whole, fitted.held
    # Stored history is a window that moves on anyway, so only its last turn is missed.
    needed = len(whole.history) if history_is_supplied else min(len(whole.history), 1)
    lost_input = any(map(quoted_in, whole.history[-1:])) and not any(
        map(quoted_in, held.history[-1:])
    )
    if len(held.history) < needed or lost_input:
        yield LOST_HISTORY
    if len(held.context) < len(whole.context):
        yield LOST_PASSAGES
    if held.quoted != whole.quoted:
        yield CUT_INPUT
    if held.findings != whole.findings:
        yield CUT_FINDING
    results, read = results_in(whole), results_in(held)
    if any(result != results[call] for call, result in read.items()):
        yield CUT_RESULT
    if len(read) < len(results):
        yield LOST_RESULTS
