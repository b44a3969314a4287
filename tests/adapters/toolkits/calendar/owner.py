"""Somebody in Berlin who calls the calendar's tools as a model would."""

from datetime import datetime
from zoneinfo import ZoneInfo

from adapters.language.catalogues import SPOKEN
from adapters.toolkits.calendar.options import CalendarEntry
from adapters.toolkits.calendar.toolkit import build
from core.identity import Identity, Role
from core.language.ports import Previous
from core.messages import Inbound, Request
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2031, 3, 19, 10, 5, tzinfo=BERLIN)
"""A Wednesday. The clocks go forward on Sunday 30 March."""


def at(day, hour, minute=0, month=3, zone=BERLIN):
    return datetime(2031, month, day, hour, minute, tzinfo=zone)


class Owner:
    def __init__(self, house, *entries, embed=None):
        self.house, self.person = house, house.person()
        self.kit = build(house.database, [CalendarEntry(**one) for one in entries], embed)
        self.tools = {tool.name: tool for tool in self.kit.tools}
        self.previous, self.bookmark, self.runs = Previous(), "", 0

    def context(self, said="", language="en", run_id=None, **more):
        self.runs += 1
        request = Request(role=Role.MEMBER, text=said, zone=BERLIN.key)
        return ToolContext(
            run_id or f"run{self.runs}",
            Role.MEMBER,
            person=self.person,
            origin=Inbound(Identity("api", "ana"), "s", request),
            language=SPOKEN[language],
            previous=lambda: self.previous,
            last_bookmark=lambda _: self.bookmark,
            **more,
        )

    def call(
        self,
        name,
        said="",
        language="en",
        run_id=None,
        approves=False,
        refers=False,
        follows=True,
        **arguments,
    ):
        """The reply, or the text to approve after "APPROVE "."""
        tool, context = (
            self.tools[name],
            self.context(
                said, language, run_id, refers_back=lambda: refers, is_follow_up=lambda: follows
            ),
        )
        try:
            if text := tool.confirm and tool.confirm(context, arguments):
                if not approves:
                    return f"APPROVE {text}"
                context = self.context(said, language, approved=text)
            reply = tool.run(context, arguments)["reply"]
            self.bookmark = context.enclosures.bookmark or self.bookmark
        except ToolError as refusal:
            reply = context.language.say(refusal.message)
        self.previous = Previous(reply, name, request=said)
        return reply

    def lines(self, period):
        """Without leaving a trace in the conversation."""
        reply = self.tools["list_events"].run(self.context(), {"period": period})["reply"]
        return [line[2:] for line in reply.splitlines() if line.startswith("- ")]
