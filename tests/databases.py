"""Databases that are ready for use. A new SQLite one is a copy, which spares the migrations."""

import tempfile
from contextlib import closing
from functools import cache

from adapters.store.database import Database
from adapters.store.keys import unlock
from adapters.store.migrate import migrate


def opened(url):
    database = Database(url)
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
def _template():
    with tempfile.TemporaryDirectory() as folder:
        with closing(_prepared(Database(f"sqlite:///{folder}/template.db"))) as database:
            keyring = database.keyring
        return database.file.read_bytes(), keyring
