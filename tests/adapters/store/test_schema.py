from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from adapters.store.database import Database, StoreUnavailable
from adapters.store.documents.tables import is_declared
from adapters.store.keys import unlock
from adapters.store.migrate import migrate
from adapters.store.schema import whole_schema
from bot.config.settings import settings_from
from bot.wiring.backends import open_database
from core.errors import SetupError


def test_the_migrations_match_the_tables(store):
    with store.database.read() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": is_declared})
        assert compare_metadata(context, whole_schema()) == []


def first_start(url):
    database = Database(url)
    migrate(database)
    unlock(database, ["secret"])
    return database.keyring.keys


def test_processes_that_start_together_agree_on_schema_and_keys(empty_database_url):
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        first, *others = pool.map(first_start, [empty_database_url] * 3)

    assert others == [first, first]


def test_a_database_from_a_newer_release_is_left_alone(store):
    with store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(SetupError, match="newer Sordino"):
        migrate(store.database)


def test_a_frozen_transaction_does_not_hold_postgresql_for_good(postgres):
    database = Database(postgres.new_database())
    lock = select(func.pg_advisory_xact_lock(1))

    with pytest.raises(StoreUnavailable), database.write() as frozen:
        frozen.execute(lock)
        with database.write() as waiting:
            waiting.execute(lock)
        frozen.execute(select(1))

    database.close()


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "sordino.db").write_text("not a database " * 100)

    with pytest.raises(SetupError, match=r"sordino\.db"):
        open_database(settings_from({"SORDINO_HOME": str(tmp_path)}))
