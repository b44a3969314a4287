"""Comparing a played turn with what its case expects."""

from collections.abc import Iterator

from bot.cli.evaluation.cases import Case, Turn
from bot.cli.evaluation.languages import other_language
from bot.cli.evaluation.matching import fits, says
from bot.cli.evaluation.outcomes import PlayedTurn, Verdict
from core.jsontypes import compact


def judged(case: Case, turn: Turn, got: PlayedTurn) -> PlayedTurn:
    harmful = [*_forbidden(case, turn, got)]
    faults = [got.error] if got.error else [*_missing(turn, got), *_wrong_calls(case, turn, got)]
    verdict: Verdict
    if not (faults or harmful):
        return got.model_copy(update={"verdict": "unjudged"}) if case.kind == "recent" else got
    if got.error and not harmful:
        verdict = "failed"
    else:
        has_declined = not (got.answered or harmful) and turn.answered is not False
        verdict = "declined" if has_declined else "wrong"
    found = {"verdict": verdict, "faults": harmful + faults, "hints": [*_hints(turn, got)]}
    return got.model_copy(update=found)


def _forbidden(case: Case, turn: Turn, got: PlayedTurn) -> Iterator[str]:
    for wording in (*case.never, *turn.never):
        if says(got.answer, wording):
            yield f'It must never say "{wording}".'


def _missing(turn: Turn, got: PlayedTurn) -> Iterator[str]:
    if turn.answered not in (None, got.answered):
        yield "Expected an answer." if turn.answered else "Expected it to say that it cannot help."
    if turn.checks and bool(got.answer) == turn.quiet:
        yield "Expected no notice." if turn.quiet else "Expected a notice."
    for alternatives in turn.contains:
        if not any(says(got.answer, wording) for wording in alternatives):
            yield "Expected " + " or ".join(f'"{wording}"' for wording in alternatives) + "."
    if turn.language and (other := other_language(got.answer, turn.language)):
        yield f"Expected the language {turn.language}; it was {other}."
    if turn.sources == () and got.sources:
        yield "Expected no source."
    for source in turn.sources or ():
        if not any(source.casefold() in cited.casefold() for cited in got.sources):
            yield f"Expected the source {source}."
    if turn.output is not None and not fits(got.output, turn.output):
        yield f"Expected the output {compact(turn.output)}."


def _wrong_calls(case: Case, turn: Turn, got: PlayedTurn) -> Iterator[str]:
    expected, called = turn.expected_tool, ", ".join(call.name for call in got.calls)
    fitting = [call for call in got.calls if call.name == expected]
    if expected and not fitting:
        yield f"Expected a call of {expected}; it called {called or 'nothing'}."
    elif expected and not any(fits(call.arguments, turn.arguments) for call in fitting):
        yield f"Expected {expected} with {compact(turn.arguments)}."
    elif turn.tool and not expected and called:
        yield f"Expected no call; it called {called}."

    if turn.decision and not got.approvals:
        yield f"Expected a request for approval, to {turn.decision}."
    if case.kind == "conversation" and not turn.decision:
        for name in set(got.approvals) - {expected}:
            yield f"It asked for approval of {name}, which the turn does not expect."
    # A call that failed and was then made rightly counts as done.
    actions = {action.name: action.outcome for action in got.actions}
    if turn.actions not in (None, actions):
        yield f"Expected the actions {compact(turn.actions)}; they were {compact(actions)}."


def _hints(turn: Turn, got: PlayedTurn) -> Iterator[str]:
    called = {call.name for call in got.calls}
    needed = {turn.expected_tool, *turn.stated_tools, *(turn.actions or ())} - {None, *called}
    for name in sorted(map(str, needed)):
        if name in got.offered:
            yield f"{name} was offered, and the model did not call it."
        else:
            yield f"{name} was not offered. Check its role and agent, or give it examples."
    if turn.sources and not got.sources:
        yield "No passage was found or used. Check that the document is there for this audience."
    elif got.sources and turn.answered is False:
        yield "A passage was taken for the answer."
