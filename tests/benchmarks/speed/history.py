"""Filling a database with old messages: copies of one that was really answered."""

from contextlib import closing

from sqlalchemy import String, cast, func, insert, literal, select, update

from adapters.store.database import Database
from adapters.store.tables import audit, conversations, persons, runs, vault_entries

_PER_STRANGER = 100


def _numbers(count):
    first = select(literal(1).label("n")).cte("numbers", recursive=True)
    return first.union_all(select(first.c.n + 1).where(first.c.n < count))


def _copy(connection, table, which, count, changed):
    """``changed`` gives the columns that differ, from a number that counts from 1."""
    n = _numbers(count).c.n
    own = changed(n)
    names = [column.name for column in table.c if (table.name, column.name) != ("audit", "id")]
    original = select(table).where(which).limit(1).subquery()
    columns = [own.get(name, original.c[name]) for name in names]
    copies = select(*columns).select_from(original.join(n.table, literal(True)))
    connection.execute(insert(table).from_select(names, copies))


def _named(prefix, number):
    return literal(prefix) + cast(number, String)


def fill(url, total):
    """To ``total`` messages: a tenth in the conversations that exist, the rest strangers'."""
    with closing(Database(url)) as database, database.write() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        existing = connection.execute(select(conversations.c.id, conversations.c.last_seq)).all()
        more = total // 10 // len(existing)
        for id_, last in existing:
            _copy(
                connection,
                runs,
                runs.c.conversation_id == id_,
                more,
                lambda n, id_=id_, last=last: {"id": _named(id_, n), "seq": n + last},
            )
        connection.execute(update(conversations).values(last_seq=conversations.c.last_seq + more))
        _add_strangers(connection, (total - total // 10) // _PER_STRANGER)
        stored = connection.scalar(select(func.count()).select_from(runs))
        if not database.is_sqlite:
            connection.exec_driver_sql("ANALYZE")
    return stored


def _add_strangers(connection, count):
    any_row, messages = literal(True), count * _PER_STRANGER

    def theirs(n):
        return {"conversation_id": _named("c", (n - 1) // _PER_STRANGER + 1)}

    def conversation(n):
        ids = {"id": _named("c", n), "person_id": _named("p", n)}
        return ids | {"last_seq": literal(_PER_STRANGER)}

    def run(n):
        return theirs(n) | {"id": _named("r", n), "seq": (n - 1) % _PER_STRANGER + 1}

    def entry(n):
        return theirs(n) | {"entry_key": _named("e", n), "value_key": _named("v", n)}

    _copy(connection, persons, any_row, count, lambda n: {"id": _named("p", n)})
    _copy(connection, conversations, any_row, count, conversation)
    for table, changed in ((runs, run), (vault_entries, entry), (audit, theirs)):
        _copy(connection, table, any_row, messages, changed)
