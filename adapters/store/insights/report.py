"""The insights, as the console and the API give them."""

from adapters.store.database import Database
from adapters.store.insights.counts import DAY, day_of, read_counts
from adapters.store.insights.missed import list_missed
from core.jsontypes import JsonObject

USUAL_DAYS, MOST_DAYS = 30, 366


def insights(database: Database, days: int = USUAL_DAYS) -> JsonObject:
    """Of today and the days before it."""
    today = day_of(database.now())
    period = range(today - days + 1, today + 1)
    with database.read() as connection:
        return read_counts(connection, period) | list_missed(connection, period[0] * DAY)
