"""SQLite's shared commits, its lock between processes, and a full disk."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock, Timeout
from sqlalchemy import event, insert, select

from adapters.store.database import StoreUnavailable
from adapters.store.tables import paces
from bot.wiring.health import check_database
from tests.adapters.store.conftest import Store
from tests.servers import eventually


@pytest.fixture
def store(tmp_path):
    store = Store(f"sqlite:///{tmp_path}/test.db")
    yield store
    store.database.close()


def add(database, name, then=lambda connection: None):
    with database.write() as connection:
        connection.execute(insert(paces).values(tool=name, booked_until=0))
        then(connection)


def names(database):
    with database.read() as connection:
        return set(connection.scalars(select(paces.c.tool)))


def together(database, monkeypatch, second):
    """Two transactions in one batch. Gives their futures."""
    monkeypatch.setattr("adapters.store.sqlite_writer._LONGEST_BATCH_SECONDS", 60)
    began = threading.Event()

    def wait_for_the_other(_connection):
        began.set()
        eventually(lambda: database._writer._waiting)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(add, database, "first", wait_for_the_other)
        began.wait()
        return first, pool.submit(add, database, "second", second)


def test_writers_share_a_commit_and_one_that_fails_undoes_only_itself(store, monkeypatch):
    commits = []
    event.listen(store.database.engine, "commit", commits.append)

    first, second = together(store.database, monkeypatch, lambda _: 1 / 0)

    assert first.exception() is None and isinstance(second.exception(), ZeroDivisionError)
    assert (names(store.database), len(commits)) == ({"first"}, 1)


def test_no_writer_is_told_of_success_when_its_batch_was_lost(store, monkeypatch):
    def fill_the_disk(connection):
        connection.exec_driver_sql("PRAGMA max_page_count=1")
        connection.execute(insert(paces).values(tool="x" * 100_000, booked_until=0))

    first, second = together(store.database, monkeypatch, fill_the_disk)

    assert isinstance(second.exception(), StoreUnavailable)
    assert "disk that holds the database is full" in str(second.exception())
    assert names(store.database) == (set() if first.exception() else {"first"})


def test_a_writer_holds_a_lock_that_other_processes_see(store):
    other = FileLock(f"{store.database.file}.lock", timeout=0)

    with store.database.write(), pytest.raises(Timeout):
        other.acquire()
    with other:
        assert other.is_locked


def test_the_check_names_a_full_disk(store, monkeypatch):
    assert check_database(store.database).verdict == "ok"
    monkeypatch.setattr("bot.wiring.health.LEAST_FREE_BYTES", 2**62)

    assert "disk that holds the database is full" in check_database(store.database).finding
