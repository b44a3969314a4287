"""The bytes and the time of searching a large mailbox, against a small one, on a real Dovecot.

python -m tests.benchmarks.mail_search [MAILS]
"""

import random
import socket
import sys
import threading
import time
from contextlib import suppress

from adapters.toolkits.mail import reading, searching
from adapters.toolkits.mail.finding import Aids, connected
from adapters.toolkits.mail.options import MailAccount
from core.identity import Role
from core.tools.context import ToolContext
from tests.mail_servers import MailServers

SMALL = 500
SEARCHES = ("unread", "from Marta", "from last week", "about the boiler", "about zeppelins")
WORDS = [
    "the",
    "of",
    "meeting",
    "order",
    "parcel",
    "weekend",
    "please",
    "thanks",
    "attached",
    "regards",
    "payment",
    "school",
]


class Counter:
    """Relays connections to a port, and counts the bytes that come back."""

    def __init__(self, port):
        self.received, self._target = 0, ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        while True:
            client, server = self._listener.accept()[0], socket.create_connection(self._target)
            for ends in ((client, server, False), (server, client, True)):
                ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target, counts):
        with suppress(OSError):
            while data := source.recv(65_536):
                self.received += len(data) * counts
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)


def fill(servers, login, count):
    """Twenty mails a day. One in fifty is Marta's, and only the oldest names the boiler."""
    chance, size = random.Random(1), 0
    for number in range(count):
        sender = (
            "Marta Kowalska <marta@example.org>" if number % 50 == 0 else f"s{number}@a.example"
        )
        lines = [" ".join(chance.choices(WORDS, k=10)) for _ in range(25)]
        text = "\n".join(lines) + ("\nThe boiler is old." if number == 0 else "")
        mail = f"From: {sender}\nSubject: {lines[0]}\nMessage-ID: <{number}@example.org>\n\n{text}"
        servers.deliver(mail.encode(), login, days_ago=(count - number) / 20, seen=number % 10 > 0)
        size += len(mail)
    return size


def measure(account, counter, action):
    before, began = counter.received, time.perf_counter()
    with connected(ToolContext("run", Role.MEMBER), [account], Aids()) as finder:
        action(finder)
    return counter.received - before, time.perf_counter() - began


def main(count):
    actions = {words: lambda f, words=words: searching.search_mail(f, words) for words in SEARCHES}
    actions["read: from Marta"] = lambda finder: reading.read_mail(finder, "from Marta")
    with MailServers() as servers:
        counter = Counter(servers.ports["imaps"])
        url = f"imaps://127.0.0.1:{counter.port}"
        sizes = {"small": fill(servers, "small", SMALL), "large": fill(servers, "large", count)}
        accounts = [MailAccount(**servers.entry(login, imap=url)) for login in sizes]
        print(f"{count:,} mails ({sizes['large'] / 1e6:.0f} MB) against {SMALL}")
        for name, action in actions.items():
            for (
                account
            ) in accounts:  # The server builds its index, as it has long done in real use.
                measure(account, counter, action)
            (few, quick), (many, slow) = (measure(one, counter, action) for one in accounts)
            print(
                f"{name:18} {many / 1e3:5.0f} kB = {many / few:4.1f} x, "
                f"{many / sizes['large']:.3%} of the mailbox; {slow:5.2f} s = {slow / quick:5.1f} x"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50_000)
