"""The reminders toolkit: its tools, /reminders, and the chore that fires what is due."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.store.database import Database
from adapters.store.facts import Facts
from adapters.store.reminders import Reminders
from adapters.toolkits.later_message import PrivateAddress
from adapters.toolkits.likeness import Embed
from adapters.toolkits.reminders.actions import WHICH_ZONE, ReminderActions
from adapters.toolkits.reminders.delivery import announce, fire_due
from adapters.toolkits.sender import is_said_now
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.intents import Intent
from core.language.known import LanguageOf, in_english
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import Chore, Command, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

_POLL_SECONDS = 1.0
_REPLY = "{reply}"
_LISTINGS = (
    *(
        f"{verb}{whose}{things}"
        for verb in ("", "list ", "show ", "show me ", "what are ")
        for whose in ("", "my ", "all ", "all my ")
        for things in ("reminders", "schedules")
    ),
    *(f"{asked} reminders do i have" for asked in ("what", "which")),
    "do i have any reminders",
)
# No example of a time: a small model would copy it.
_When = Annotated[str, Field(description="the user's own words for the time. Empty if none")]
_Which = Annotated[str, Field(description='the user\'s words for it, or "that"')]


def _may_schedule(context: ToolContext) -> bool:
    """What is scheduled counts as the user's own words, so no stranger's text may be in sight."""
    quoted = context.origin.request.input if context.origin else ""
    # In a group, an answer is a reply that quotes the question.
    return is_said_now(context) and quoted in ("", context.language.say(WHICH_ZONE))


def _tools(actions: ReminderActions) -> tuple[Tool, ...]:
    own = partial(
        tool,
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="reminders",
        replies=True,
        when=is_said_now,
    )

    changing = partial(own, changes=True)

    @changing(
        rules=[Rule(read=Intent.REMIND, reply=_REPLY)],
        keeps_text=True,
        question=Phrase("Set this reminder?"),
    )
    def set_reminder(context: ToolContext, text: str, when: _When) -> JsonObject:
        """Set a reminder, alarm or timer."""
        return actions.set(context, "reminder", text, when)

    @changing(
        rules=[Rule(read=Intent.SCHEDULE, reply=_REPLY)],
        keeps_text=True,
        when=_may_schedule,
        question=Phrase("Schedule this request?"),
    )
    def schedule_request(context: ToolContext, request: str, when: _When) -> JsonObject:
        """Carry out a request later or regularly."""
        return actions.set(context, "chat", request, when)

    @own(rules=[Rule(_LISTINGS, reply=_REPLY)])
    def list_reminders(context: ToolContext) -> JsonObject:
        """List the user's reminders and alarms."""
        return {"reply": actions.listed(context)}

    @changing(
        rules=[Rule(read=Intent.CHANGE_REMINDER, reply=_REPLY)],
        keeps_text=True,
        question=Phrase("Change this reminder?"),
    )
    def change_reminder(
        context: ToolContext,
        which: _Which = "",
        when: _When = "",
        text: Annotated[str, Field(description="only if the user gives new wording")] = "",
    ) -> JsonObject:
        """Move or reword an existing reminder."""
        return actions.change(context, which, when, text)

    @changing(
        rules=[Rule(read=Intent.CANCEL_REMINDER, reply=_REPLY)],
        question=Phrase("Cancel this reminder?"),
    )
    def cancel_reminder(context: ToolContext, which: _Which) -> JsonObject:
        """Cancel a reminder or alarm."""
        return {"reply": actions.cancel(context, which)}

    # Without a calendar, "move the dentist to four" can only mean a reminder.
    return (
        set_reminder,
        schedule_request,
        replace(list_reminders, stands_in_for="list_events", has_work=actions.has_any),
        replace(change_reminder, stands_in_for="move_event", has_work=actions.has_any),
        replace(cancel_reminder, stands_in_for="cancel_event", has_work=actions.has_any),
    )


def build(
    database: Database,
    wake: Callable[[str], None],
    *,
    embed: Embed | None = None,
    asks_zone: bool = False,
    private_address: PrivateAddress = lambda _: None,
    language_of: LanguageOf = in_english,
) -> Toolkit:
    reminders = Reminders(database)
    actions = ReminderActions(
        reminders, Facts(database), private_address, embed, asks_zone=asks_zone
    )

    def answer(context: ToolContext, words: str) -> str:
        if not context.role.covers(Role.MEMBER):
            return context.language.say(Phrase("Guests have no reminders."))
        verb, _, which = words.partition(" ")
        if verb.lower() in ("cancel", "delete", "remove"):
            try:
                return actions.cancel(context, which)
            except ToolError as refusal:
                return context.language.say(refusal.message)
        return actions.listed(context)

    return Toolkit(
        tools=_tools(actions),
        commands=(
            Command("/reminders", Phrase("your reminders; /reminders cancel 2 ends one"), answer),
        ),
        jobs={"reminder": announce},
        chores=(
            Chore("reminders", _POLL_SECONDS, partial(fire_due, reminders, wake, language_of)),
        ),
    )
