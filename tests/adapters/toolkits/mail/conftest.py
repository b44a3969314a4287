import itertools
import json
from dataclasses import replace

import pytest

from adapters.toolkits.mail.options import MailAccount
from adapters.toolkits.mail.toolkit import build
from core.identity import Identity, Role
from core.messages import Inbound, Request
from core.tools.context import ToolContext
from tests.fakes.model_server import Reply
from tests.mail_servers import MailServers

_LOGINS = (f"owner{number}" for number in itertools.count())


@pytest.fixture(scope="package")
def _servers():
    with MailServers() as servers:
        yield servers


@pytest.fixture
def servers(_servers):
    _servers.sent.clear()
    _servers.unknown_recipients.clear()
    _servers.after_data = "250 OK"
    return _servers


class Owner:
    """A person with a mailbox of their own, who chats with a scripted model."""

    def __init__(self, house, servers):
        self.house, self.servers, self.login = house, servers, next(_LOGINS)
        self.address = f"{self.login}@example.com"
        self.use()

    def use(self, *toolkits, accounts=None, embed=None, **changes):
        entry = self.servers.entry(self.login, name="Ann Ashdown") | changes
        entries = [entry, *(accounts or ())]
        self.kit = build(self.house.database, [MailAccount(**one) for one in entries], embed)
        self.house.use(self.kit, *toolkits)

    def gets(self, mail, folder="INBOX", **more):
        return self.servers.deliver(mail, self.login, folder, **more)

    def stored(self, folder="INBOX"):
        return self.servers.stored(self.login, folder)

    def says(self, text, tool, /, **arguments):
        """The model calls the tool, and then answers with its result's reply, or all of it."""

        def respond(body):
            if (last := body["messages"][-1])["role"] != "tool":
                return Reply(calls=[(tool, arguments)])
            return Reply(json.loads(last["content"]).get("reply") or last["content"])

        self.house.model.respond = respond
        return self.house.say(text, user=self.login, agent="mail")

    def writes(self, request, tool="send_mail", **given):
        return self.says(request, tool, **{"to": "", "subject": "", "text": ""} | given)

    def context(self, message="", **more):
        request = Request(role=Role.MEMBER, text=message)
        origin = Inbound(Identity("api", self.login), "default", request, None)
        person = self.house.person(self.login)
        return replace(ToolContext("run", Role.MEMBER, person=person, origin=origin), **more)

    def run(self, name, arguments, context=None):
        """Without a turn around it."""
        tool = next(tool for tool in self.kit.tools if tool.name == name)
        return tool.run(context or self.context(), arguments)


@pytest.fixture
def ann(house, servers):
    return Owner(house, servers)
