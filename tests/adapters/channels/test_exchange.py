import asyncio

from sqlalchemy import LargeBinary, type_coerce, update

from adapters.channels.exchange import Watch
from adapters.queue.events import MemoryBus
from adapters.store.database import new_id
from adapters.store.tables import runs
from core.runs import Run, Status
from tests.adapters.channels.parts import gateway_parts


def watch_of(exchange, run_id):
    return Watch(exchange, Run(run_id=run_id, status=Status.QUEUED))


async def test_quiet_watches_share_their_queries(house, monkeypatch):
    exchange, queries, read = gateway_parts(house, MemoryBus()).exchange, [], house.inbox.runs
    monkeypatch.setattr(exchange.inbox, "runs", lambda ids: queries.append(ids) or read(ids))
    answered = house.say("/help")
    watches = [
        watch_of(exchange, id_) for id_ in (answered.run_id, *(new_id() for _ in range(500)))
    ]

    first, *unknown = await asyncio.gather(*(watch.result(30) for watch in watches))

    assert first.response == answered.response
    assert {run.error.code for run in unknown} == {"erased"}
    assert len(queries) < 5


async def test_a_damaged_reply_ends_its_watch_and_spoils_no_other(house):
    exchange = gateway_parts(house, MemoryBus()).exchange
    damaged, whole = (watch_of(exchange, house.say("/help").run_id) for _ in range(2))
    with house.database.write() as connection:
        this = update(runs).where(runs.c.id == damaged.run.run_id)
        connection.execute(this.values(reply=type_coerce(b"junk", LargeBinary)))

    await asyncio.gather(damaged.refresh(), whole.refresh())

    assert (damaged.run.error.code, whole.run.status) == ("unreadable", Status.DONE)
