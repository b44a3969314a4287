"""The numbers by which a person names their facts and reminders.

A row keeps its number, so that "remove number 2" is safe to repeat.
"""

from sqlalchemy import Column, Connection, func, select, update

from adapters.store.tables import persons


def take_turns(connection: Connection, person: str) -> None:
    """Locks the person until the commit, so that nobody else numbers their rows."""
    theirs = select(persons.c.id).where(persons.c.id == person)
    connection.execute(theirs.with_for_update(key_share=True))


def count_on(connection: Connection, column: Column[int], source: str, target: str) -> None:
    """Number the source's rows after the target's."""
    table = column.table
    last = connection.scalar(select(func.max(column)).where(table.c.person_id == target)) or 0
    theirs = update(table).where(table.c.person_id == source)
    connection.execute(theirs.values({column: column + last}))
