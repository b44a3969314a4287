"""The tools for watches and the briefing, /watches, and the chore that checks what is due."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.store.database import Database
from adapters.store.watches import Watches
from adapters.toolkits.later_message import PrivateAddress
from adapters.toolkits.likeness import Embed
from adapters.toolkits.sender import is_said_now
from adapters.toolkits.spec import ActFor
from adapters.toolkits.watches.lanes import Lanes
from adapters.toolkits.watches.listing import cancel, listed, read_answer
from adapters.toolkits.watches.notices import NOTICE_JOB, announce
from adapters.toolkits.watches.setting import set_up
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import Chore, Command, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

_POLL_SECONDS = 1.0
# Each waits for other tools, and setting a watch also for the model.
_TIMEOUT = 300.0
_REPLY = "{reply}"
_LISTINGS = (
    *(f"{verb}my watches" for verb in ("", "list ", "show ", "show me ", "what are ")),
    *("watches", "list watches", "what are you watching"),
)
_VERBS = ("", "send ", "send me ", "show ", "show me ", "give me ", "get ", "check ", "run ")
_BRIEFINGS = (
    *(
        f"{verb}{whose}{which}briefing"
        for verb in _VERBS
        for whose in ("", "a ", "my ", "the ")
        for which in ("", "daily ", "morning ")
    ),
    *("brief me", "what's my day like", "what is my day like"),
)
_NO_BRIEFING = Phrase(
    "There is nothing for a briefing yet. It joins your calendar, your unread mail, "
    "the weather in your home town and your feeds, once any of them is set up."
)


def _tools(store: Watches, private_address: PrivateAddress, embed: Embed | None) -> list[Tool]:
    own = partial(
        tool,
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="watches",
        replies=True,
        when=is_said_now,
    )

    @own(changes=True, keeps_text=True, timeout=_TIMEOUT, question=Phrase("Start watching this?"))
    def set_watch(
        context: ToolContext, wish: Annotated[str, Field(description="the user's own words")] = ""
    ) -> JsonObject:
        """Keep checking something, and tell the user if or when it happens."""
        return {"reply": set_up(store, private_address, context, wish)}

    @own(rules=[Rule(_LISTINGS, reply=_REPLY)])
    def list_watches(context: ToolContext) -> JsonObject:
        """List what is being watched for the user."""
        return {"reply": listed(store, context)}

    @own(
        changes=True,
        rules=[Rule(("cancel watch {which}",), read=read_answer, reply=_REPLY)],
        question=Phrase("Stop watching this?"),
    )
    def cancel_watch(
        context: ToolContext, which: Annotated[str, Field(description="the user's words for it")]
    ) -> JsonObject:
        """Stop watching something."""
        return {"reply": cancel(store, context, which, embed)}

    @own(
        group="briefing",
        rules=[Rule(_BRIEFINGS, reply=_REPLY)],
        when=lambda context: context.is_chat,
        untrusted=True,
        timeout=_TIMEOUT,
    )
    def get_briefing(context: ToolContext) -> JsonObject:
        """Give the user's briefing for the day: calendar, mail, weather and feeds at once."""
        assert context.lookups
        return {"reply": context.lookups.briefing(context) or context.language.say(_NO_BRIEFING)}

    watch = replace(set_watch, takes_whole_message=True, covers=("schedule_request",))
    return [watch, list_watches, cancel_watch, get_briefing]


def build(
    database: Database,
    act_for: ActFor,
    wake: Callable[[str], None] = lambda _: None,
    private_address: PrivateAddress = lambda _: None,
    embed: Embed | None = None,
    is_answering: Callable[[], bool] = lambda: False,
) -> Toolkit:
    store = Watches(database)

    def answer(context: ToolContext, words: str) -> str:
        verb, _, which = words.partition(" ")
        if verb.lower() not in ("cancel", "delete", "remove"):
            return listed(store, context)
        try:
            return cancel(store, context, which, embed)
        except ToolError as refusal:
            return context.language.say(refusal.message)

    summary = Phrase("your watches; /watches cancel 2 ends one")
    return Toolkit(
        tools=tuple(_tools(store, private_address, embed)),
        commands=(Command("/watches", summary, answer, frozenset({"list_watches"})),),
        jobs={NOTICE_JOB: announce},
        chores=(Chore("watches", _POLL_SECONDS, Lanes(store, act_for, wake, is_answering).tend),),
    )
