"""search_mail: a list, and for a single hit its first lines, which often answer the question."""

from contextlib import suppress

from adapters.toolkits.mail.bookmark import leave_bookmark
from adapters.toolkits.mail.finding import Finder
from adapters.toolkits.mail.listing import MAX_LISTED, MAX_NEAR, listed
from adapters.toolkits.mail.query import queries_for
from adapters.toolkits.mail.reading import start_of
from adapters.toolkits.mail.relaxing import best_found
from core.approvals import fenced, visible
from core.tools.declaration import ToolError


def search_mail(finder: Finder, words: str) -> str:
    found = best_found(finder, queries_for(finder.context, words))
    shown = found.mails[: MAX_NEAR if found.is_near else MAX_LISTED]
    leave_bookmark(finder.context, "listed", (mail.place for mail in shown))
    reply = listed(finder.context, found)
    with suppress(ToolError):
        if len(shown) == 1 and found.search.query.terms and (start := start_of(finder, shown[0])):
            return f"{reply}\n{fenced(visible(start))}"
    return reply
