"""Every test here runs on SQLite and on PostgreSQL."""

import pytest
from sqlalchemy import func, select, update

from adapters.channels.delivery_shares import DeliveryShares
from adapters.store import tables
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from adapters.store.outbox import Outbox
from adapters.store.turns import Turns
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request
from core.model import Message
from core.privacy.vault import VaultChanges
from core.runs import Run, Status
from core.turn.state import Progress, TurnResult
from tests.databases import opened


class AnySender:
    at_once = 10

    def destination(self, address):
        return "anywhere"


class ClaimingOutbox(Outbox):
    def claim(self, channels, limit):
        """What a courier would take next."""
        return DeliveryShares(self, dict.fromkeys(channels, AnySender())).claim()[:limit]


class Store:
    def __init__(self, url):
        self.database = opened(url)
        self.inbox, self.turns = Inbox(self.database), Turns(self.database)
        self.outbox = ClaimingOutbox(self.database)

    def accept(self, text, user="ana", session="s", channel="push", **fields):
        request = Request(role=Role.MEMBER, text=text, sender_name=user)
        inbound = Inbound(
            Identity("api", user), session, request, ReplyTo(channel, {"to": user}), **fields
        )
        return self.inbox.accept(inbound, new_id())

    def claim(self, accepted):
        return self.turns.claim(accepted.conversation_id, 3)

    def finish(self, claim, *entries, **fields):
        text = claim.turn.request.text
        run = Run(run_id=claim.turn.run_id, status=Status.DONE, response=f"re: {text}")
        result = TurnResult(run, Progress([Message("user", text)]), VaultChanges(entries), **fields)
        return self.turns.finish(claim, result).has_more_waiting

    def answer(self, text, *entries, effect=None, **fields):
        accepted = self.accept(text, **fields)
        self.finish(self.claim(accepted), *entries, effect=effect)
        return accepted

    def pass_time(self, seconds):
        with self.database.write() as connection:
            for table in tables.metadata.sorted_tables:
                times = [c for c in table.columns if c.name.endswith(("_at", "_until"))]
                if times:
                    connection.execute(update(table).values({c: c - seconds for c in times}))

    def rows(self):
        """How many each table holds, those that are empty or belong to nobody aside."""
        with self.database.read() as connection:
            counts = {
                name: connection.scalar(select(func.count()).select_from(table))
                for name, table in tables.metadata.tables.items()
            }
        fixtures = ("keys", "library_version", "daily_counts")
        return {name: count for name, count in counts.items() if count and name not in fixtures}

    def decrypted(self):
        with self.database.read() as connection:
            everything = (connection.execute(select(t)) for t in tables.metadata.sorted_tables)
            return str([tuple(row) for rows in everything for row in rows])


@pytest.fixture
def store(database_url):
    store = Store(database_url)
    yield store
    store.database.close()
