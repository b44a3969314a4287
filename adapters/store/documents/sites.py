"""The web sites that have been read: when that was, and how it went."""

from dataclasses import asdict, dataclass

from sqlalchemy import Column, Double, String, Table, delete, select, update

from adapters.store.columns import NOW, Sealed
from adapters.store.database import Database
from adapters.store.duties import Duty
from adapters.store.tables import metadata
from core.jsontypes import JsonObject

LEASE_SECONDS = 60.0

sites = Table(
    "sites",
    metadata,
    Column("key", String, primary_key=True),
    Column("visit", Sealed, nullable=False),
    Column("visited_at", Double, nullable=False),
)


@dataclass(frozen=True, slots=True, repr=False)
class Visit:
    site: JsonObject
    """Its settings at the time."""
    is_by_hand: bool
    """It came from `sordino docs add`, so no configuration needs to list it."""
    result: str = ""
    """Empty until a first reading has ended."""
    failures: int = 0
    """How many readings in a row have failed."""


class Visits:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, tuple[Visit, float]]:
        """By the site's key, each with its age in seconds."""
        with self._database.read() as connection:
            rows = connection.execute(select(sites.c.key, sites.c.visit, NOW - sites.c.visited_at))
            return {key: (Visit(**visit), age) for key, visit, age in rows}

    def lease(self, key: str) -> Duty:
        return Duty(self._database, f"site {key}", LEASE_SECONDS)

    def begin(self, key: str, visit: Visit) -> None:
        """The site stays due until ``end``, so another worker repeats a visit that broke off."""
        values = {"visit": asdict(visit), "visited_at": 0}
        adding = self._database.insert(sites).values(key=key, **values)
        with self._database.write() as connection:
            connection.execute(adding.on_conflict_do_update(index_elements=["key"], set_=values))

    def end(self, key: str, visit: Visit) -> bool:
        """False if the site was removed meanwhile."""
        this = update(sites).where(sites.c.key == key).values(visit=asdict(visit), visited_at=NOW)
        with self._database.write() as connection:
            return connection.execute(this).rowcount > 0

    def forget(self, key: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(sites).where(sites.c.key == key))
