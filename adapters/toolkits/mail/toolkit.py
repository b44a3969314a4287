"""The mail toolkit: its four tools, its part of the briefing, and what a watch runs."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from adapters.store.database import Database
from adapters.store.facts import Facts
from adapters.toolkits.accounts import Accounts
from adapters.toolkits.likeness import Embed
from adapters.toolkits.mail import listing, reading, searching, writing
from adapters.toolkits.mail.composing import compose
from adapters.toolkits.mail.finding import Aids, Finder, connected
from adapters.toolkits.mail.letter import Letter
from adapters.toolkits.mail.options import MailAccount
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import BriefingPart, Toolkit
from core.tools.context import ToolContext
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
_Text = Annotated[
    str, Field(description="what the user wants to say, in their language. Add nothing")
]


def build(database: Database, mailboxes: Sequence[MailAccount], embed: Embed | None) -> Toolkit:
    accounts, facts = Accounts(database, mailboxes), Facts(database)
    aids = Aids(lambda person: [one.fact.text for one in facts.of(person)], embed)
    own = accounts.declaring("mail", _SECONDS, Phrase("No mailbox is set up for you in this chat."))

    def opened(context: ToolContext, *, needs_all: bool = True) -> AbstractContextManager[Finder]:
        return connected(context, accounts.of(context), aids, needs_all=needs_all)

    def letter(context: ToolContext, given: JsonObject, *, is_sending: bool = True) -> Letter:
        to, subject, text = (given.get(name, "") for name in ("to", "subject", "text"))
        with opened(context) as finder:
            return compose(finder, to, subject, text, is_sending=is_sending)

    @own(untrusted=True, rules=[Rule(_UNREAD, arguments={"query": "unread"}, reply="{reply}")])
    def search_mail(context: ToolContext, query: _Words = "") -> JsonObject:
        """List which e-mails have come, without their text."""
        with opened(context, needs_all=False) as finder:
            return {"reply": searching.search_mail(finder, query)}

    @own(untrusted=True, known_names=listing.words_in_sight)
    def read_mail(context: ToolContext, which: _Words = "") -> JsonObject:
        """Find an e-mail and read it, to tell what it says or answer a question."""
        with opened(context, needs_all=False) as finder:
            return reading.read_mail(finder, which)

    # The text comes first, or a small model invents a subject and writes to fit it.
    # A reply repeats the subject and the name that a stranger wrote.
    @own(changes=True, untrusted=True, question=Phrase("Save this mail as a draft?"))
    def draft_mail(context: ToolContext, to: _To, text: _Text, subject: str) -> JsonObject:
        """Save an e-mail or a reply as a draft, without sending it."""
        given = {"to": to, "subject": subject, "text": text}
        return {"reply": writing.save_draft(context, letter(context, given, is_sending=False))}

    @own(
        changes=True,
        confirm=lambda context, given: writing.to_approve(context, letter(context, given)),
        question=Phrase("Send this mail?"),
    )
    def send_mail(context: ToolContext, to: _To, text: _Text, subject: str) -> JsonObject:
        """Send an e-mail, a reply or the last draft."""
        given = {"to": to, "subject": subject, "text": text}
        return {"reply": writing.send(context, letter(context, given))}

    def brief(context: ToolContext) -> str:
        with opened(context) as finder:
            return listing.unread(finder)

    def observe(context: ToolContext, given: JsonObject, memo: Json) -> Observation:
        with opened(context) as finder:
            return listing.observe(finder, given.get("query", ""), memo)

    return Toolkit(
        tools=(search_mail, read_mail, replace(draft_mail, rewrites=True), send_mail),
        briefing=(BriefingPart("search_mail", Phrase("Mail"), 20, brief),),
        observers={"search_mail": observe},
    )
