"""Databases that are ready for use. A new one is a copy, which spares the migrations."""

import tempfile
from contextlib import closing
from functools import cache

from adapters.store.database import Database
from adapters.store.keys import unlock
from adapters.store.migrate import migrate

_copies = {}


def copied_on(postgres):
    """The address of a new database that has its tables and keys."""
    template, keyring = _template_on(postgres)
    _copies[url := postgres.new_database(copy_of=template)] = keyring
    return url


def opened(url):
    database = Database(url)
    if keyring := _copies.pop(url, None):
        database.use(keyring)
        return database
    if not database.is_sqlite or database.file.exists():
        return _prepared(database)
    content, keyring = _template()
    database.file.parent.mkdir(parents=True, exist_ok=True)
    database.file.write_bytes(content)
    database.use(keyring)
    return database


def _prepared(database):
    migrate(database)
    unlock(database, ["secret"])
    return database


@cache
def _template_on(postgres):
    with closing(_prepared(Database(url := postgres.new_database()))) as database:
        return url, database.keyring


@cache
def _template():
    with tempfile.TemporaryDirectory() as folder:
        with closing(_prepared(Database(f"sqlite:///{folder}/template.db"))) as database:
            keyring = database.keyring
        return database.file.read_bytes(), keyring
