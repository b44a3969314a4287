"""Waiting for a paced tool's next run."""

import threading

from adapters.store import limits
from core.identity import Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.fakes.model_server import Reply
from tests.servers import eventually


def test_stop_ends_the_wait_and_the_call_is_not_made(house, monkeypatch):
    made, waits = [], []

    @tool(tier=Tier.RESTRICTED, reach=Reach.LOCAL, role=Role.MEMBER, pace_seconds=29)
    def ring(times: int) -> None:
        """Ring the bell."""
        made.append(times)

    def reserve_pace(*arguments):
        waits.append(wait := limits.reserve_pace(*arguments))
        return wait

    monkeypatch.setattr("workers.records.reserve_pace", reserve_pace)
    house.use(Toolkit(tools=(ring,)))
    house.model.script(Reply(calls=[("ring", {"times": 1}), ("ring", {"times": 2})]))
    running = house.send("ring the bell")
    worker = threading.Thread(target=house.work)
    worker.start()
    eventually(lambda: len(waits) == 2)

    house.send("/stop")
    house.runner.renew_leases()
    worker.join(waits[1] / 2)

    assert (house.inbox.run(running).status, made) == ("cancelled", [1])
