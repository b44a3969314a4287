"""The calendar's tools, and its part of the briefing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from adapters.store.database import Database
from adapters.toolkits.accounts import Accounts
from adapters.toolkits.calendar import adding, agenda, free_time
from adapters.toolkits.calendar.answers import read_answer, read_correction
from adapters.toolkits.calendar.asked import reading
from adapters.toolkits.calendar.changing import approval_text, carry_out
from adapters.toolkits.calendar.options import CalendarEntry
from adapters.toolkits.calendar.planning import Change, Planner
from adapters.toolkits.calendar.sources import Account
from adapters.toolkits.likeness import Embed
from core.jsontypes import JsonObject
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.routing.rules import Rule
from core.toolkit import BriefingPart, Toolkit
from core.tools.context import ToolContext

_TIMEOUT = 90.0
_REPLY = "{reply}"
_WHATS_ON = ("what's on", "what is on", "whats on")
_LISTINGS = tuple(
    f"{asking} my {thing}"
    for asking in (*_WHATS_ON, "what's in", "show", "show me")
    for thing in ("calendar", "agenda")
)
# No example of a time: a small model would copy it.
_Time = Annotated[str, Field(description="the user's own words for the time. Empty if none")]
_Which = Annotated[str, Field(description='the user\'s words for the event, or "that"')]
_IfNamed = Annotated[str, Field(description="only if the user names one")]


def _for_a_period(*phrases: str) -> Rule:
    """The phrases, followed by words that are all about time."""
    whole = Rule(tuple(f"{phrase} {{period}}" for phrase in phrases))

    def read(line: str, _previous: object) -> dict[str, str] | None:
        found = whole.captures(line.replace("’", "'").rstrip(" ?.!"))
        return found if found and reading(found["period"], ENGLISH) else None

    return Rule(read=read, reply=_REPLY)


def _answers(name: str) -> list[Rule]:
    return [Rule(read=partial(read_answer, name), reply=_REPLY)]


def build(database: Database, entries: Sequence[CalendarEntry], embed: Embed | None) -> Toolkit:
    accounts = Accounts(database, [Account(entry) for entry in entries])
    own = accounts.declaring(
        "calendar", _TIMEOUT, Phrase("No calendar is set up for you in this chat.")
    )
    changing = partial(own, changes=True)

    def moving(context: ToolContext, given: JsonObject) -> Change:
        planner = Planner(context, accounts.of(context), embed)
        return planner.moving(given["which"], given["when"])

    def cancelling(context: ToolContext, given: JsonObject) -> Change:
        return Planner(context, accounts.of(context), embed).cancelling(given["which"])

    @own(
        untrusted=True, rules=[Rule(_LISTINGS, reply=_REPLY), _for_a_period(*_LISTINGS, *_WHATS_ON)]
    )
    def list_events(
        context: ToolContext,
        period: _Time = "",
        about: Annotated[str, Field(description="only if the user asks for one event")] = "",
    ) -> JsonObject:
        """List the events in the user's calendar, or find when one is."""
        return agenda.list_events(context, accounts.of(context), embed, period, about)

    @own(untrusted=True, rules=[_for_a_period("am i free", "when am i free")])
    def find_free_time(
        context: ToolContext, period: _Time = "", length: _IfNamed = ""
    ) -> JsonObject:
        """Find when the user is free."""
        return {"reply": free_time.find_free_time(context, accounts.of(context), period, length)}

    @changing(
        keeps_text=True,
        rules=_answers("add_event"),
        question=Phrase("Add this event to your calendar?"),
    )
    def add_event(
        context: ToolContext, title: str, when: _Time, place: _IfNamed = ""
    ) -> JsonObject:
        """Add an event to the user's calendar."""
        return {"reply": adding.add_event(context, accounts.of(context), embed, title, when, place)}

    @changing(
        confirm=lambda context, given: approval_text(context, moving(context, given)),
        rules=[*_answers("move_event"), Rule(read=read_correction, reply=_REPLY)],
        question=Phrase("Move this event?"),
    )
    def move_event(
        context: ToolContext,
        which: _Which,
        when: Annotated[str, Field(description="the user's own words for the new time")],
    ) -> JsonObject:
        """Move an event in the calendar to another time."""
        change = moving(context, {"which": which, "when": when})
        return {"reply": carry_out(context, accounts.of(context), change)}

    @changing(
        confirm=lambda context, given: approval_text(context, cancelling(context, given)),
        rules=_answers("cancel_event"),
        question=Phrase("Cancel this event?"),
    )
    def cancel_event(context: ToolContext, which: _Which) -> JsonObject:
        """Cancel an event in the calendar."""
        change = cancelling(context, {"which": which})
        return {"reply": carry_out(context, accounts.of(context), change)}

    def today(context: ToolContext) -> str:
        return agenda.today(context, accounts.of(context))

    return Toolkit(
        tools=(
            replace(list_events, is_last_resort=True),
            find_free_time,
            add_event,
            move_event,
            cancel_event,
        ),
        briefing=(BriefingPart("list_events", Phrase("Calendar"), 10, today),),
    )
