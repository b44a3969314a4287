"""Putting the briefing together from the parts that the toolkits write."""

from dataclasses import replace

from core.language.phrases import Phrase
from core.toolkit import BriefingPart
from core.tools.context import ToolContext
from core.tools.declaration import Tier, Tool, ToolError
from core.turn.calls import guard_for
from core.turn.direct_calls import admitted_by, bare_call, run_in_place
from core.turn.scope import TurnScope


def briefing_for(scope: TurnScope, context: ToolContext) -> str:
    tools = {tool.name: tool for tool in scope.available_tools if tool.tier == Tier.OPEN}
    parts = [part for part in scope.toolkit.briefing if part.tool in tools]
    parts.sort(key=lambda part: part.place)
    texts = ((part, _written(scope, part, tools[part.tool], context)) for part in parts)
    say = scope.say
    return "\n\n".join(f"**{say(part.heading)}**\n{say(text)}" for part, text in texts if text)


def _written(scope: TurnScope, part: BriefingPart, tool: Tool, context: ToolContext) -> str:
    tool = replace(tool, parameters={"type": "object"})
    guard = guard_for(scope, [tool])
    try:
        admitted = admitted_by(scope, guard, bare_call(tool))
        return run_in_place(guard, admitted, context, lambda _: part.write(context))
    except ToolError as error:
        return Phrase("I could not get this part. {reason}", reason=error.message)
