"""The memory toolkit: its tools, /memory, and the facts that a prompt is given."""

from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.library.index import Library
from adapters.store.database import Database
from adapters.store.facts import Facts
from adapters.toolkits.memory.actions import FactActions, is_town
from adapters.toolkits.memory.relevance import Relevance, keeps_facts
from adapters.toolkits.sender import said
from core.identity import Role
from core.language.intents import Intent
from core.language.phrases import Phrase
from core.privacy.words import folded_words, search_form
from core.routing.rules import Rule, first_match
from core.toolkit import Chore, Command, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

_REPLY = "{reply}"
# What a tool lists is masked, and stays in the history.
_LISTED_CHARS = 2000
_RENEWAL_SECONDS = 600
_LISTINGS = (
    *(f"what {verb} about me" for verb in ("do you remember", "do you know", "have you stored")),
    *("what do you remember", "what have i asked you to remember", "what's in your memory"),
    *(f"{verb} my {things}" for verb in ("list", "show") for things in ("facts", "memories")),
)
_NOT_IN_A_GROUP = Phrase(
    "In a group I neither remember nor forget facts. Tell me in a private chat."
)
_OWN_WORDS_ONLY = Phrase(
    "Not remembered: I keep only your own words, and not those of a quoted message. "
    'Write the fact out after "Remember that".'
)


def _unless_software(found: dict[str, str]) -> dict[str, str] | None:
    return None if "town" in found and not is_town(found["town"]) else {"fact": found["fact"]}


REMEMBERING = Rule(read=Intent.REMEMBER, refine=_unless_software, reply=_REPLY, stands_alone=True)
_FORGETTING = Rule(read=Intent.FORGET, reply=_REPLY)


def _may_write(context: ToolContext) -> bool:
    """Only on the person's own order: not for somebody else's text, nor for a schedule."""
    request = context.origin and context.origin.request
    if not (request and context.is_chat) or request.scheduled:
        return False
    if not (request.input or request.in_group):
        return True
    # Beside others' text only a plain order counts. In a group, it gets a plain refusal.
    found = first_match((REMEMBERING, _FORGETTING), request.text, language=context.language)
    return bool(found and found[1].get("fact") != request.text.strip(".! "))


def _is_own_wording(context: ToolContext, fact: str) -> bool:
    """Beside somebody else's text, a model must not choose what is kept."""
    if not (context.origin and context.origin.request.input):
        return True
    points_at_quote = not context.language.vocabulary.that.isdisjoint(folded_words(fact)[:1])
    return search_form(fact) in search_form(said(context)) and not points_at_quote


def _reply(context: ToolContext, phrase: str) -> dict[str, str]:
    return {"reply": context.language.say(phrase)}


def _tools(actions: FactActions) -> tuple[Tool, ...]:
    own = partial(
        tool, tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, group="memory", replies=True
    )

    @own(
        rules=[REMEMBERING],
        when=_may_write,
        keeps_text=True,
        changes=True,
        question=Phrase("Remember this?"),
    )
    def remember_fact(
        context: ToolContext, fact: Annotated[str, Field(description="in the user's own words")]
    ) -> dict[str, str]:
        """Remember a fact about the user."""
        if context.in_group:
            raise ToolError(_NOT_IN_A_GROUP)
        if not _is_own_wording(context, fact):
            raise ToolError(_OWN_WORDS_ONLY)
        return _reply(context, actions.remember(context, fact))

    @own(rules=[_FORGETTING], when=_may_write, changes=True, question=Phrase("Forget this?"))
    def forget_fact(
        context: ToolContext, which: Annotated[str, Field(description='its words, or "that"')]
    ) -> dict[str, str]:
        """Forget a remembered fact."""
        if context.in_group:
            raise ToolError(_NOT_IN_A_GROUP)
        return _reply(context, actions.forget(context, which, said(context)))

    @own(rules=[Rule(_LISTINGS, reply=_REPLY)], when=keeps_facts)
    def list_facts(context: ToolContext) -> dict[str, str]:
        """List all that is remembered about the user."""
        return _reply(context, actions.listed(context, _LISTED_CHARS))

    return remember_fact, forget_fact, list_facts


def build(database: Database, library: Library) -> Toolkit:
    facts = Facts(database)
    relevance = Relevance(facts, library)
    actions = FactActions(facts)

    def answer(context: ToolContext, words: str) -> str:
        if not context.role.covers(Role.MEMBER):
            return Phrase("I remember no facts for guests.")
        if context.in_group:
            return Phrase("Send /memory in a private chat, so that your facts reach only you.")
        match words.lower().split(maxsplit=1):
            case [] | ["list"]:
                return actions.listed(context)
            case ["forget" | "remove" | "delete", which]:
                return actions.forget(context, which, said=which)
            case ["clear"]:
                return actions.forget(context, "all", said="all")
        return Phrase("Send /memory, /memory forget NUMBER or /memory forget all.")

    def command(context: ToolContext, words: str) -> str:
        try:
            return context.language.say(answer(context, words))
        except ToolError as refusal:
            return context.language.say(refusal.message)

    return Toolkit(
        tools=_tools(actions),
        commands=(Command("/memory", Phrase("the facts that I remember about you"), command),),
        recalls=(relevance.recall,),
        chores=(Chore("facts", _RENEWAL_SECONDS, relevance.renew_vectors),),
    )
