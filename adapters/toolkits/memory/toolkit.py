"""The tools, the command and the recall of the memory."""

import re
from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.library.index import Library
from adapters.store.database import Database
from adapters.store.facts import Facts
from adapters.toolkits.memory.keeper import FactActions
from adapters.toolkits.memory.readers import (
    begins_as_order,
    is_no_order,
    read_fact,
    read_forgetting,
)
from adapters.toolkits.memory.relevance import Relevance, keeps_facts
from core.identity import Role
from core.privacy.words import search_form
from core.routing.rules import Rule
from core.toolkit import Command, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, tool

_REPLY = "{reply}"
# What a tool lists is masked, and stays in the history.
_LISTED_CHARS = 2000
_LISTINGS = (
    *(f"what {verb} about me" for verb in ("do you remember", "do you know", "have you stored")),
    *("what do you remember", "what have i asked you to remember", "what's in your memory"),
    *(f"{verb} my {things}" for verb in ("list", "show") for things in ("facts", "memories")),
)
_TO_REMEMBER = (
    *("remember that", "remember this", "remember my", "remember i", "please remember"),
    *("memorise that", "memorize that", "my time zone is", "my timezone is", "to your memory"),
)
_TO_FORGET = ("forget that", "forget my", "forget about my", "forget what i", "from your memory")
_NOT_IN_A_GROUP = "In a group I neither remember nor forget facts. Tell me in a private chat."
_POINTS_AT_QUOTE = re.compile(r"(?:this|that|these|those|it)\b", re.IGNORECASE)
_OWN_WORDS_ONLY = (
    "Not remembered: I keep only your own words, and not those of a quoted message. "
    'Write the fact out after "Remember that".'
)


def _may_write(context: ToolContext) -> bool:
    """Only at the person's own word: not for somebody else's text, a schedule or a question."""
    request = context.origin and context.origin.request
    if not (request and context.is_chat) or request.scheduled or is_no_order(request.text[:2000]):
        return False
    # In a group they are offered so that an order gets a plain refusal.
    return begins_as_order(request.text[:2000]) or not (request.input or request.in_group)


def _said(context: ToolContext) -> str:
    return context.origin.request.text if context.origin else ""


def _is_own_wording(context: ToolContext, fact: str) -> bool:
    """Beside somebody else's text, a model must not choose what is kept."""
    if not (context.origin and context.origin.request.input):
        return True
    return search_form(fact) in search_form(_said(context)) and not _POINTS_AT_QUOTE.match(fact)


def _tools(keeper: FactActions) -> tuple[Tool, ...]:
    own = partial(
        tool, tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, group="memory", replies=True
    )

    @own(
        keywords=_TO_REMEMBER,
        rules=[Rule(read=read_fact, reply=_REPLY, stands_alone=True)],
        when=_may_write,
        keeps_text=True,
        changes=True,
    )
    def remember_fact(
        context: ToolContext, fact: Annotated[str, Field(description="in the user's own words")]
    ) -> dict[str, str]:
        """Remember a fact."""
        if context.in_group:
            return {"reply": _NOT_IN_A_GROUP}
        if not _is_own_wording(context, fact):
            return {"reply": _OWN_WORDS_ONLY}
        return {"reply": keeper.remember(context, fact)}

    @own(
        keywords=_TO_FORGET,
        rules=[Rule(read=read_forgetting, reply=_REPLY)],
        when=_may_write,
        changes=True,
    )
    def forget_fact(
        context: ToolContext, which: Annotated[str, Field(description='its words, or "that"')]
    ) -> dict[str, str]:
        """Forget a fact."""
        if context.in_group:
            return {"reply": _NOT_IN_A_GROUP}
        return {"reply": keeper.forget(context, which, _said(context))}

    @own(
        keywords=("remember about me", "know about me", "stored about me"),
        rules=[Rule(_LISTINGS, reply=_REPLY)],
        when=keeps_facts,
    )
    def list_facts(context: ToolContext) -> dict[str, str]:
        """See all facts."""
        return {"reply": keeper.listed(context, _LISTED_CHARS)}

    return remember_fact, forget_fact, list_facts


def build(database: Database, library: Library) -> Toolkit:
    facts = Facts(database)
    keeper = FactActions(facts)

    def answer(context: ToolContext, words: str) -> str:
        if not context.role.covers(Role.MEMBER):
            return "I remember no facts for guests."
        if context.in_group:
            return "Send /memory in a private chat, so that your facts reach only you."
        match words.lower().split(maxsplit=1):
            case [] | ["list"]:
                return keeper.listed(context)
            case ["forget" | "remove" | "delete", which]:
                return keeper.forget(context, which, said=which)
            case ["clear"]:
                return keeper.forget(context, "all", said="all")
        return "Send /memory, /memory forget NUMBER or /memory forget all."

    return Toolkit(
        tools=_tools(keeper),
        commands=(Command("/memory", "the facts that I remember about you", answer),),
        recalls=(Relevance(facts, library).recall,),
    )
