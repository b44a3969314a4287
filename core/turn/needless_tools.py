"""Taking from a small model the tools that only sound like the request.

It calls whatever it is shown, so "move the card in Trello" would open a ticket.
"""

import math
from contextlib import suppress

from core.errors import SetupError
from core.routing.retrieval import SURE
from core.tools.declaration import Tool
from core.turn.finding import odds_of_tool
from core.turn.prompting import asker_for, offered_tools
from core.turn.scope import TurnScope
from core.turn.state import Task

# The finder's log-odds, plus a share of the ranking's.
_NEEDLESS, _WEIGHT_OF_THE_RANKING = -3.5, 0.5
_LEAST_CHANCE = 0.05


def drop_needless_tools(scope: TurnScope, task: Task) -> None:
    """Where one tool fits, the others stay: it may need what they look up."""
    is_small = asker_for(scope, scope.roster.get(task.agent)).profile.size == "small"
    if not (is_small and scope.meaning.is_one_request):
        return
    tools = sorted(offered_tools(scope, task), key=lambda t: -scope.planner.chance_of(t.name))
    with suppress(SetupError):
        if not any(_may_fit(scope, tool) for tool in tools):
            task.tools, task.wanted = [], []


def _may_fit(scope: TurnScope, tool: Tool) -> bool:
    if (chance := max(scope.planner.chance_of(tool.name), _LEAST_CHANCE)) >= SURE:
        return True
    ranked = math.log(chance / (1 - chance))
    return odds_of_tool(scope, tool) + _WEIGHT_OF_THE_RANKING * ranked >= _NEEDLESS
