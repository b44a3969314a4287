"""Asking the finder whether a text, a reply or a tool meets the turn's message.

Each answer is in log-odds, and each function raises SetupError without the finder's model.
"""

from functools import partial

from core.checking.relevance import Relevance, relevance, title_of
from core.errors import SetupError
from core.language.finder import REPLY, TOOL, Finder
from core.privacy.restore import restore_everywhere
from core.runs import Source
from core.tools.declaration import Tool
from core.turn.scope import TurnScope

_MOST_OF_A_DESCRIPTION, _MOST_OF_A_REPLY = 300, 400


def relevance_of(scope: TurnScope, masked: str, source: Source | None = None) -> Relevance:
    title = title_of(source.title) if source else ""
    restore = partial(restore_everywhere, vault=scope.vault)
    with scope.trace.meter.timing("check"):
        return relevance(_finder(scope), scope.meaning.query, masked, title, restore)


def odds_of_reply(scope: TurnScope, masked: str) -> float:
    """That it gives what was asked, whether or not it is true."""
    reply = restore_everywhere(masked, scope.vault)[:_MOST_OF_A_REPLY]
    with scope.trace.meter.timing("check"):
        return _finder(scope).find(scope.meaning.query, [REPLY, reply]).whole


def odds_of_tool(scope: TurnScope, tool: Tool) -> float:
    described = f"{tool.name.replace('_', ' ')}: {tool.description[:_MOST_OF_A_DESCRIPTION]}"
    with scope.trace.meter.timing("check"):
        return _finder(scope).find(scope.meaning.query, [TOOL, described]).whole


def _finder(scope: TurnScope) -> Finder:
    if scope.options.judges is None:
        raise SetupError("There is no finder.")
    return scope.options.judges.finder
