"""Answering by a rule: its call passes the guard like any other, and no model is asked."""

import json
from collections.abc import Sequence

from core.budget import MAX_RESULT_TOKENS
from core.jsontypes import compact
from core.model import Message, ToolCall
from core.privacy.spans import Masked
from core.routing.rules import first_match, render
from core.routing.specialists import RULES
from core.tools.declaration import Tool
from core.tools.guard import arguments_of
from core.workbench import Workbench


def answer_by_rule(bench: Workbench, tools: Sequence[Tool]) -> Masked | None:
    """None leaves the turn to a model, which then sees any call that was made."""
    text, progress, masker = bench.turn.request.text, bench.turn.progress, bench.masker
    usable = {"", *(tool.name for tool in tools)}
    found = first_match((rule for rule in bench.catalog.rules if rule.tool in usable), text)
    if found is None:
        return None
    rule, slots = found
    bench.agent = RULES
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
    bench.calls([tool for tool in tools if tool.name == rule.tool]).run_open(MAX_RESULT_TOKENS)
    if progress.last_call_failed:
        return None
    result = json.loads(progress.messages[-1].content)
    given = arguments_of(progress.messages[1].calls[0]) or {}
    reply = render(rule.reply, result, given, masker.mask)
    return Masked(reply) if reply else None
