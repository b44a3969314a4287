"""Daily health figures. All of a person's days of one metric are one sealed row."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from sqlalchemy import Column, Connection, String, Table, bindparam, delete, select, update

from adapters.store.belonging import Belonging
from adapters.store.columns import Sealed
from adapters.store.database import Database
from adapters.store.figures import Figure, Series, absorb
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


def _packed(metric: str, series: Series) -> JsonObject:
    days = [[day.isoformat(), kind, *figure] for (day, kind), figure in sorted(series.items())]
    return {"metric": metric, "days": days}


def _unpacked(stored: Json) -> Series:
    days = stored["days"] if stored else ()
    return {(date.fromisoformat(day), kind): Figure(*figure) for day, kind, *figure in days}


def _merged(metric: str, stored: Json, incoming: Series) -> tuple[JsonObject, Counter[str]]:
    changes = absorb(series := _unpacked(stored), incoming)
    return _packed(metric, series), changes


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
        """Stores the figures in one transaction, and counts them as ``absorb`` does."""
        changes: Counter[str] = Counter()
        # Locked, or of two imports at once the later would write over the earlier.
        owner = select(persons.c.id).where(persons.c.id == person).with_for_update(key_share=True)
        adding = self._database.insert(health_series)
        saving = adding.on_conflict_do_update(
            index_elements=["person_id", "metric_key"], set_={"series": adding.excluded.series}
        )
        whose = {metric: {"person": person, "key": self._key(metric)} for metric in incoming}
        # Worked out beforehand, so that the transaction is short.
        with self._database.read() as connection:
            seen = {metric: connection.scalar(_ONE, whose[metric]) for metric in incoming}
        plans = {metric: _merged(metric, seen[metric], incoming[metric]) for metric in incoming}
        with self._database.write() as connection:
            if connection.scalar(owner) is None:
                raise Erased
            for metric, figures in incoming.items():
                stored = connection.scalar(_ONE, whose[metric])
                is_as_seen = stored == seen[metric]
                after, counts = plans[metric] if is_as_seen else _merged(metric, stored, figures)
                changes += counts
                if after != stored:
                    row = {"person_id": person, "metric_key": self._key(metric)}
                    connection.execute(saving, row | {"series": after})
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
