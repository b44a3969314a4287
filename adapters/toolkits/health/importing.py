"""Keeping what a file held, and telling its sender."""

from adapters.store.health import HealthStore
from adapters.toolkits.health.metrics import METRICS
from adapters.toolkits.health.reading.files import Findings
from adapters.toolkits.health.summary import coverage
from core.errors import FileRefused

_MOST_NOTES = 10


def check(findings: Findings) -> None:
    """Raises unless there is a figure to keep."""
    if findings.series:
        return
    if findings.failures:
        raise FileRefused(f"No file in it could be imported. {findings.failures[0][1]}")
    if not findings.is_health:
        raise FileRefused(
            "That is no Apple Health or Garmin export, nor a CSV of health figures. A CSV needs "
            f"a header with a date column and at least one of: {', '.join(METRICS)}."
        )
    causes = findings.causes[:1]
    raise FileRefused(" ".join(["It holds no health figures that I can use.", *causes]))


def keep(store: HealthStore, person: str, findings: Findings) -> list[str]:
    """Returns the report, a sentence at a time."""
    changes = store.merge(person, findings.series)
    counts = ", ".join(f"{changes[kind]:,} {kind}" for kind in ("new", "updated", "unchanged"))
    found = [(m, findings.series[name]) for name, m in METRICS.items() if name in findings.series]
    notes = [f"{name} was not imported. {why}" for name, why in findings.failures] + findings.notes
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"There are {len(notes) - _MOST_NOTES:,} more such notes."]
    covered = [coverage(metric, {day for day, _ in series}) for metric, series in found]
    return [f"Imported daily health figures: {counts}.", *covered, *notes]
