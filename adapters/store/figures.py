"""Daily health figures as values. The readers import this, and nothing of the database."""

from collections import Counter
from datetime import date
from typing import NamedTuple, TypeAlias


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
