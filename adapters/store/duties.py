"""Work that only one process at a time may do, such as polling a bot's updates."""

from sqlalchemy import Column, Double, String, Table, delete

from adapters.store.columns import NOW, is_due
from adapters.store.database import Database, new_id
from adapters.store.tables import metadata

DUTY_SECONDS = 5.0

duties = Table(
    "duties",
    metadata,
    Column("name", String, primary_key=True),
    Column("holder", String, nullable=False),
    Column("held_until", Double, nullable=False),
)


class Duty:
    """One process's lock on such work. It lapses unless it is claimed again in time."""

    def __init__(self, database: Database, name: str, seconds: float = DUTY_SECONDS) -> None:
        self._database, self.seconds = database, seconds
        holder = new_id()
        held = {"holder": holder, "held_until": NOW + seconds}
        is_mine = duties.c.holder == holder
        self._claim = (
            database.insert(duties)
            .values(name=name, **held)
            .on_conflict_do_update(
                index_elements=[duties.c.name],
                set_=held,
                where=is_mine | is_due(duties.c.held_until, seconds),
            )
            .returning(duties.c.name)
        )
        self._release = delete(duties).where(duties.c.name == name, is_mine)

    def claim(self) -> bool:
        """Take or renew it. False while another holds it."""
        with self._database.write() as connection:
            return connection.scalar(self._claim) is not None

    def release(self) -> None:
        with self._database.write() as connection:
            connection.execute(self._release)
