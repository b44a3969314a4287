"""SQLite's one writer. Transactions that arrive together share a commit, and so one disk flush."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import cast

from filelock import Timeout, lock_descriptor, unlock_descriptor
from sqlalchemy import Connection, Engine

_LONGEST_BATCH_SECONDS = 0.02
_POLL_SECONDS = 0.002


class SqliteWriter:
    def __init__(self, engine: Engine, file: Path, timeout: float) -> None:
        self._engine = engine
        self._lock_file, self._timeout = Path(f"{file}.lock"), timeout
        self._held = ExitStack()
        self._turn = threading.Lock()
        self._waiting: set[int] = set()
        self._batch: _Batch | None = None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Returns once its writes are committed. An exception undoes them, and no others."""
        self._waiting.add(me := threading.get_ident())
        with self._turn:
            self._waiting.discard(me)
            batch = self._batch = self._batch or self._begin()
            try:
                with batch.savepoint():
                    yield batch.connection
            finally:
                if batch.is_over or not self._waiting:
                    self._commit()
        batch.committed.result()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keeps all other writers out, for work that cannot be part of a transaction."""
        with self._turn:
            self._commit()
            with self._without_other_processes():
                yield

    @contextmanager
    def _without_other_processes(self) -> Iterator[None]:
        """Before 3.51.3, SQLite can lose a write that meets another process's checkpoint.

        The library's FileLock takes the same lock, but costs as much as a small transaction.
        """
        deadline = time.monotonic() + self._timeout
        with self._lock_file.open("ab", buffering=0) as file:
            while not lock_descriptor(file.fileno(), blocking=False):
                if time.monotonic() > deadline:
                    raise Timeout(file.name)
                time.sleep(_POLL_SECONDS)
            try:
                yield
            finally:
                unlock_descriptor(file.fileno())

    def _begin(self) -> "_Batch":
        self._held.enter_context(self._without_other_processes())
        try:
            return _Batch(self._engine)
        except BaseException:
            self._held.close()
            raise

    def _commit(self) -> None:
        batch, self._batch = self._batch, None
        if batch:
            with self._held:
                batch.commit()


class _Batch:
    def __init__(self, engine: Engine) -> None:
        self.committed: Future[None] = Future()
        self.connection = engine.connect()
        try:
            # A transaction that starts as a reader cannot wait for the write lock.
            self.connection.exec_driver_sql("BEGIN IMMEDIATE")
        except BaseException:
            self.connection.close()
            raise
        self._driver = cast(sqlite3.Connection, self.connection.connection.dbapi_connection)
        self._deadline = time.monotonic() + _LONGEST_BATCH_SECONDS

    @property
    def is_over(self) -> bool:
        return self.committed.done() or time.monotonic() > self._deadline

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        self._driver.execute("SAVEPOINT write")
        try:
            yield
        except BaseException as error:
            if self.connection.invalidated or not self._driver.in_transaction:
                # On a full disk, for one, SQLite has undone the neighbours' writes too.
                self.committed.set_exception(error)
            else:
                self._driver.execute("ROLLBACK TO write")
            raise
        self._driver.execute("RELEASE write")

    def commit(self) -> None:
        with self.connection:
            if not self.committed.done():
                try:
                    self.connection.commit()
                    self.committed.set_result(None)
                except Exception as error:
                    self.committed.set_exception(error)
