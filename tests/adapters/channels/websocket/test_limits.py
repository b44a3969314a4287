"""What one credential's sockets may take of a gateway."""

import json
import random
import time
from collections import Counter
from types import SimpleNamespace

import pytest
from engineio.packet import MESSAGE, Packet
from socketio.exceptions import ConnectionError as Refused

from adapters.channels.websocket import shares
from adapters.channels.websocket.clients import MAX_SOCKETS_OF_A_VISITOR
from adapters.channels.websocket.wire import (
    MAX_QUEUED_BYTES,
    MAX_QUEUED_BYTES_OF_A_HOLDER,
    SendQueue,
)
from tests.adapters.channels.websocket.conftest import SHOP, until
from tests.e2e.deployment import API_KEY
from tests.fakes.shop import site_token


@pytest.fixture
def costly(monkeypatch):
    """Two events use up a visitor's allowance, six an address's, and twenty a key's."""
    monkeypatch.setattr(shares, "_EVENT_SECONDS", 0.26)


@pytest.fixture
def frozen(monkeypatch):
    """No allowance recovers, however slowly the test runs."""
    monkeypatch.setattr(shares, "time", SimpleNamespace(monotonic=lambda: 0.0))


async def served(sockets):
    """How many pages these get, one after another, until the first refusal."""
    for count, socket in enumerate(sockets):
        if error := (await socket.call("chat_history")).get("error"):
            assert error["code"] == "rate_limited"
            return count
    return None


async def test_more_sockets_or_made_up_users_give_no_more_allowance(gateway, frozen, monkeypatch):
    shop = await gateway()
    tabs = [await shop.connect(site_token("ana")) for _ in range(5)]
    users = [await shop.connect(API_KEY, user_id=f"u{n}") for n in range(5)]
    guests = [await shop.guest() for _ in range(8)]
    others = [await shop.connect(site_token("bo")), await shop.guest("192.0.2.9")]
    monkeypatch.setattr(shares, "_EVENT_SECONDS", 0.4)

    assert await served(tabs) == 2
    assert await served(users * 5) == 13
    assert await served(guests) == 4
    assert await served(others) is None


@pytest.mark.parametrize("jump", [-3600, 365 * 86400])
async def test_an_allowance_outlives_its_socket_and_ignores_the_clock(
    gateway, costly, monkeypatch, jump
):
    shop, now = await gateway(), time.time
    spent = await shop.connect(token := site_token("ana", seconds=10**9))
    await served([spent] * 5)
    await spent.client.disconnect()
    fresh = await shop.connect(site_token("bo", seconds=10**9))
    monkeypatch.setattr(time, "time", lambda: now() + jump)

    assert await served([await shop.connect(token)]) == 0
    assert await served([fresh]) is None


async def test_no_limit_blocks_erasure(gateway, house, costly, frozen):
    shop = await gateway(messages_per_hour=1)
    guest = await shop.guest()
    await shop.say(guest, "My fern is wilting")
    assert (await guest.send("again"))["error"]["code"] == "rate_limited"
    assert await served([guest]) == 0

    assert "is erased" in (await shop.say(guest, "/forget confirm"))["response"]
    assert "fern" not in house.decrypted()


async def test_a_visitor_has_only_so_many_sockets(gateway):
    shop = await gateway()
    for _ in range(MAX_SOCKETS_OF_A_VISITOR):
        await shop.connect(site_token("ana"))

    with pytest.raises(Refused):
        await shop.connect(site_token("ana"))


async def test_a_client_that_does_not_read_is_dropped_with_little_queued(gateway, monkeypatch):
    shop, queued, put = await gateway(), [0], SendQueue.put_nowait
    token = (await shop.session())[1]["token"]
    guest = await shop.connect(token)
    for _ in range(3):
        await guest.send(f"/nothing {random.randbytes(45_000).hex()}")
    await guest.client.disconnect()

    def measured(queue, packet):
        put(queue, packet)
        queued.append(queue.unwritten)

    monkeypatch.setattr(SendQueue, "put_nowait", measured)
    path = "/socket.io/?EIO=4&transport=websocket"
    deaf = await shop.http.ws_connect(path, origin=SHOP)
    await deaf.receive()
    await deaf.send_str(f"40{json.dumps({'token': token})}")
    await deaf.receive()
    connected = shop.channel.clients.by_sid
    (sid,) = connected
    deaf._response.connection.transport.pause_reading()
    for number in range(4000):
        await deaf.send_str(f'42{number}["chat_history",{{}}]')

    other = await shop.guest()
    assert "run_id" in await other.send("/help")
    await until(lambda: sid not in connected)
    assert 250_000 < max(queued) < 2 * MAX_QUEUED_BYTES
    assert other.client.connected
    deaf._response.close()


async def test_the_sockets_of_one_holder_share_a_bound_on_queued_bytes():
    by_holder, packet = Counter(), Packet(MESSAGE, "x" * 100_000)
    queues = [SendQueue(by_holder) for _ in range(100)]
    for queue in queues:
        while not queue.is_full:
            queue.put_nowait(packet)
    reader, stranger = SendQueue(by_holder), SendQueue(by_holder)
    stranger.holder = "another key"
    stranger.put_nowait(packet)

    assert sum(queue.unwritten for queue in queues) <= MAX_QUEUED_BYTES_OF_A_HOLDER + 100 * 100_000
    assert not reader.is_full
    assert not stranger.is_full
