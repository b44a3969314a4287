"""A gateway's Telegram channel and a worker in the test's own process, on a fast clock."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

import pytest

from adapters.channels.courier import Courier
from adapters.channels.exchange import Exchange
from adapters.channels.telegram.channel import TelegramChannel
from adapters.channels.telegram.cooldowns import Clock
from adapters.channels.telegram.options import TelegramOptions
from adapters.queue.events import MemoryBus
from adapters.store.approvals import Approvals
from adapters.store.database import StoreUnavailable
from adapters.store.duties import Duty
from adapters.store.inbox import Inbox
from adapters.store.outbox import Outbox
from adapters.store.uploads import Uploads
from core.messages import OPERATORS_CHANNEL
from tests.fakes.telegram import FakeTelegram
from workers.runner import Runner

MEMBER, OTHER, STRANGER, GROUP = 4101, 4102, 4103, -1001234567890123
OPERATORS = [4201, 4202, 4203]
BOT = f"@{FakeTelegram.username}"
SPEED = 25


class FastClock(Clock):
    def __init__(self, speed=SPEED):
        self.speed, self.pauses = speed, []

    def now(self):
        return time.monotonic() * self.speed

    async def sleep(self, seconds):
        self.pauses.append(seconds)
        await asyncio.sleep(seconds / self.speed)


class WatchedInbox(Inbox):
    def __init__(self, database, limits=None):
        super().__init__(database, limits)
        self.submitted, self.failing_on, self.failures = [], None, 0

    def accept(self, inbound, run_id):
        if inbound.request.text == self.failing_on:
            self.failures += 1
            raise OSError(f"could not store {inbound.request.text}")
        accepted = super().accept(inbound, run_id)
        self.submitted.append(inbound)
        return accepted

    @property
    def texts(self):
        return [inbound.request.text for inbound in self.submitted]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def options_for(telegram, token=FakeTelegram.token):
    return TelegramOptions(
        bot_token=token, api_url=telegram.url, members={MEMBER, OTHER}, operators=OPERATORS
    )


class Rig:
    def __init__(self, house, telegram):
        self.house, self.telegram, self.bus = house, telegram, MemoryBus()
        self.inbox, self.approvals = WatchedInbox(house.database), Approvals(house.database)
        self.clock, self.lease_seconds = FastClock(), 5
        self._wake = lambda conversation: None

    def channel(self, token=FakeTelegram.token):
        database = self.house.database
        self.exchange = Exchange(
            self.inbox, self.approvals, Uploads(database), self.bus, lambda id_: self._wake(id_)
        )
        options = options_for(self.telegram, token)
        channel = TelegramChannel(options, self.exchange, database, self.clock)
        channel.duty = Duty(database, "bot", self.lease_seconds)
        return channel

    @asynccontextmanager
    async def gateway(self):
        channel, exchange = self.channel(), self.exchange
        senders = {"telegram": channel.sender, OPERATORS_CHANNEL: channel.operator_sender}
        courier = Courier(Outbox(self.house.database), senders)
        listening = self.bus.listen(lambda e: (exchange.dispatch(e), courier.dispatch(e))[0])
        tasks = [asyncio.create_task(loop) for loop in (listening, channel.run(), courier.run())]
        try:
            yield channel
        finally:
            for task in tasks:
                task.cancel()
            ends = await asyncio.gather(*tasks, return_exceptions=True)
            await channel.aclose()
        assert all(isinstance(end, asyncio.CancelledError) for end in ends), ends
        assert not exchange.watches

    @asynccontextmanager
    async def worker(self):
        pool, stopping = ThreadPoolExecutor(8), threading.Event()
        self._wake = lambda conversation: pool.submit(runner.handle, conversation)
        parts = (self.house.runner._agent, self.bus, self._wake, lambda turn: turn.request.role)
        runner = Runner(self.house.database, *parts, concurrency=4)

        def heartbeat():
            while not stopping.wait(0.05):
                with suppress(StoreUnavailable):
                    runner.renew_leases()

        pool.submit(heartbeat)
        try:
            yield
        finally:
            stopping.set()
            await asyncio.to_thread(pool.shutdown)

    @asynccontextmanager
    async def answering(self):
        async with self.worker(), self.gateway() as channel:
            yield channel


@pytest.fixture(name="telegram")
def _telegram():
    with FakeTelegram(SPEED) as fake:
        yield fake


@pytest.fixture(name="rig")
def _rig(house, telegram):
    return Rig(house, telegram)
