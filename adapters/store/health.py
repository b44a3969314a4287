"""Daily health figures. All of a person's days of one metric are one sealed row."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

from sqlalchemy import Column, Connection, String, Table, bindparam, delete, select, update

from adapters.store.belonging import Belonging
from adapters.store.columns import Sealed
from adapters.store.database import Database
from adapters.store.tables import metadata, owned_by, persons
from core.errors import Erased
from core.jsontypes import Json, JsonObject

health_series = Table(
    "health_series",
    metadata,
    Column("person_id", String, owned_by("persons"), primary_key=True),
    Column("metric_key", String, primary_key=True),
    Column("series", Sealed, nullable=False),
)

_THEIRS = health_series.c.person_id == bindparam("person")
_ANY = select(health_series.c.metric_key).where(_THEIRS).limit(1)
_ALL = select(health_series.c.metric_key, health_series.c.series).where(_THEIRS)
_ONE = select(health_series.c.series).where(_THEIRS, health_series.c.metric_key == bindparam("key"))


class Figure(NamedTuple):
    """What one kind of file says about one day."""

    value: float
    lowest: float
    highest: float
    readings: int
    unit: str
    as_of: str = ""
    """When the export was made, so that an older one cannot undo a newer one."""


Series: TypeAlias = dict[tuple[date, str], Figure]
"""By day and kind of file."""


def absorb(series: Series, incoming: Series) -> Counter[str]:
    """Counts the figures that were ``new``, ``updated`` and ``unchanged``."""
    changes: Counter[str] = Counter()
    for place, figure in incoming.items():
        known = series.get(place)
        if known is None or known.as_of <= figure.as_of:
            series[place] = figure
        is_same = known is not None and known[:-1] == series[place][:-1]
        changes["new" if known is None else "unchanged" if is_same else "updated"] += 1
    return changes


def _packed(metric: str, series: Series) -> JsonObject:
    days = [[day.isoformat(), kind, *figure] for (day, kind), figure in sorted(series.items())]
    return {"metric": metric, "days": days}


def _unpacked(stored: Json) -> Series:
    days = stored["days"] if stored else ()
    return {(date.fromisoformat(day), kind): Figure(*figure) for day, kind, *figure in days}


class HealthStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def has_data(self, person: str) -> bool:
        with self._database.read() as connection:
            return connection.scalar(_ANY, {"person": person}) is not None

    def series(self, person: str, metric: str) -> Series:
        with self._database.read() as connection:
            return _unpacked(connection.scalar(_ONE, {"person": person, "key": self._key(metric)}))

    def merge(self, person: str, incoming: Mapping[str, Series]) -> Counter[str]:
        """All of it or nothing. Counts as ``absorb`` does."""
        changes: Counter[str] = Counter()
        # Locked, or of two imports at once the later would write over the earlier.
        owner = select(persons.c.id).where(persons.c.id == person).with_for_update(key_share=True)
        adding = self._database.insert(health_series)
        saving = adding.on_conflict_do_update(
            index_elements=["person_id", "metric_key"], set_={"series": adding.excluded.series}
        )
        with self._database.write() as connection:
            if connection.scalar(owner) is None:
                raise Erased
            for metric, figures in incoming.items():
                key = self._key(metric)
                before = _unpacked(connection.scalar(_ONE, {"person": person, "key": key}))
                changes += absorb(after := dict(before), figures)
                if after != before:
                    row = {"person_id": person, "metric_key": key}
                    connection.execute(saving, row | {"series": _packed(metric, after)})
        return changes

    def erase(self, person: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(health_series).where(_THEIRS), {"person": person})
        self._database.scrub()

    def _key(self, metric: str) -> str:
        return self._database.keyring.digest("health metric", metric)


def _export(connection: Connection, person: str) -> Json:
    fields = ("date", "source", *Figure._fields)
    return [
        {"metric": series["metric"], **dict(zip(fields, day, strict=True))}
        for _, series in connection.execute(_ALL, {"person": person})
        for day in series["days"]
    ]


def _make_room(connection: Connection, source: str, target: str) -> None:
    for key, passed in connection.execute(_ALL, {"person": source}).all():
        if kept := connection.scalar(_ONE, {"person": target, "key": key}):
            absorb(joined := _unpacked(passed), _unpacked(kept))
            same, owner = health_series.c.metric_key == key, health_series.c.person_id
            row = {"series": _packed(kept["metric"], joined)}
            connection.execute(update(health_series).where(same, owner == target), row)
            connection.execute(delete(health_series).where(same, owner == source))


HEALTH = Belonging((health_series,), _export, _make_room)
