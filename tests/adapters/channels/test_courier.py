"""Deliveries beside a host that hangs, a damaged row and a clock that is set."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import insert, select, update
from structlog.testing import capture_logs

from adapters.channels.courier import GIVE_UP_SECONDS, Courier
from adapters.channels.delivery_shares import DeliveryShares
from adapters.channels.n8n.callbacks import CHANNEL, CallbackSender
from adapters.channels.tasks import cancel_all
from adapters.channels.telegram.address import Address
from adapters.store.database import new_id
from adapters.store.outbox import Outbox
from adapters.store.presence import census
from adapters.store.tables import conversations, outbox
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request
from tests.adapters.channels.telegram.rig import MEMBER, until
from tests.adapters.store.conftest import AnySender
from tests.clock import HOUR, YEAR, StoreClock
from tests.fakes.service import FakeService


def answer(house, to, user="flow", **request):
    inbound = Inbound(Identity("api", user), "s", Request(role=Role.MEMBER, **request), to)
    run_id = house.inbox.accept(inbound, new_id()).run.run_id
    house.work()
    return run_id


def callback(house, service, user="flow"):
    to = ReplyTo(CHANNEL, {"url": f"{service.url}/{user}", "echo": {}})
    return answer(house, to, user, text="/start")


def multiply(house, times):
    """Copies the one waiting reply, each time into a conversation of its own."""
    with house.database.write() as connection:
        conversation = connection.execute(select(conversations)).one()._asdict()
        reply = connection.execute(select(outbox)).one()._asdict()
        del reply["id"]
        ids = [new_id() for _ in range(times)]
        copies = [conversation | {"id": id_, "session_key": id_} for id_ in ids]
        connection.execute(insert(conversations), copies)
        connection.execute(insert(outbox), [reply | {"conversation_id": id_} for id_ in ids])


def change(house, *where, **values):
    with house.database.write() as connection:
        connection.execute(update(outbox).where(*where).values(**values))


@asynccontextmanager
async def carrying(house, *services, **senders):
    callbacks = CallbackSender([service.url for service in services], "secret")
    task = asyncio.create_task(
        Courier(Outbox(house.database), senders | {CHANNEL: callbacks}).run()
    )
    try:
        yield
        assert not task.done()
    finally:
        await cancel_all([task])
        await callbacks.aclose()


async def test_a_host_that_hangs_holds_up_neither_telegram_nor_another_host(rig, telegram, service):
    house, channel, released = rig.house, rig.channel(), threading.Event()
    with FakeService() as hanging:
        hanging.respond = lambda request: (released.wait(), (200, {}))[1]
        callback(house, hanging)
        multiply(house, 2000)
        async with carrying(house, hanging, service, telegram=channel.sender):
            try:
                await until(lambda: len(hanging.received) >= CallbackSender.at_once)
                # In the same conversation as one that hangs.
                callback(house, service)
                answer(house, ReplyTo("telegram", Address(MEMBER).as_json()), "ana", text="hi")
                await until(lambda: service.received and telegram.sent)
                assert len(hanging.received) == CallbackSender.at_once
            finally:
                released.set()
    await channel.aclose()


def test_one_key_does_not_fill_a_destination(house):
    answer(house, ReplyTo("push", {}), text="/start", key_id="flood")
    multiply(house, 100)
    other = answer(house, ReplyTo("push", {}), "ana", text="/start", key_id="other")

    parcels = DeliveryShares(Outbox(house.database), {"push": AnySender()}).claim()

    assert len(parcels) == AnySender.at_once + 1
    assert other in [parcel.run.run_id for parcel in parcels]


def test_many_slow_hosts_leave_a_slot_for_one_more(house):
    class Hosts(AnySender):
        def destination(self, address):
            return address["host"]

    shares = DeliveryShares(Outbox(house.database), {"push": Hosts()})
    answer(house, ReplyTo("push", {"host": 0}), text="/start")
    multiply(house, 100)
    for host in range(10):
        change(house, outbox.c.id % 10 == host, address={"host": host})
    busy = [parcel.id for parcel in shares.claim()]

    answer(house, ReplyTo("push", {"host": "new"}), "ana", text="/start")

    assert [parcel.address for parcel in shares.claim(busy)] == [{"host": "new"}]


async def test_rows_that_cannot_be_read_are_set_aside_and_the_rest_go_on(each_house, service):
    house = each_house
    *bad, good = (callback(house, service) for _ in range(6))
    change(house, outbox.c.run_id == bad[0], reply={"status": "novel"})
    change(house, outbox.c.run_id == bad[1], address=["no", "url"])
    change(house, outbox.c.run_id == bad[2], address={"url": 5, "echo": {}})
    with house.database.write() as connection:
        for column, run_id in zip(("reply", "address"), bad[3:], strict=True):
            damaging = f"UPDATE outbox SET {column} = 'rubbish' WHERE run_id = '{run_id}'"
            connection.exec_driver_sql(damaging)

    with capture_logs() as logs:
        async with carrying(house, service):
            await until(lambda: service.received)

    assert [request.json["run_id"] for request in service.received] == [good]
    assert census(house.database).undeliverable_replies == len(bad)
    assert {log["run_id"] for log in logs if log["event"] == "reply_unreadable"} == set(bad)


def test_a_damaged_reply_does_not_keep_a_socket_from_the_others(house):
    bad, good = (answer(house, ReplyTo("socket", {"session": "s"}), text="/start") for _ in "12")
    with house.database.write() as connection:
        connection.exec_driver_sql(f"UPDATE outbox SET address = x'00' WHERE run_id = '{bad}'")

    owed = Outbox(house.database).owed_to(Identity("api", "flow"), "socket")

    assert [reply.run_id for reply in owed] == [good]
    assert census(house.database).undeliverable_replies == 1


@pytest.mark.parametrize("jump", [HOUR, YEAR])
def test_what_was_posted_claimed_or_put_off_is_due_when_the_clock_is_set_back(house, jump):
    clock, replies = StoreClock(house.database), Outbox(house.database)
    shares = DeliveryShares(replies, {"push": AnySender()})
    clock.move(jump)
    for user in ("claimed", "put off"):
        house.say("/start", user=user)
    replies.postpone(shares.claim()[1], 300)
    assert shares.claim() == []
    house.say("/start", user="posted")

    clock.move(-jump)

    assert len(shares.claim()) == 3


async def test_a_reply_is_given_up_after_a_day_of_tries_and_not_by_the_clock(house, service):
    service.respond = lambda request: (503, {})
    clock = StoreClock(house.database)
    callback(house, service, "young")
    change(house, outbox.c.run_id == callback(house, service, "old"), waited=GIVE_UP_SECONDS + 1)
    clock.move(YEAR)

    async with carrying(house, service):
        await until(lambda: len(service.received) == 2)
    assert census(house.database).undeliverable_replies == 1

    clock.move(-YEAR)
    service.respond = lambda request: (200, {})
    async with carrying(house, service):
        await until(lambda: len(service.received) == 3)
    assert service.received[-1].path == "/young"


async def test_a_sender_needs_only_split_and_send(house):
    sent = []

    class Plain:
        def split(self, run):
            return [run.run_id]

        async def send(self, address, part):
            sent.append((address["n"], part))

    ids = [answer(house, ReplyTo("plain", {"n": n}), text="/start") for n in range(3)]
    async with carrying(house, plain=Plain()):
        await until(lambda: len(sent) == 3)

    assert sent == list(enumerate(ids))
