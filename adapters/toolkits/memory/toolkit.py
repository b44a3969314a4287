"""The tools, the command and the recall of the memory."""

from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.library.index import Library
from adapters.store.database import Database
from adapters.store.facts import Facts
from adapters.toolkits.memory.keeper import Keeper
from adapters.toolkits.memory.readers import is_no_order, read_fact, read_forgetting
from adapters.toolkits.memory.relevance import Relevance, keeps_facts
from core.identity import Role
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


def _may_write(context: ToolContext) -> bool:
    """Only at the person's own word: not for somebody else's text, a schedule or a question."""
    request = context.origin and context.origin.request
    if not (request and keeps_facts(context)):
        return False
    return not (request.input or request.scheduled or is_no_order(request.text[:2000]))


def _tools(keeper: Keeper) -> tuple[Tool, ...]:
    own = partial(
        tool, tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, group="memory", replies=True
    )

    @own(
        keywords=_TO_REMEMBER,
        rules=[Rule(read=read_fact, reply=_REPLY)],
        when=_may_write,
        keeps_text=True,
        changes=True,
    )
    def remember_fact(
        context: ToolContext, fact: Annotated[str, Field(description="in the user's own words")]
    ) -> dict[str, str]:
        """Remember a fact."""
        return {"reply": keeper.remember(context, fact)}

    @own(
        keywords=_TO_FORGET,
        rules=[Rule(read=read_forgetting, reply=_REPLY)],
        when=_may_write,
        changes=True,
    )
    def forget_fact(
        context: ToolContext, which: Annotated[str, Field(description='its words, or "last"')]
    ) -> dict[str, str]:
        """Forget a fact."""
        return {"reply": keeper.forget(context, which)}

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
    keeper = Keeper(facts)

    def answer(context: ToolContext, words: str) -> str:
        if not context.role.covers(Role.MEMBER):
            return "I remember no facts for guests."
        if context.in_group:
            return "Send /memory in a private chat, so that your facts reach only you."
        match words.lower().split(maxsplit=1):
            case [] | ["list"]:
                return keeper.listed(context)
            case ["forget" | "remove" | "delete", which]:
                return keeper.forget(context, which)
            case ["clear"]:
                return keeper.forget(context, "all")
        return "Send /memory, /memory forget NUMBER or /memory forget all."

    return Toolkit(
        tools=_tools(keeper),
        commands=(Command("/memory", "the facts that I remember about you", answer),),
        recalls=(Relevance(facts, library).recall,),
    )
