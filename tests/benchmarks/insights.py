"""What the insights cost over 10,000 and 100,000 conversations, and what counting adds to a turn.

    python -m tests.benchmarks.insights [--database postgresql]

Each conversation has one message, and every tenth message got no answer. All lie within the 30
days that are read. The questions are the FAQ stock's wordings, grouped by their topics.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from unittest.mock import patch

import yaml
from sqlalchemy import insert

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from adapters.library.matching.topics import WEIGHTS
from adapters.store import turns
from adapters.store.database import new_id
from adapters.store.insights import missed
from adapters.store.insights.counts import DAY, add_counts, day_of, wait_name
from adapters.store.insights.report import insights
from adapters.store.insights.tables import missed_questions
from adapters.store.insights.taught import wording_key
from adapters.store.persons import add_person
from adapters.store.tables import conversations, runs
from tests.databases import opened
from tests.fakes.model_server import FakeModelServer
from tests.house import House
from tests.servers import PostgresServer
from tests.understanding import CACHE

SIZES, ROUNDS, TURNS, AT_ONCE = (10_000, 100_000), 101, 100, 1000
COUNTERS = dict.fromkeys(("last_seq", "history_after", "open_runs", "lease_token", "woken_at"), 0)


def fill(database, size, every):
    """In bulk, with the rows that so many turns and the workers' chores would leave."""
    stock = yaml.safe_load(WEIGHTS.with_name("topics.yaml").read_text("utf-8"))
    asked = [(topic, line) for topic, lines in stock.items() for line in lines.splitlines()]
    chance, now, counts = random.Random(1), database.now(), defaultdict(Counter)
    for _ in range(size // AT_ONCE):
        rows = defaultdict(list)
        with database.write() as connection:
            person = add_person(connection)
            for number in range(AT_ONCE):
                id_, at, is_missed = new_id(), now - chance.uniform(0, 29 * DAY), not number % every
                topic, text = chance.choice(asked)
                owner = {"id": id_, "person_id": person, "session_key": id_, "retention": "short"}
                rows[conversations].append(owner | COUNTERS | {"active_at": at})
                run = {"id": id_, "conversation_id": id_, "seq": 1, "namespace": "guest"}
                run |= {"status": "done", "attempts": 1, "request": {"text": text}}
                rows[runs].append(run | {"created_at": at})
                wait = wait_name(chance.lognormvariate(0.5, 0.8))
                counts[day_of(at)].update(["conversations", "messages", wait])
                counts[day_of(at)]["answered"] += not is_missed
                if is_missed:
                    row = {"run_id": id_, "content": {"question": text, "offered": []}}
                    row |= {"wording_key": wording_key(database, text), "is_disliked": False}
                    row |= {"created_at": at, "group_id": topic, "vector": bytes(384)}
                    rows[missed_questions].append(row)
            for table, some in rows.items():
                connection.execute(insert(table), some)
            for day, amounts in counts.items():
                add_counts(connection, day, amounts)
            counts.clear()
    missed.drop_oldest(database)
    if not database.is_sqlite:
        with database.read() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")


def reading(new_url, every):
    times = defaultdict(list)
    with ExitStack() as stack:
        databases = {size: stack.enter_context(closing(opened(new_url()))) for size in SIZES}
        for size, database in databases.items():
            fill(database, size, every)
        for _ in range(ROUNDS):
            for size, database in databases.items():
                began = time.perf_counter()
                report = insights(database)
                times[size].append(time.perf_counter() - began)
                assert report["conversations"] == size
                assert len(report["unanswered"]) == missed.MOST_GROUPS
    # Other programs can only add time.
    few, many = (1000 * min(times[size]) for size in SIZES)
    print(f"Reading: {few:.1f} ms and {many:.1f} ms, a ratio of {many / few:.2f} (target: 2)")


def counting(new_url):
    shares, count_turn = [], turns.count_turn

    def timed(*arguments):
        began = time.thread_time()
        count_turn(*arguments)
        spent.append(time.thread_time() - began)

    detector, spent = load_detector(DetectionOptions(), use_model=False, cache=CACHE), []
    with (
        FakeModelServer() as model,
        House(new_url(), model, detector, CACHE) as house,
        patch.object(turns, "count_turn", timed),
    ):
        for number in range(TURNS):
            began = time.thread_time()
            house.say(f"Tell me about the number {number}", user=f"user{number}")
            shares.append(spent[-1] / (time.thread_time() - began))
    took, share = 1000 * statistics.median(spent), statistics.median(shares)
    print(f"Counting: {took:.2f} ms of CPU, {share:.1%} of a turn whose model answers at once")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--every", type=int, default=10, help="so many messages for one miss")
    given = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        new_url = lambda: f"sqlite:///{folder}/{new_id()}.db"  # noqa: E731
        if given.database == "postgresql":
            (server := PostgresServer()).start()
            stack.callback(server.stop)
            new_url = server.new_database
        reading(new_url, given.every)
        counting(new_url)


if __name__ == "__main__":
    main()
