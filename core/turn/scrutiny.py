"""Deciding, before a model writes, whether its answer will be held back and checked."""

from core.checking.review import Standard
from core.turn.scope import TurnScope
from core.turn.state import Task


def standard_for(scope: TurnScope, task: Task) -> Standard | None:
    """None for an answer that is free: small talk, and a member's general question or writing."""
    request, access, progress, kind = (
        scope.request,
        scope.access,
        scope.progress,
        scope.meaning.kind,
    )
    if scope.output:
        return None
    if access.is_guest and scope.planner.withheld:
        return Standard(every_sentence=task.has_small_model, what_echoes=True, no_deeds=True)
    has_results = any(message.role == "tool" for message in progress.messages_of(task))
    # The message may be data for the caller's own task, and what it seems to ask is beside that.
    if access.instructions or kind == "small_talk":
        return Standard() if has_results else None
    if request.input or scope.received:
        is_held = has_results or kind == "own_affairs"
        return Standard() if is_held else None
    may_change = any(tool.changes for tool in scope.available_tools if tool.name in task.wanted)
    asks_for_deed = kind == "action" or may_change
    has_passages = bool(scope.material.passages)
    if kind in ("writing", "remark") and not asks_for_deed:
        is_held = has_results or (kind == "remark" and (has_passages or access.is_visitor))
        return Standard() if is_held else None
    if kind == "general" and not (
        asks_for_deed or has_results or has_passages or access.is_visitor
    ):
        return None
    return Standard(
        every_sentence=task.has_small_model and not has_results,
        what_echoes=access.is_visitor and kind == "own_affairs" and not has_results,
        no_deeds=asks_for_deed and not progress.actions,
    )
