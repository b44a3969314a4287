"""A visitor's request for a person, stored and read without a socket."""

from adapters.channels.credentials import GUEST
from adapters.channels.payloads import ChatMessage
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.store import WidgetStore
from adapters.store.database import new_id
from adapters.store.handoffs import Handoff, Handoffs, Operator
from adapters.store.takeover import Takeover
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import rest_tools
from core.identity import Identity
from core.toolkit import Toolkit
from tests.e2e.deployment import refund_tool
from tests.fakes.model_server import Reply

ANNA = Operator(name="Anna")
REFUND = Reply(calls=[("refund", {"email": "[EMAIL_1]"})])


def ask(database, attempt="1", address="192.0.2.1", guest="a1", contact="cy@example.com", note=""):
    """Returns the request's id."""
    said = {"contact": contact, "note": note, "attempt": attempt}
    wish = Handoff(sender=f"guest:{guest}", session="default", **said)
    return Takeover(database).ask(wish, address).filed.id


def write(house, text, guest="a1"):
    """Stores a message from the widget and leaves it waiting. Returns its run's id."""
    visitor = Speaker(GUEST, Identity("guest", guest), "widget")
    inbound = WidgetStore(house.database, WidgetSettings()).inbound(visitor, ChatMessage(text=text))
    return house.inbox.accept(inbound, new_id()).run.run_id


def say(house, text, guest="a1"):
    run_id = write(house, text, guest)
    house.work()
    return house.inbox.run(run_id)


def to_visitor(house):
    return [run.response for channel, _, run in house.outbox() if channel == "socket"]


def at_the_desk(house, handoff):
    store = Handoffs(house.database)
    return [(line.who, line.text) for line in store.lines(store.one(handoff))]


def statuses(house):
    return [filed.status for filed in Handoffs(house.database).recent()]


def with_refunds(house, service, **declared):
    tool = RestDeclaration.model_validate(refund_tool(service) | {"role": "guest"} | declared)
    house.use(Toolkit(tools=tuple(rest_tools([tool]))))
    return house.database
