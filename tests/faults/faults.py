"""What goes wrong. Each fault ends by putting its victim back."""

import signal
import time
from collections import Counter
from contextlib import contextmanager, suppress

import psutil
import redis
from sqlalchemy import select

from adapters.store.tables import conversations
from adapters.store.turns import LEASE_SECONDS
from tests.faults.power import drop_unflushed
from tests.servers import eventually

_HELD = select(conversations.c.id, conversations.c.lease_token).where(
    conversations.c.lease_until.is_not(None)
)


@contextmanager
def frozen(*pids):
    def send(number):
        for pid in pids:
            with suppress(psutil.NoSuchProcess):
                psutil.Process(pid).send_signal(number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


class Faults:
    def __init__(self, cluster, chance):
        self._cluster, self._chance = cluster, chance
        self.count = Counter()
        self.takeover_seconds, self.flushed_wakeups = [], 0

    def kinds(self):
        own = ("kill", "freeze", "restart")
        kinds = [f"{what}_{part}" for part in ("worker", "gateway") for what in own]
        kinds += ["kill_redis", "freeze_redis", "flush_redis", "hang_model", "cut_model"]
        has_server = self._cluster.postgres is not None
        return kinds + (["kill_postgres", "freeze_postgres"] if has_server else ["cut_power"])

    def cause(self, kind):
        what, part = kind.split("_")
        if part in ("worker", "gateway"):
            # One of the two is always there to take over.
            self._cluster.wait_for(part)
            getattr(self, f"_{what}")(part, self._chance.randrange(2))
        else:
            getattr(self, f"_{kind}")()
        self.count[kind] += 1

    def _held(self):
        with self._cluster.database.read() as connection:
            return set(map(tuple, connection.execute(_HELD)))

    def _in_mid_turn(self):
        eventually(lambda: len(self._held()) > 1)

    def _kill(self, part, number):
        self._in_mid_turn()
        self._cluster.processes[part, number].kill()
        killed, held = time.monotonic(), self._held()
        self._cluster.spawn(part, number)
        if part == "worker":
            # A lease's token changes when its turn is finished, or taken up by another worker.
            eventually(lambda: held.isdisjoint(self._held()))
            self.takeover_seconds.append(time.monotonic() - killed)

    def _freeze(self, part, number):
        process = self._cluster.processes[part, number]
        # A worker that is still warming up may hold none of the turns.
        eventually(lambda: part != "worker" or "turn_finished" in process.output, 120)
        self._in_mid_turn()
        with frozen(process.popen.pid):
            # Past its leases and claims, so that it wakes up as a ghost.
            time.sleep(LEASE_SECONDS + self._chance.uniform(1.5, 2.5))

    def _restart(self, part, number):
        assert self._cluster.processes[part, number].stop() == 0
        self._cluster.spawn(part, number)

    def _pause(self):
        time.sleep(self._chance.uniform(0.5, 3))

    def _kill_redis(self):
        self._cluster.redis.kill()
        self._pause()
        self._cluster.redis.start()

    def _freeze_redis(self):
        with frozen(self._cluster.redis.process.pid):
            self._pause()

    def _flush_redis(self):
        workers = [self._cluster.processes["worker", number].popen.pid for number in (0, 1)]
        with frozen(*workers), redis.Redis.from_url(self._cluster.redis.url) as client:
            time.sleep(1)
            self.flushed_wakeups += sum(map(client.llen, client.scan_iter(_type="list")))
            client.flushall()

    def _kill_postgres(self):
        self._cluster.postgres.crash()
        self._pause()
        self._cluster.postgres.resume()

    def _freeze_postgres(self):
        with frozen(*self._cluster.postgres.pids()):
            time.sleep(self._chance.uniform(1, LEASE_SECONDS + 2))

    def _cut_power(self):
        cluster = self._cluster
        self._in_mid_turn()
        with frozen(*(process.popen.pid for process in cluster.processes.values())):
            for process in (*cluster.processes.values(), cluster.redis):
                process.kill()
        cluster.database.close()
        drop_unflushed(cluster.database.file)
        cluster.redis.start()
        for name in list(cluster.processes):
            cluster.spawn(*name)
        cluster.wait_for("gateway")
        cluster.wait_for("worker")

    def _trouble_model(self, trouble):
        model, before = self._cluster.model, self._cluster.model.troubled
        model.trouble = trouble
        eventually(lambda: model.troubled >= before + 5)
        model.trouble = None

    def _hang_model(self):
        self._trouble_model("hang")

    def _cut_model(self):
        self._trouble_model("cut")
