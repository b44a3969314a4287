"""The mail toolkit: its four tools, its part of the briefing, and what a watch runs."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.store.database import Database
from adapters.toolkits.accounts import Accounts
from adapters.toolkits.mail import listing, reading, writing
from adapters.toolkits.mail.composing import compose
from adapters.toolkits.mail.finding import connected
from adapters.toolkits.mail.letter import Letter
from adapters.toolkits.mail.options import MailAccount
from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import BriefingPart, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, tool
from core.tools.observation import Observation

_SECONDS = 180.0
_UNREAD = tuple(
    f"{opening}{state} {mail}"
    for opening in ("", "any ", "do i have ", "do i have any ", "is there any ", "show my ")
    for state in ("new", "unread")
    for mail in ("mail", "mails", "email", "emails", "e-mail", "e-mails")
)
_Words = Annotated[str, Field(description="the user's own words for the sender, topic and time")]
_To = Annotated[str, Field(description="the name or address, as the user gave it")]
_Text = Annotated[str, Field(description="the whole mail, in the user's language")]


def build(database: Database, mailboxes: Sequence[MailAccount]) -> Toolkit:
    accounts = Accounts(database, mailboxes)
    own = partial(
        tool,
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="mail",
        replies=True,
        timeout=_SECONDS,
        when=accounts.exist_for,
        otherwise=Phrase("No mailbox is set up for you in this chat."),
    )

    def letter(context: ToolContext, given: JsonObject, *, is_sending: bool = True) -> Letter:
        to, subject, text = (given.get(name, "") for name in ("to", "subject", "text"))
        with connected(context, accounts.of(context)) as finder:
            return compose(finder, to, subject, text, is_sending=is_sending)

    @own(untrusted=True, rules=[Rule(_UNREAD, arguments={"query": "unread"}, reply="{reply}")])
    def search_mail(context: ToolContext, query: _Words = "") -> JsonObject:
        """List the user's e-mails: new ones, or by sender, topic or time."""
        with connected(context, accounts.of(context), needs_all=False) as finder:
            return {"reply": listing.search(finder, query)}

    @own(untrusted=True)
    def read_mail(context: ToolContext, which: _Words = "") -> JsonObject:
        """Find an e-mail and read its text, thread and attachments."""
        with connected(context, accounts.of(context), needs_all=False) as finder:
            return reading.read_mail(finder, which)

    # A reply repeats the subject and the name that a stranger wrote.
    @own(changes=True, untrusted=True)
    def draft_mail(context: ToolContext, to: _To, subject: str, text: _Text) -> JsonObject:
        """Save an e-mail or a reply as a draft, without sending it."""
        given = {"to": to, "subject": subject, "text": text}
        return {"reply": writing.save_draft(context, letter(context, given, is_sending=False))}

    @own(
        changes=True,
        confirm=lambda context, given: writing.to_approve(context, letter(context, given)),
    )
    def send_mail(context: ToolContext, to: _To, subject: str, text: _Text) -> JsonObject:
        """Send an e-mail, a reply or the last draft."""
        given = {"to": to, "subject": subject, "text": text}
        return {"reply": writing.send(context, letter(context, given))}

    def brief(context: ToolContext) -> str:
        with connected(context, accounts.of(context)) as finder:
            return listing.unread(finder)

    def observe(context: ToolContext, given: JsonObject, memo: Json) -> Observation:
        with connected(context, accounts.of(context)) as finder:
            return listing.observe(finder, given.get("query", ""), memo)

    return Toolkit(
        tools=(search_mail, read_mail, draft_mail, send_mail),
        briefing=(BriefingPart("search_mail", Phrase("Mail"), 20, brief),),
        observers={"search_mail": observe},
    )
