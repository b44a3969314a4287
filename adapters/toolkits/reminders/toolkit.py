"""The reminders toolkit: its tools, /reminders, and the chore that fires what is due."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.store.database import Database
from adapters.store.facts import Facts
from adapters.store.reminders import Reminders
from adapters.toolkits.later_message import PrivateAddress
from adapters.toolkits.reminders.actions import WHICH_ZONE, ReminderActions
from adapters.toolkits.reminders.delivery import announce, fire_due
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.intents import Intent
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import Chore, Command, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, tool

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
_TO_REMIND = ("remind me", "a reminder", "new reminder", "ping me", "nudge me", "wake me", "snooze")
_TO_SCHEDULE = (
    *("schedule a daily", "schedule a weekly", "on a schedule"),
    *(f"me {each} {day}" for each in ("every", "each") for day in ("day", "weekday", "morning")),
)
_When = Annotated[str, Field(description="the user's own words for the time")]


def _may_be_meant(context: ToolContext) -> bool:
    """Not within a scheduled request, nor for "remind me what X is", which asks for X."""
    request = context.origin.request if context.origin and context.is_chat else None
    if request is None or request.scheduled:
        return False
    return context.language.is_order(Intent.REMIND, request.text[:2000]) is not False


def _may_schedule(context: ToolContext) -> bool:
    """What is scheduled counts as the user's own words, so no stranger's text may be in sight."""
    quoted = context.origin.request.input if context.origin else ""
    # In a group, an answer is a reply that quotes the question.
    return _may_be_meant(context) and quoted in ("", context.language.say(WHICH_ZONE))


def _tools(actions: ReminderActions) -> tuple[Tool, ...]:
    own = partial(
        tool,
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.MEMBER,
        group="reminders",
        replies=True,
        when=_may_be_meant,
    )

    changing = partial(own, changes=True)

    @changing(keywords=_TO_REMIND, rules=[Rule(read=Intent.REMIND, reply=_REPLY)], keeps_text=True)
    def set_reminder(context: ToolContext, text: str, when: _When) -> JsonObject:
        """Remind the user of something later."""
        return actions.set(context, "reminder", text, when)

    @changing(
        keywords=_TO_SCHEDULE,
        rules=[Rule(read=Intent.SCHEDULE, reply=_REPLY)],
        keeps_text=True,
        when=_may_schedule,
    )
    def schedule_request(context: ToolContext, request: str, when: _When) -> JsonObject:
        """Do something for the user later or regularly."""
        return actions.set(context, "chat", request, when)

    @own(
        keywords=("my reminders", "any reminders", "what reminders", "which reminders"),
        rules=[Rule(_LISTINGS, reply=_REPLY)],
    )
    def list_reminders(context: ToolContext) -> JsonObject:
        """See the user's reminders."""
        return {"reply": actions.listed(context)}

    @changing(
        keywords=("the reminder", "that reminder", "cancel reminder", "stop reminding"),
        rules=[Rule(read=Intent.CANCEL_REMINDER, reply=_REPLY)],
    )
    def cancel_reminder(
        context: ToolContext, which: Annotated[str, Field(description="its number or its words")]
    ) -> JsonObject:
        """Cancel a reminder."""
        return {"reply": actions.cancel(context, which)}

    return set_reminder, schedule_request, list_reminders, cancel_reminder


def build(
    database: Database,
    wake: Callable[[str], None],
    *,
    asks_zone: bool = False,
    private_address: PrivateAddress = lambda _: None,
) -> Toolkit:
    reminders = Reminders(database)
    actions = ReminderActions(reminders, Facts(database), private_address, asks_zone=asks_zone)

    def answer(context: ToolContext, words: str) -> str:
        if not context.role.covers(Role.MEMBER):
            return context.language.say(Phrase("Guests have no reminders."))
        verb, _, which = words.partition(" ")
        if verb.lower() in ("cancel", "delete", "remove"):
            return actions.cancel(context, which)
        return actions.listed(context)

    return Toolkit(
        tools=_tools(actions),
        commands=(
            Command("/reminders", Phrase("your reminders; /reminders cancel 2 ends one"), answer),
        ),
        jobs={"reminder": announce},
        chores=(Chore("reminders", _POLL_SECONDS, partial(fire_due, reminders, wake)),),
    )
