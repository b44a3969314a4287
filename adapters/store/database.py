"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import Timeout
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, make_url, select
from sqlalchemy.dialects import postgresql, sqlite

from adapters.store.columns import KEYRINGS, NOW
from adapters.store.keyring import Keyring
from adapters.store.sqlite_writer import SqliteWriter
from core.errors import SetupError, SordinoError
from core.language.phrases import Phrase

_BUSY_TIMEOUT_SECONDS = 30
_SCRUB_PAUSE_SECONDS = 0.5
_POOL_SIZE = 8
_STALL_SECONDS = 5
_NOW = select(NOW)
_DISK_FULL = ("disk is full", "No space left on device", "Disk quota exceeded")


class StoreUnavailable(SordinoError):
    def __init__(self, cause: Exception) -> None:
        self.reason = str(getattr(cause, "orig", cause)).partition("\n")[0]
        """The driver's first line: it names hosts and files, and never content."""
        self.is_disk_full = any(words in self.reason for words in _DISK_FULL)
        super().__init__(
            Phrase("The disk that holds the database is full, so nothing can be stored.")
            if self.is_disk_full
            else Phrase("The database cannot be reached or written to. Please try again.")
        )


def new_id() -> str:
    return uuid.uuid4().hex


def is_id(text: object) -> bool:
    """Whether a caller's text could be one. PostgreSQL would choke on a NUL in any other."""
    return isinstance(text, str) and text.isascii() and text.isalnum()


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise SetupError(
        "DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///path/to.db."
    )


def _prepare_postgresql(connection: Any, _: object) -> None:
    # A process that freezes in mid-transaction would hold its row locks for good.
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_STALL_SECONDS}s'")
    connection.commit()


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, Timeout) as error:
        raise StoreUnavailable(error) from None
    except exc.DBAPIError as error:
        # A connection that the server ended, or a file that is no database.
        if error.connection_invalidated or type(error) is exc.DatabaseError:
            raise StoreUnavailable(error) from None
        raise


class Database:
    def __init__(self, url: str, *, durable: bool = True) -> None:
        """Without ``durable``, a power cut may undo SQLite's last commits."""
        parsed = parse_url(url)
        self.is_sqlite = parsed.drivername == "sqlite"
        self._durable = durable
        self.engine = create_engine(
            parsed,
            hide_parameters=True,
            # After a restart of the server, every pooled connection is dead.
            pool_pre_ping=not self.is_sqlite,
            pool_size=_POOL_SIZE,
            max_overflow=_POOL_SIZE,
            connect_args=(
                {"timeout": _BUSY_TIMEOUT_SECONDS, "isolation_level": None}
                if self.is_sqlite
                else {"connect_timeout": 5, "tcp_user_timeout": 30_000}
            ),
        )
        if self.is_sqlite:
            self._writer = SqliteWriter(self.engine, self.file, _BUSY_TIMEOUT_SECONDS)
        prepare = self._prepare_sqlite if self.is_sqlite else _prepare_postgresql
        event.listen(self.engine, "connect", prepare)

    def _prepare_sqlite(self, connection: sqlite3.Connection, _: object) -> None:
        connection.execute(f"PRAGMA synchronous={'FULL' if self._durable else 'NORMAL'}")
        # On macOS, a plain flush leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")

    @property
    def file(self) -> Path:
        """The path of the SQLite file."""
        return Path(str(self.engine.url.database))

    @property
    def keyring(self) -> Keyring:
        return KEYRINGS[self.engine.dialect]

    def use(self, keyring: Keyring) -> None:
        KEYRINGS[self.engine.dialect] = keyring

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection outside any transaction, so that a slow reader holds nothing."""
        with _reporting_outages(), self.engine.connect() as connection:
            if not self.is_sqlite:
                connection.execution_options(isolation_level="AUTOCOMMIT")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        begin = self._writer.transaction if self.is_sqlite else self.engine.begin
        with _reporting_outages(), begin() as connection:
            yield connection

    def now(self) -> float:
        with self.read() as connection:
            return connection.scalars(_NOW).one()

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that offers ON CONFLICT."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def scrub(self) -> None:
        """Empty SQLite's log, where the pages of deleted rows would linger."""
        deadline = time.monotonic() + _BUSY_TIMEOUT_SECONDS
        while self.is_sqlite and not self._try_to_empty_log() and time.monotonic() < deadline:
            time.sleep(_SCRUB_PAUSE_SECONDS)

    def _try_to_empty_log(self) -> bool:
        """Gives up at once on a reader, such as a backup: every writer would wait meanwhile."""
        with _reporting_outages(), self._writer.alone(), self.read() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout=50")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_TIMEOUT_SECONDS * 1000}")

    def close(self) -> None:
        self.engine.dispose()
