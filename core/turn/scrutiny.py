"""Deciding, before a model writes, whether its answer will be held back and checked."""

from dataclasses import replace

from core.checking.grounds import as_json
from core.checking.review import Standard
from core.jsontypes import Json
from core.model import Message
from core.turn.caller_instructions import asks_the_instructions
from core.turn.scope import TurnScope
from core.turn.state import Task


def standard_for(scope: TurnScope, task: Task) -> Standard | None:
    """None for an answer that is free: small talk, and a member's general question or writing."""
    access, kind, is_small = scope.access, scope.meaning.kind, task.has_small_model
    if scope.output:
        return None
    if access.is_guest and scope.planner.withheld:
        return Standard(
            every_sentence=is_small, doubts_its_word=is_small, what_echoes=True, no_deeds=True
        )
    has_called = any(message.role == "tool" for message in scope.progress.messages_of(task))
    has_results, has_passages = bool(telling_results(scope, task)), bool(scope.material.passages)
    plain = Standard(doubts_its_word=is_small)
    figures_only = plain if has_called else None
    # With instructions, the message may be data for the caller's task, whatever it seems to ask.
    if access.instructions or kind == "small_talk":
        if not (is_small and scope.meaning.asks_about_own_affairs):
            return figures_only
        return replace(plain, every_sentence=not has_called and asks_the_instructions(scope))
    if scope.request.input or scope.received:
        is_checked = kind in ("own_affairs", "action")
        return replace(plain, no_deeds=kind == "action") if is_checked else figures_only
    may_change = any(tool.changes for tool in scope.available_tools if tool.name in task.wanted)
    may_change = may_change or (is_small and scope.planner.touches_on_a_change)
    asks_for_deed, has_source = kind == "action" or may_change, has_passages or access.is_visitor
    if not (asks_for_deed or kind == "own_affairs" or scope.meaning.is_about_now):
        if kind == "writing" or not has_source:
            return figures_only
        if kind == "remark":
            return plain
    # A refusal is the wrong reply to a member who may have asked for advice.
    is_strict = has_source or scope.meaning.is_about_now or not scope.meaning.may_be_general
    # The judge reads data badly, but a lookup that nobody asked for is no excuse.
    is_excused = has_results and bool(task.wanted)
    return Standard(
        every_sentence=is_small and is_strict and not is_excused,
        what_echoes=access.is_visitor and kind == "own_affairs" and not has_results,
        doubts_its_word=is_small,
        no_deeds=asks_for_deed,
    )


def telling_results(scope: TurnScope, task: Task) -> list[Message]:
    """Not those of a call that a small model made only because the tool was there."""
    results = (message for message in scope.progress.messages_of(task) if message.role == "tool")
    return [result for result in results if not _is_idle(scope, task, result)]


def _is_idle(scope: TurnScope, task: Task, result: Message) -> bool:
    name = result.tool_name
    match as_json(result.content):
        # A tool that words its own replies may say whether it found what the message names.
        case {"reply": _, "found": True}:
            return False
        case {"reply": _, "found": False} if scope.material.passages:
            return True
    if not task.has_small_model or result.call_id in scope.progress.actions:
        return False
    if name in task.wanted:
        return _is_empty(as_json(result.content)) and bool(scope.material.passages)
    return _is_empty(as_json(result.content)) or scope.planner.is_far_fetched(name)


def _is_empty(data: Json) -> bool:
    return all(map(_is_empty, data.values())) if isinstance(data, dict) else data in (None, "", [])
