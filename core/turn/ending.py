"""The ways in which a turn ends, each as the result that the worker commits."""

from core.approvals import Verdict
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.language.ports import Language
from core.routing.specialists import GENERAL, ORCHESTRATOR, RULES
from core.runs import Metadata, Run, Status, Tokens
from core.turn.calls import interrupted
from core.turn.language import lasting_preference, speaking, worded_source
from core.turn.prompting import is_combined
from core.turn.scope import Answer, TurnScope
from core.turn.state import Progress, TurnResult


def answered(scope: TurnScope, answer: Answer) -> TurnResult:
    scope = speaking(scope, answer.language) if answer.language else scope
    run = Run(
        run_id=scope.turn.run_id,
        status=Status.DONE,
        response=scope.say(answer.text),
        output=answer.output,
        attachments=[*answer.attachments, *scope.progress.attachments],
    )
    scope.progress.reduce_to_history()
    return _result(scope, run, answer)


def awaiting_approval(scope: TurnScope) -> TurnResult:
    assert scope.progress.pending
    approval = scope.progress.pending.approval
    if approval.decider == "operator":
        heading = Phrase("An operator's approval is needed.")
    else:
        heading = Phrase("Your approval is needed.")
    card = f"{scope.say(heading)} {approval.as_markdown()}"
    status = Status.AWAITING_APPROVAL
    return unanswered(
        scope, Run(run_id=scope.turn.run_id, status=status, response=card, approval=approval)
    )


def cancelled(scope: TurnScope) -> TurnResult | None:
    """None unless the turn was waiting for an approval that has been withdrawn."""
    pending = scope.progress.pending
    if pending is None or pending.verdict != Verdict.CANCELLED:
        return None
    said = Phrase("The request to run {tool} was cancelled.", tool=pending.approval.action)
    run = Run(run_id=scope.turn.run_id, status=Status.CANCELLED, response=scope.say(said))
    return unanswered(scope, run)


def unanswered(scope: TurnScope, run: Run) -> TurnResult:
    return _result(scope, run, Answer())


def with_progress(run: Run, progress: Progress, language: Language = ENGLISH) -> Run:
    """The run, with the notices of its turn and what its calls have done so far."""
    started = (call for call in progress.open_calls() if call.id == progress.started)
    notices = [*progress.notices, *progress.omissions, *map(interrupted, started)]
    done = {"decision": progress.last_decision, "actions": list(progress.actions.values())}
    metadata = run.metadata.model_copy(update=done)
    return run.model_copy(update={"notices": [*map(language.say, notices)], "metadata": metadata})


def _result(scope: TurnScope, run: Run, answer: Answer) -> TurnResult:
    progress, language = scope.progress, scope.options.language
    progress.omit(*scope.enclosures.omissions)
    progress.word_notices(language)
    metadata = _metadata(scope, answer)
    return TurnResult(
        run=with_progress(run.model_copy(update={"metadata": metadata}), progress, language),
        progress=progress if progress.messages else None,
        vault=scope.vault.changes(),
        trace=scope.trace.as_json(),
        effect=answer.effect,
        meter=scope.trace.meter,
        language=lasting_preference(scope),
    )


def _agent_at_work(scope: TurnScope) -> str:
    progress = scope.progress
    if scope.request.job != "chat":
        return scope.request.job
    if not progress.tasks:
        return RULES if any(message.calls for message in progress.messages) else GENERAL
    if waiting := progress.unanswered():
        return waiting[0].agent
    return ORCHESTRATOR if is_combined(scope) else progress.tasks[0].agent


def _metadata(scope: TurnScope, answer: Answer) -> Metadata:
    progress, trace, agent = scope.progress, scope.trace, answer.agent or _agent_at_work(scope)
    said = progress.messages[0].content if progress.messages else None
    shows_evidence = scope.request.live and trace.model and not scope.access.is_guest
    resumed_with_values = any(e.kind != "TEXT" for _, _, e in scope.vault.known_in(said or ""))
    return Metadata(
        agent=agent,
        model=trace.model,
        latency_ms=trace.elapsed_ms(),
        pii_detected=scope.masker.found_personal_data or resumed_with_values,
        sources=[worded_source(scope, source) for source in progress.sources],
        answered=answer.answered,
        suggestions=list(answer.suggestions),
        truncated=bool(progress.omissions),
        evidence=answer.evidence if shows_evidence else None,
        tokens=Tokens(prompt=trace.meter.prompt_tokens, output=trace.meter.output_tokens),
        masked_text=said if trace.model else None,
        language=scope.options.language.code,
        show_details=scope.turn.shows_details,
        specialists=[
            {"agent": task.agent, "model": task.model, "latency_ms": task.latency_ms}
            for task in progress.tasks
            if agent == ORCHESTRATOR
        ],
    )
