"""Making the turn's one draft from those of its tasks."""

from dataclasses import replace

from core.asking.prompts import Prompt, system_prompt
from core.asking.refreshing import refreshed
from core.checking.figures import KnownFigures, figures_in
from core.errors import ModelBabbled
from core.language.phrases import Phrase
from core.privacy.spans import joined
from core.routing.specialists import ORCHESTRATOR
from core.runs import Evidence
from core.turn.caller_input import take_in_input
from core.turn.evidence import draft_of
from core.turn.prompting import asker_for, findings, is_combined, with_caller_input
from core.turn.rounds import TOO_MANY_CALLS
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task

_COMBINE = "Write one answer from the findings. Add nothing to them."
_CALLED_INSTEAD = Phrase("The model called a tool in place of answering. Please try again.")


def combine(scope: TurnScope, tasks: list[Task]) -> Draft:
    scope.progress.omit(TOO_MANY_CALLS if any(task.put_off for task in tasks) else "")
    if not is_combined(scope):
        return tasks[0].draft
    scope.enter_phase("synthesis", Phrase("Putting the answers together"))
    parts = Draft(
        joined("\n\n", dict.fromkeys(task.draft.text for task in tasks)),
        ORCHESTRATOR,
        evidence=sum((task.evidence for task in tasks), Evidence()),
        sources=tuple(source for task in tasks for source in task.sources),
        answered=any(task.answered for task in tasks),
        by_model=any(task.by_model for task in tasks),
    )
    return _rewritten(scope, parts, tasks)


def _rewritten(scope: TurnScope, parts: Draft, tasks: list[Task]) -> Draft:
    """The orchestrator's answer, unless it could undo what the check of each part has settled."""
    asker, output = asker_for(scope, scope.roster.general), scope.output
    is_delicate = scope.progress.actions or not all(task.answered for task in tasks)
    if not output and (is_delicate or asker.profile.size == "small"):
        return parts
    take_in_input(scope, asker.budget)  # A turn that is retried may begin here.
    question = refreshed(scope.progress.messages[:1], scope.masker)
    system = system_prompt(scope.options.style, _COMBINE)
    prompt = with_caller_input(scope, Prompt(system, question, findings=findings(scope)), output)
    step = output.settle(asker.ask, prompt) if output else asker.ask(prompt)
    if step.calls:
        raise ModelBabbled(_CALLED_INSTEAD)
    known = KnownFigures([scope.trace.last_request_text])
    if not (output or all(map(known.hold, figures_in(step.text)))):
        return parts
    return replace(parts, text=draft_of(scope, ORCHESTRATOR, step).text, by_model=True)
