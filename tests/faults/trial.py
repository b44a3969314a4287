"""One run of the suite."""

import asyncio
import random
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from tests.faults.cluster import Cluster
from tests.faults.faults import Faults
from tests.faults.load import KINDS, OnTelegram
from tests.faults.verdict import Verdict

_MUTANT = Path(__file__).with_name("mutant.py")


@dataclass
class Trial:
    database: str = "postgresql"
    messages: int = 10_000
    faults: int = 100
    """At least so many of both: the load lasts until the last fault is over."""
    seed: int = 1
    rate: float = 20
    users: int = 60
    kinds: tuple = ()
    """Only these faults."""
    without: str | None = None
    """A safeguard to take out of the product, to show that the suite notices."""
    settle_seconds: float = 60

    def run(self, folder):
        kind_of = {team: KINDS[team % len(KINDS)] for team in range(1, self.users + 1)}
        on_telegram = [team for team, kind in kind_of.items() if kind is OnTelegram]
        launcher = [sys.executable, _MUTANT, self.without] if self.without else None
        with Cluster(folder, self.database, on_telegram, self.seed, launcher) as cluster:
            cluster.start()
            users = [kind(team, cluster) for team, kind in kind_of.items()]
            faults = Faults(cluster, random.Random(self.seed))
            return asyncio.run(self._under_load(cluster, users, faults)), faults

    async def _under_load(self, cluster, users, faults):
        def has_all_messages():
            return sum(user.accepted for user in users) >= self.messages

        def is_enough():
            return is_over.is_set() and has_all_messages()

        is_over, interval = asyncio.Event(), self.users / self.rate
        listening = [asyncio.create_task(user.listen()) for user in users]
        writing = asyncio.gather(*(user.write(interval, is_enough, self.seed) for user in users))
        try:
            await asyncio.to_thread(self._trouble, faults, has_all_messages)
            await asyncio.to_thread(cluster.wait_for, "gateway")
            is_over.set()
            await writing
            return await asyncio.to_thread(self._settled, cluster, users)
        finally:
            for task in (writing, *listening):
                task.cancel()
            await asyncio.gather(writing, *listening, return_exceptions=True)

    def _trouble(self, faults, has_all_messages):
        chance, deck = random.Random(self.seed), []
        while faults.count.total() < self.faults or (self.faults and not has_all_messages()):
            # Every kind comes up before any comes again.
            deck = deck or chance.sample(kinds := list(self.kinds or faults.kinds()), len(kinds))
            time.sleep(chance.uniform(0.3, 1))
            faults.cause(deck.pop())

    def _settled(self, cluster, users):
        """Once nothing is owed, or nothing more has come for a while."""
        least, deadline = float("inf"), 0
        while True:
            verdict = Verdict(cluster, users)
            if (owed := verdict.broken["lost"] + verdict.broken["undelivered"]) < least:
                least, deadline = owed, time.monotonic() + self.settle_seconds
            if not owed or time.monotonic() > deadline:
                return verdict
            time.sleep(1)
