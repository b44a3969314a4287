"""Counts by day of UTC. They are kept up as things happen, so reading them scans no messages."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache

from sqlalchemy import Connection, Insert, func, select
from sqlalchemy.dialects import postgresql, sqlite

from adapters.store.insights.tables import daily_counts
from core.jsontypes import JsonObject

DAY = 86_400
NAMES = ("conversations", "messages", "answered", "handoffs", "thumbs_up", "thumbs_down")

_PARTS = 8
# Times are counted in steps, each a quarter longer than the last, so that a median can be read.
_WAIT, _SHORTEST_WAIT, _STEP = "wait ", 0.1, 1.25


def day_of(seconds: float) -> int:
    return int(seconds // DAY)


def wait_name(seconds: float) -> str:
    """The count that an answer which took so long adds to."""
    return f"{_WAIT}{round(math.log(max(seconds / _SHORTEST_WAIT, 1), _STEP))}"


@cache
def _adding(is_sqlite: bool) -> Insert:
    adding = (sqlite if is_sqlite else postgresql).insert(daily_counts)
    more = {"amount": daily_counts.c.amount + adding.excluded.amount}
    upsert: Insert = adding.on_conflict_do_update(
        index_elements=list(daily_counts.primary_key), set_=more
    )
    return upsert


def add_counts(connection: Connection, day: int, amounts: Mapping[str, int]) -> None:
    """Call it once in a transaction: the rows are locked in one order, so none waits for ever."""
    is_sqlite = connection.dialect.name == "sqlite"
    place = {"day": day, "part": 0 if is_sqlite else random.randrange(_PARTS)}
    if rows := [place | {"name": name, "amount": n} for name, n in sorted(amounts.items()) if n]:
        connection.execute(_adding(is_sqlite), rows)


def read_counts(connection: Connection, days: range) -> JsonObject:
    """The totals, and under ``days`` the same for each day."""
    sums = select(daily_counts.c.day, daily_counts.c.name, func.sum(daily_counts.c.amount))
    sums = sums.where(daily_counts.c.day.between(days[0], days[-1])).group_by("day", "name")
    by_day, total = defaultdict[int, Counter[str]](Counter), Counter[str]()
    for day, name, amount in connection.execute(sums):
        by_day[day][name] = int(amount)
        total[name] += int(amount)
    listed = [
        {"date": datetime.fromtimestamp(day * DAY, UTC).date().isoformat()} | _figures(by_day[day])
        for day in days
    ]
    return _figures(total) | {"days": listed}


def _figures(counts: Counter[str]) -> JsonObject:
    share = round(counts["answered"] / counts["messages"], 3) if counts["messages"] else None
    derived = {"share_answered": share, "seconds_to_answer": _median_wait(counts)}
    return {name: counts[name] for name in NAMES} | derived


def _median_wait(counts: Counter[str]) -> float | None:
    steps = {int(name.removeprefix(_WAIT)): n for name, n in counts.items() if _WAIT in name}
    ahead = sum(steps.values()) / 2
    for step, count in sorted(steps.items()):
        if ahead <= count:
            return round(_SHORTEST_WAIT * math.pow(_STEP, step - 0.5 + ahead / count), 2)
        ahead -= count
    return None
