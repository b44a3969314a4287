"""Telling somebody who asks for their mail or calendar that they have none here."""

from dataclasses import replace

from core.privacy.spans import fixed
from core.turn.scope import TurnScope
from core.turn.state import Draft


def with_what_is_missing(scope: TurnScope, draft: Draft) -> Draft:
    """Only in place of an admission, so that "write me an e-mail" still gets its text."""
    if draft.answered or draft.suggestions or scope.output or scope.access.is_visitor:
        return draft
    offered = scope.available_tools
    names = {tool.name for tool in offered}
    permitted = scope.access.tools(scope.catalog.tools)
    absent = [tool for tool in permitted if tool.otherwise and tool.name not in names]
    if not absent:
        return draft
    text, understanding = scope.request.text, scope.options.understanding
    for fit in scope.catalog.retriever.rank(text, [*offered, *absent], understanding)[:1]:
        if fit.is_wanted and fit.tool.name not in names:
            return replace(draft, text=fixed(scope.say(fit.tool.otherwise)), by_model=False)
    return draft
