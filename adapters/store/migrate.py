"""Bringing a database to the present schema, safely from any number of processes at once."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import func, select

from adapters.store.database import Database
from core.errors import SetupError

_ADVISORY_LOCK = 0x50524449


def migrate(database: Database) -> None:
    if database.is_sqlite:
        _switch_to_wal(database)
    config = Config()
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    with database.write() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise SetupError(
                "The database was written by a newer Sordino, or by another program. "
                "Upgrade Sordino, or point DATABASE_URL at a database of its own."
            ) from None


def _switch_to_wal(database: Database) -> None:
    path = database.file
    path.parent.mkdir(parents=True, exist_ok=True)
    # Of two processes that switch at once, one fails without waiting.
    with FileLock(f"{path}.lock"):
        if not path.exists():
            path.touch(mode=0o600)
        with database.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
