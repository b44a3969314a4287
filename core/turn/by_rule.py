"""Answering by a rule: its call passes the guard like any other, and no model is asked."""

import json
from dataclasses import replace
from functools import partial

from core.asking.budget import MAX_RESULT_TOKENS
from core.asking.prompts import NOTHING
from core.jsontypes import Json, JsonObject
from core.language.ports import Previous
from core.language.times import Unclear
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.restore import restore_data, restore_everywhere
from core.privacy.spans import fixed, masked_json
from core.routing.rules import Rule, first_match, render
from core.routing.specialists import RULES
from core.tools.guard import arguments_of
from core.turn.calls import run_open_calls
from core.turn.evidence import draft_without_model
from core.turn.scope import TurnScope
from core.turn.state import Draft


def by_rule(scope: TurnScope) -> Draft | None:
    """None leaves the turn to a model, which then sees any call that was made."""
    text, messages, masker = scope.request.text, scope.progress.messages, scope.masker
    rules = _usable_rules(scope)
    previous = _previous(scope, {rule.tool for rule in rules if rule.read})
    found = first_match(rules, text, previous, scope.options.language)
    if found is None:
        return None
    rule, slots = found
    if not messages and (_yields(scope, rule) or _is_a_watch(scope, slots.get("when", ""))):
        return None
    if not messages:
        messages.append(Message("user", masker.mask(text)))
    if not rule.tool:
        return Draft(masker.mask(rule.reply), RULES)

    if len(messages) == 1:
        arguments = masker.mask_around_placeholders(rule.arguments)
        arguments |= {name: masker.mask(value) for name, value in slots.items()}
        call = ToolCall("rulecall1", rule.tool, masked_json(arguments))
        messages.append(Message("assistant", NOTHING, (call,)))
    tools = [tool for tool in scope.available_tools if tool.name == rule.tool]
    run_open_calls(scope, tools, MAX_RESULT_TOKENS)
    result, given = json.loads(messages[-1].content), arguments_of(messages[1].calls[0]) or {}
    if messages[-1].outcome == Outcome.OK:
        reply = render(scope.say(rule.reply), result, given, masker.mask)
    else:  # A tool that words its own replies may word a failure too: "Nothing is set yet. When?"
        reply = result.get("reply") if isinstance(result, dict) else None
    return draft_without_model(scope, RULES, fixed(reply)) if reply else None


def _yields(scope: TurnScope, rule: Rule) -> bool:
    """A built-in tool's rule gives way to a tool that the operator added for the same request."""
    return rule not in scope.catalog.own_rules and scope.planner.prefers_own_tool(rule.tool)


def _is_a_watch(scope: TurnScope, when: str) -> bool:
    """ "Every hour check the rack, only tell me above 35" reads like a schedule."""
    try:
        repeats = bool(when) and "every" in scope.options.language.read_time(when)
    except Unclear:
        return False
    return repeats and scope.planner.is_taken_over


def _usable_rules(scope: TurnScope) -> list[Rule]:
    # A rule gives no data, and under instructions the text may be no order at all.
    if scope.output or scope.access.instructions:
        return []
    usable = {"", *(tool.name for tool in scope.available_tools)}
    # A rule reads the message alone, so it cannot know what "this" is.
    needs_input = scope.request.input and scope.meaning.points_at_input
    return [
        rule
        for rule in scope.catalog.rules
        if rule.tool in usable and (rule.stands_alone or not needs_input)
    ]


def _previous(scope: TurnScope, tools: set[str]) -> Previous:
    """Only a call to one of these tools is restored: another's result may be long."""
    if not (tools and scope.turn.history):
        return Previous()
    if scope.previous.tool not in tools:
        return replace(scope.previous, tool="")

    def real(data: Json) -> JsonObject:
        restored = restore_data(data, scope.vault, partial(restore_everywhere, vault=scope.vault))
        return restored if isinstance(restored, dict) else {}

    last = scope.turn.history[-1]
    result = next(message for message in reversed(last) if message.role == "tool")
    call = next(call for message in last for call in message.calls if call.id == result.call_id)
    arguments, returned = real(arguments_of(call)), real(json.loads(result.content))
    asked_back = "error" in returned and "reply" in returned
    is_idle = asked_back and scope.options.understanding.read(scope.request.text).is_small_talk
    return replace(scope.previous, arguments=arguments, result=returned, met_small_talk=is_idle)
