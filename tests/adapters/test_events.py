import asyncio

import fakeredis
import pytest

from adapters.queue.events import RedisBus
from adapters.store.keyring import Keyring, new_key

EVENT = {"run_id": "r", "frame": {"type": "message", "delta": "ana@example.com"}}


@pytest.fixture
def server():
    return fakeredis.FakeServer()


def bus_on(server, keyring):
    publisher, subscriber = (
        fakeredis.FakeRedis(server=server),
        fakeredis.FakeAsyncRedis(server=server),
    )
    return RedisBus(publisher, subscriber, keyring, "test")


def keyring():
    return Keyring({0: new_key(), 1: new_key()})


async def first_heard(listener, publish):
    heard = []
    listening = asyncio.create_task(listener.listen(heard.append))
    async with asyncio.timeout(30):
        while not heard:
            publish()
            await asyncio.sleep(0.02)
    listening.cancel()
    return heard[0]


def test_events_cross_redis_encrypted(server):
    tap = fakeredis.FakeRedis(server=server).pubsub()
    tap.psubscribe("*")
    tap.get_message(timeout=5)

    bus_on(server, keyring()).publish(EVENT)

    assert b"example" not in tap.get_message(timeout=5)["data"]


async def test_a_listener_skips_what_it_cannot_decrypt(server):
    ours, stranger = bus_on(server, keyring()), bus_on(server, keyring())

    def publish():
        stranger.publish({"run_id": "forged"})
        ours.publish(EVENT)

    assert await first_heard(ours, publish) == EVENT


async def test_both_sides_recover_when_redis_returns(server):
    bus = bus_on(server, keyring())
    server.connected = False
    asyncio.get_running_loop().call_later(0.1, setattr, server, "connected", True)

    assert await first_heard(bus, lambda: bus.publish(EVENT)) == EVENT
