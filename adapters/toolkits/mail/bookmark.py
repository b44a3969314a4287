"""Which mails the conversation is about, so that "the second one" and "send it" have a meaning."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from adapters.toolkits.mail.headers import Place
from adapters.toolkits.mail.spec import SPEC
from core.tools.context import ToolContext

Kind: TypeAlias = Literal["", "listed", "read", "drafted", "sent"]


class Bookmark(NamedTuple):
    kind: Kind = ""
    places: tuple[Place, ...] = ()
    """The mails of a list, or the one mail or draft."""
    listed: tuple[Place, ...] = ()
    """The last list, whose numbers still hold after one of its mails was read."""


def last_bookmark(context: ToolContext) -> Bookmark:
    if not (text := context.last_bookmark(SPEC.tools)):
        return Bookmark()
    kind, *lists = json.loads(text)
    return Bookmark(kind, *(tuple(Place(*one) for one in places) for places in lists))


def leave_bookmark(context: ToolContext, kind: Kind, places: Iterable[Place] = ()) -> None:
    own = tuple(places)
    listed = own if kind == "listed" else last_bookmark(context).listed
    context.enclosures.bookmark = json.dumps(Bookmark(kind, own, listed))
