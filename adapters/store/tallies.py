"""Daily counts that belong to nobody, so that erasing a person does not reset them."""

import time

from sqlalchemy import Connection, select

from adapters.store.database import Database
from adapters.store.tables import tallies

GUEST_TOKENS = "guest_tokens"


def _today() -> int:
    return int(time.time() // 86_400)


def add_to_tally(database: Database, connection: Connection, name: str, amount: int) -> None:
    adding = database.insert(tallies).values(name=name, day=_today(), amount=amount)
    more = {"amount": tallies.c.amount + amount}
    connection.execute(adding.on_conflict_do_update(index_elements=["name", "day"], set_=more))


def tally_today(database: Database, name: str) -> int:
    """The count so far today, where a day is one of UTC."""
    query = select(tallies.c.amount).where(tallies.c.name == name, tallies.c.day == _today())
    with database.read() as connection:
        return connection.scalar(query) or 0
