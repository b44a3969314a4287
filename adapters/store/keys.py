"""Unlocking a database with the operator's secret, and rotating its keys."""

from collections.abc import Sequence

from sqlalchemy import Connection, LargeBinary, Table, bindparam, select, tuple_, type_coerce

from adapters.store import tables
from adapters.store.columns import Sealed
from adapters.store.database import Database
from adapters.store.keyring import INDEX_KEY, Keyring, new_key, unwrap, wrap
from adapters.store.schema import whole_schema
from core.errors import SetupError

_BATCH = 500


def has_keys(database: Database) -> bool:
    with database.read() as connection:
        return connection.scalar(select(tables.keys.c.id).limit(1)) is not None


def unlock(database: Database, secrets: Sequence[str]) -> None:
    """A new database gets its keys, wrapped by the first secret. Any may open an old one."""
    if not has_keys(database):
        rows = [{"id": id_, "wrapped": wrap(new_key(), secrets[0])} for id_ in (INDEX_KEY, 1)]
        with database.write() as connection:
            connection.execute(database.insert(tables.keys).values(rows).on_conflict_do_nothing())
    with database.read() as connection:
        wrapped = connection.execute(select(tables.keys)).all()
    for secret in secrets:
        keys = {row.id: key for row in wrapped if (key := unwrap(row.wrapped, secret))}
        if len(keys) == len(wrapped):
            return database.use(Keyring(keys))
    raise SetupError(
        "SORDINO_SECRET_KEY (or secret.key in the data folder) is not the key that this database "
        "was encrypted with. Nothing was changed. Put the right key back; to change it, give the "
        "former one as SORDINO_OLD_SECRET_KEY and run `sordino privacy rotate-key`."
    )


def rotate(database: Database, secret: str) -> int:
    """Encrypt everything anew, under a new data key and this secret. Returns the rows rewritten.

    Old keys go last, so an interrupted rotation leaves everything readable.
    """
    old = database.keyring.keys
    fresh = {max(old) + 1: new_key()}
    _replace_keys(database, old | fresh, secret)
    rewritten = sum(_reseal(database, table) for table in whole_schema().sorted_tables)
    _replace_keys(database, {INDEX_KEY: old[INDEX_KEY]} | fresh, secret)
    database.scrub()
    return rewritten


def _replace_keys(database: Database, keys: dict[int, bytes], secret: str) -> None:
    rows = [{"id": id_, "wrapped": wrap(key, secret)} for id_, key in keys.items()]
    with database.write() as connection:
        connection.execute(tables.keys.delete())
        connection.execute(tables.keys.insert(), rows)
    database.use(Keyring(keys))


def _reseal(database: Database, table: Table) -> int:
    if not any(isinstance(column.type, Sealed) for column in table.columns):
        return 0
    count, after = 0, None
    while True:
        with database.write() as connection:
            done = _reseal_batch(database.keyring, connection, table, after)
        if not done:
            return count
        count, after = count + len(done), done[-1]


def _reseal_batch(
    keyring: Keyring, connection: Connection, table: Table, after: tuple[object, ...] | None
) -> list[tuple[object, ...]]:
    primary, width = list(table.primary_key), len(table.primary_key)
    sealed = [column for column in table.columns if isinstance(column.type, Sealed)]
    as_stored = (type_coerce(column, LargeBinary) for column in sealed)
    query = select(*primary, *as_stored).order_by(*primary).limit(_BATCH)
    rows = connection.execute(query.where(tuple_(*primary) > after) if after else query).all()
    if rows:
        names = [f"new_{column.name}" for column in (*primary, *sealed)]
        this = table.update().where(*(c == bindparam(f"new_{c.name}") for c in primary))
        change = this.values({c: bindparam(f"new_{c.name}", type_=LargeBinary) for c in sealed})
        values = [(*row[:width], *map(keyring.reseal, row[width:])) for row in rows]
        connection.execute(change, [dict(zip(names, row, strict=True)) for row in values])
    return [tuple(row[:width]) for row in rows]
