"""A visitor's request for a person, stored without a socket."""

from adapters.channels.credentials import GUEST
from adapters.channels.payloads import ChatMessage
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.store import WidgetStore
from adapters.store.database import new_id
from adapters.store.handoffs import Handoff
from adapters.store.takeover import Takeover
from core.identity import Identity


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
