"""The tool that tells the date and time."""

from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field

from core.identity import Role
from core.language.phrases import Phrase
from core.language.times import zone_named
from core.routing.rules import Rule
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

_TIME = ("what time is it", "what's the time", "what is the time")
_DATE = ("what day is it", "what's the date", "what is the date", "what date is it")
_RULES = (
    Rule(
        tuple(asked + more for asked in _TIME for more in ("", " now", " in {timezone}")),
        reply=Phrase("It is {time} on {weekday} ({timezone})."),
    ),
    Rule(
        (
            *_DATE,
            *(f"{asked} today" for asked in _DATE),
            "what's today's date",
            "what is today's date",
        ),
        reply=Phrase("It is {weekday}, {date}."),
    ),
)


@tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.GUEST, group="time", replies=True, rules=_RULES)
def get_current_datetime(
    context: ToolContext,
    timezone: Annotated[
        str, Field(description="a city in English, only if the user names a place")
    ] = "",
) -> dict[str, str]:
    """Get the current date, weekday and time."""
    zone = zone_named(timezone)
    if zone is None and timezone.lower() not in ("", "local"):
        raise ToolError("Unknown time zone. Give a name such as Europe/Paris, or none.")
    now = datetime.now(ZoneInfo(zone) if zone else context.zone())
    return {
        "weekday": context.language.day(now, "Monday"),
        "date": f"{now:%Y-%m-%d}",
        "time": f"{now:%H:%M}",
        "timezone": zone or f"{now:%Z}",
        "reply": context.language.say(
            Phrase(
                "It is {time} on {day} ({zone}).",
                time=f"{now:%H:%M}",
                day=context.language.day(now, "Monday 2 January 2006"),
                zone=zone or f"{now:%Z}",
            )
        ),
    }
