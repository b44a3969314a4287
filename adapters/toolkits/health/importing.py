"""Stores the figures that were read from a file, and reports on them."""

from adapters.store.health import HealthStore
from adapters.toolkits.health.metrics import METRICS
from adapters.toolkits.health.reading.files import Findings
from adapters.toolkits.health.summary import coverage
from core.errors import FileRefused
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.language.ports import Language

_MOST_NOTES = 10
_NOT_HEALTH = Phrase(
    "That is no Apple Health or Garmin export, nor a CSV of health figures. A CSV needs "
    "a header with a date column and at least one of: {metrics}.",
    metrics=", ".join(METRICS),
)
_NO_FIGURES = Phrase("It holds no health figures that I can use.")


def check(findings: Findings) -> None:
    """Raises unless there is a figure to keep."""
    if findings.series:
        return
    if findings.failures:
        reason = findings.failures[0][1]
        raise FileRefused(Phrase("No file in it could be imported. {reason}", reason=reason))
    if not findings.is_health:
        raise FileRefused(_NOT_HEALTH)
    if findings.causes:
        raise FileRefused(Phrase("{fault} {cause}", fault=_NO_FIGURES, cause=findings.causes[0]))
    raise FileRefused(_NO_FIGURES)


def keep(
    store: HealthStore, person: str, findings: Findings, language: Language = ENGLISH
) -> list[str]:
    """Returns the report, a sentence at a time."""
    changes = store.merge(person, findings.series)
    imported = Phrase(
        "Imported daily health figures: {new} new, {updated} updated, {unchanged} unchanged.",
        **{kind: language.number(changes[kind]) for kind in ("new", "updated", "unchanged")},
    )
    found = [(m, findings.series[name]) for name, m in METRICS.items() if name in findings.series]
    notes = [
        *(
            Phrase("{name} was not imported. {why}", name=n, why=why)
            for n, why in findings.failures
        ),
        *findings.notes,
    ]
    if len(notes) > _MOST_NOTES:
        more = language.number(len(notes) - _MOST_NOTES)
        notes[_MOST_NOTES:] = [Phrase("There are {count} more such notes.", count=more)]
    covered = [coverage(metric, {day for day, _ in series}, language) for metric, series in found]
    return [language.say(sentence) for sentence in (imported, *covered, *notes)]
