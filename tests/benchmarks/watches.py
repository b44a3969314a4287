"""Whether many quiet watches call the model, or delay chat.

python -m tests.benchmarks.watches [--watches 1000] [--seconds 8] [--rounds 6]

Each watch reads a YAML tool, with arguments of its own, once a minute, the least interval. Rounds
with and without them take turns. In each round with them all are due at once, as after a restart.
It fails if a watch calls the model, or if the checks are too few to keep the interval.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import update

from adapters.store.persons import person_for
from adapters.store.reminders import Recurrence
from adapters.store.watches import Condition, Plan, State, Watches, watches
from bot.config.settings import settings_from
from bot.wiring.backends import open_database
from core.identity import Identity, Role
from core.messages import Inbound, Request
from core.tools.declaration import Reach
from core.tools.lookups import Lookup
from tests.e2e.deployment import Deployment, parcel_tool
from tests.fakes.model_server import FakeModelServer
from tests.fakes.service import FakeService
from tests.servers import eventually

_EACH = 10
_PAUSE_SECONDS = 0.1


def _add_watches(database, count, destination):
    for number in range(count):
        owner = Identity("api", f"owner {number // _EACH}")
        with database.write() as connection:
            person = person_for(database, connection, owner)
        request = Request(role=Role.MEMBER, text="tell me above 35", scheduled=True)
        plan = Plan(
            Inbound(owner, "default", request),
            Lookup("parcel_status", {"email": f"{number}@example.com"}, Reach.LOCAL, destination),
            Condition("above", "temperature", 35.0),
            Recurrence("every minute", seconds=60),
            *("UTC", "the parcel", "the temperature is above 35"),
        )
        Watches(database).add(person, plan, State(), time.time() + 3600)


def _start_checks(database, service):
    """The worker looks for due ones only once a second."""
    before = len(service.received)
    Watches(database).make_all_due()
    eventually(lambda: len(service.received) > before)


def _chat_for(seconds, sordino):
    """The time that each greeting took."""
    taken, end = [], time.monotonic() + seconds
    while (began := time.monotonic()) < end:
        sordino.say("hi", user_id=f"talker {began}")
        taken.append(time.monotonic() - began)
        time.sleep(_PAUSE_SECONDS)
    return taken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("watches", 1000), ("seconds", 8), ("rounds", 6)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    alone, beside, checks = [], [], 0
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeModelServer() as model,
        FakeService() as service,
        Deployment(Path(folder), model) as sordino,
    ):
        service.respond = lambda _request: (200, {"temperature": 20 + len(service.received) % 9})
        sordino.configure(tools=[parcel_tool(service)])
        sordino.start("up", LOG_LEVEL="warning")
        _chat_for(2, sordino)
        model.requests.clear()
        with closing(open_database(settings_from(sordino.settings))) as database:
            _add_watches(database, options.watches, "127.0.0.1")
            for _ in range(options.rounds):
                alone += _chat_for(options.seconds, sordino)
                _start_checks(database, service)
                before = len(service.received)
                beside += _chat_for(options.seconds, sordino)
                checks += len(service.received) - before
                with database.write() as connection:
                    connection.execute(
                        update(watches).values(due_at=time.time() + 3600, lease=None)
                    )
    calls = len(model.requests) - len(alone) - len(beside)
    rate, needed = checks / (options.rounds * options.seconds), options.watches / 60
    print(f"{options.watches} watches made {calls} model calls.")
    print(f"They need {needed:.1f} checks a second, and had {rate:.1f} beside the chat.")
    for name, index in (("median", 9), ("95th percentile", 18)):
        without, with_them = (statistics.quantiles(t, n=20)[index] for t in (alone, beside))
        print(
            f"A greeting, {name}: {without * 1000:.0f} ms without them, "
            f"{with_them * 1000:.0f} ms with them, ratio {with_them / without:.2f}"
        )
    return int(bool(calls) or rate < needed)


if __name__ == "__main__":
    sys.exit(main())
