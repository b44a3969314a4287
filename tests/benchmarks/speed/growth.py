"""What a turn costs in a large vault and late in a conversation, against a fresh one."""

import itertools
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from tests.fakes.model_server import FakeModelServer
from tests.house import House
from tests.servers import PostgresServer

VALUES, TURNS, ROUNDS = 3000, 1000, 60
_PER_MESSAGE = 100
# Of history, so that every conversation that is measured sends the model as much.
_WARM_UP = 3


class Talk:
    def __init__(self, house):
        self._house, self._numbers = house, itertools.count()

    def tell(self, session, addresses=1):
        """Each address is new. Returns the CPU seconds that the worker and the fake model took."""
        new = (f"guest{next(self._numbers)}@example.com" for _ in range(addresses))
        run_id = self._house.send(f"Write a greeting to {', '.join(new)}", session=session)
        began = time.process_time()
        self._house.work()
        spent = time.process_time() - began
        assert self._house.inbox.run(run_id).status == "done"
        self._house.model.requests.clear()
        return spent

    def warm(self, session):
        for _ in range(_WARM_UP):
            self.tell(session)
        return session


def growth(options):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = f"sqlite:///{folder}/growth.db"
        if options.database == "postgresql":
            (server := PostgresServer()).start()
            stack.callback(server.stop)
            url = server.new_database()
        detector = load_detector(DetectionOptions(), use_model=False, cache=folder)
        model = stack.enter_context(FakeModelServer())
        talk = Talk(house := stack.enter_context(House(url, model, detector, folder)))
        large, cleared, long = f"{VALUES:,} values", "the same after /clear", f"turn {TURNS:,}"
        for session in (large, cleared):
            for _ in range(VALUES // _PER_MESSAGE):
                talk.tell(session, _PER_MESSAGE)
        house.say("/clear", session=cleared)
        for _ in range(TURNS):
            talk.tell(long)
        sessions = [talk.warm(session) for session in (large, cleared, long)]
        # In alternation, so that a change in the machine's pace meets all.
        rounds = [
            [talk.tell(session) for session in (talk.warm(f"fresh {n}"), *sessions)]
            for n in range(ROUNDS)
        ]
        house.use()
        unheld = talk.tell(large)
    fresh, *others = (statistics.median(costs) * 1000 for costs in zip(*rounds, strict=True))
    print(f"CPU of a turn in a fresh conversation: {fresh:.1f} ms")
    for name, cost in zip(sessions, others, strict=True):
        print(f"  {name}: {cost:.1f} ms, ratio {cost / fresh:.2f} (at most 1.3)")
    print(f"  a worker's first turn with {large}: {unheld * 1000:.0f} ms")
