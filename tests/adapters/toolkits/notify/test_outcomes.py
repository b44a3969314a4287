"""The sender of a notification hears what became of it."""

import asyncio

import pytest
from sqlalchemy import update

from adapters.channels.telegram.spec import SPEC
from adapters.store.presence import census
from adapters.store.tables import outbox
from adapters.toolkits.notify import toolkit
from adapters.toolkits.reminders import toolkit as reminders
from tests.adapters.channels.telegram.rig import MEMBER, _rig, _telegram, until  # noqa: F401
from tests.adapters.toolkits.notify.test_notify import kit_for

OPS = -1001


def use(house):
    delivery = reminders.build(house.database, [].append, private_address=SPEC.private_address)
    house.use(kit := kit_for(house), delivery)
    return kit.chores[0].run


@pytest.mark.parametrize("is_refused", [False, True])
async def test_the_reply_tells_whether_telegram_took_it(rig, telegram, monkeypatch, is_refused):
    monkeypatch.setattr(toolkit, "WAIT_SECONDS", 25)
    report_failures = use(rig.house)
    telegram.blocked_by |= {OPS} if is_refused else set()
    async with rig.gateway():
        run = await asyncio.to_thread(rig.house.say, "Notify ops: the backup failed")
    report_failures()

    assert census(rig.house.database).open_messages == 0
    (action,) = run.as_json()["metadata"]["actions"]
    if is_refused:
        assert action["outcome"] == "error"
        assert "send_telegram" in run.notices[0]
        assert "Telegram refused the message to ops" in run.response
    else:
        assert run.response == "The message was sent to ops."
        assert telegram.texts(OPS) == ["the backup failed"]


async def test_a_later_refusal_is_reported_once_and_no_reply_waits(rig, telegram, monkeypatch):
    monkeypatch.setattr(toolkit, "WAIT_SECONDS", 0)
    report_failures = use(rig.house)
    telegram.limits.bar(OPS, 3600)
    async with rig.answering():
        telegram.send(MEMBER, "Notify ops: the backup failed")
        await until(lambda: telegram.texts(MEMBER) and telegram.limited)
    assert "has not reached ops yet" in telegram.texts(MEMBER)[0]

    telegram.blocked_by.add(OPS)
    with rig.house.database.write() as connection:
        connection.execute(update(outbox).values(due_at=0))
    async with rig.gateway():
        await until(lambda: census(rig.house.database).undeliverable_replies)
        report_failures()
        report_failures()
        assert census(rig.house.database).open_messages == 1
        await asyncio.to_thread(rig.house.work)
        await until(lambda: len(telegram.texts(MEMBER)) == 2)

    assert telegram.texts(MEMBER)[1].startswith("Your notification to ops could not be delivered.")


@pytest.mark.parametrize("is_erased", [False, True])
def test_a_report_brings_nobody_back_who_was_erased(each_house, monkeypatch, is_erased):
    monkeypatch.setattr(toolkit, "WAIT_SECONDS", 0)
    report_failures = use(each_house)
    each_house.say("Notify ops: the backup failed")
    each_house.say("/forget confirm" if is_erased else "/start")
    with each_house.database.write() as connection:
        connection.execute(update(outbox).values(due_at=None))

    report_failures()

    assert census(each_house.database).open_messages == (not is_erased)
