"""Answering by a rule: its call passes the guard like any other, and no model is asked."""

import json
import re
from collections.abc import Sequence
from functools import partial

from core.asking.budget import MAX_RESULT_TOKENS
from core.jsontypes import Json, JsonObject, compact
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.restore import restore_data, restore_everywhere
from core.privacy.spans import Masked
from core.routing.rules import Previous, first_match, render
from core.routing.specialists import RULES
from core.tools.declaration import Tool
from core.tools.guard import arguments_of
from core.turn.scope import TurnScope

_POINTS_AT_INPUT = re.compile(r"\b(?:this|that|these|those|above)\b", re.IGNORECASE)


def answer_by_rule(scope: TurnScope, tools: Sequence[Tool]) -> Masked | None:
    """None leaves the turn to a model, which then sees any call that was made."""
    text, progress, masker = scope.turn.request.text, scope.turn.progress, scope.masker
    usable = {"", *(tool.name for tool in tools)}
    rules = [rule for rule in scope.catalog.rules if rule.tool in usable]
    if scope.turn.request.input and _POINTS_AT_INPUT.search(text):
        # A rule reads the message alone, so it cannot know what "this" is.
        rules = [rule for rule in rules if rule.stands_alone]
    found = first_match(rules, text, _previous(scope, {rule.tool for rule in rules if rule.read}))
    if found is None:
        return None
    rule, slots = found
    scope.agent = RULES
    if not progress.messages:
        progress.messages.append(Message("user", masker.mask(text)))
    if not rule.tool:
        return masker.mask(rule.reply)

    if len(progress.messages) == 1:
        arguments = Masked(
            compact(
                masker.mask_around_placeholders(rule.arguments)
                | {name: masker.mask(value) for name, value in slots.items()}
            )
        )
        progress.messages.append(
            Message("assistant", Masked(""), (ToolCall("rulecall1", rule.tool, arguments),))
        )
    scope.calls([tool for tool in tools if tool.name == rule.tool]).run_open(MAX_RESULT_TOKENS)
    if progress.messages[-1].outcome != Outcome.OK:
        return None
    result = json.loads(progress.messages[-1].content)
    given = arguments_of(progress.messages[1].calls[0]) or {}
    reply = render(rule.reply, result, given, masker.mask)
    if not reply:
        return None
    progress.cite_result(progress.messages[-1].call_id)
    return Masked(reply)


def _previous(scope: TurnScope, tools: set[str]) -> Previous:
    """Only a call to one of these tools is restored: another's result may be long."""
    if not (tools and scope.turn.history):
        return Previous()
    last, restore = scope.turn.history[-1], partial(restore_everywhere, vault=scope.vault)

    def real(data: Json) -> JsonObject:
        restored = restore_data(data, scope.vault, restore)
        return restored if isinstance(restored, dict) else {}

    answer = restore(last[-1].content)
    calls = {call.id: call for message in last for call in message.calls}
    result = next((message for message in reversed(last) if message.role == "tool"), None)
    if result is None or result.tool_name not in tools:
        return Previous(answer)
    arguments = arguments_of(calls[result.call_id])
    return Previous(answer, result.tool_name, real(arguments), real(json.loads(result.content)))
