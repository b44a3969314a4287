"""What a draft was made from, and what had to be left out to fit the model's window."""

from collections.abc import Iterator

from core.asking.asker import Step
from core.asking.budget import Fitted
from core.asking.prompts import Prompt, quoted_in
from core.language.phrases import Phrase
from core.privacy.spans import Masked
from core.runs import CUT_ANSWER_NOTICE, Evidence, ToolResult
from core.turn.citing import to_cite
from core.turn.scope import TurnScope
from core.turn.state import Draft

CUT_INPUT = Phrase("The input was too long for the model, which read only its start.")
CUT_RESULT = Phrase("A tool's result was too long for the model, which read only its start.")
CUT_FINDING = Phrase("A specialist's answer was too long for the model, which read only its start.")
LOST_RESULTS = Phrase(
    "The earlier results of tools did not fit, so the model answered without them."
)
LOST_PASSAGES = Phrase(
    "Some of the passages that were found did not fit, so the model did not read them."
)
LOST_HISTORY = Phrase("Earlier messages did not fit, so the model answered without them.")
LOST_TOOLS = Phrase("Some tools did not fit into the model's window, so it could not use them.")


def draft_of(scope: TurnScope, agent: str, step: Step) -> Draft:
    """A model's answer, with what its request held. The user is told of what it lacked."""
    assert step.fitted
    progress, held = scope.progress, step.fitted.held
    whole, read = _results(step.fitted.whole), _results(held)
    sources = []
    for call_id, result in read.items():
        # Of a result that was cut, only the start is sure to have been read.
        sources += progress.uncited.get(call_id, [])[: None if result == whole[call_id] else 1]
    passages = (scope.material.passages or [])[: len(held.context)]
    places = to_cite(step.text, held.context, [result.content for result in read.values()])
    sources += [source for n, (_, source) in enumerate(passages) if source and n in places]
    progress.omit(
        *_omissions(step.fitted, history_is_supplied=scope.request.history is not None),
        CUT_ANSWER_NOTICE if step.truncated else "",
    )
    evidence = Evidence(passages=held.context, results=tuple(read.values()))
    return Draft(step.text, agent, evidence, tuple(sources), by_model=True)


def draft_without_model(scope: TurnScope, agent: str, text: Masked) -> Draft:
    """Words that a rule or a tool made of the last call's result."""
    sources = scope.progress.uncited.get(scope.progress.messages[-1].call_id, ())
    return Draft(text, agent, sources=tuple(sources))


def _results(prompt: Prompt) -> dict[str, ToolResult]:
    """By the id of their call."""
    return {
        message.call_id: ToolResult(name=message.tool_name, content=message.content)
        for message in prompt.current
        if message.role == "tool"
    }


def _omissions(fitted: Fitted, *, history_is_supplied: bool) -> Iterator[str]:
    """A notice for each kind of thing that the request lacked."""
    whole, held = fitted.whole, fitted.held
    # Stored history is a window that moves on anyway, so only its last turn is missed.
    needed = len(whole.history) if history_is_supplied else min(len(whole.history), 1)
    had_input, has_input = (any(map(quoted_in, p.history[-1:])) for p in (whole, held))
    if len(held.history) < needed or (had_input and not has_input):
        yield LOST_HISTORY
    if len(held.context) < len(whole.context):
        yield LOST_PASSAGES
    if held.quoted != whole.quoted:
        yield CUT_INPUT
    if held.findings != whole.findings:
        yield CUT_FINDING
    results, read = _results(whole), _results(held)
    if any(result != results[call] for call, result in read.items()):
        yield CUT_RESULT
    if len(read) < len(results):
        yield LOST_RESULTS
    if fitted.has_dropped_tools:
        yield LOST_TOOLS
