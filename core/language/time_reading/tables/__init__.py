"""The time phrases of each language. All are model-written."""

from core.language.time_reading.tables import de, en, es, fr, it, nl, pt, ru

TABLES = {
    "en": en.TABLE,
    "de": de.TABLE,
    "es": es.TABLE,
    "fr": fr.TABLE,
    "it": it.TABLE,
    "nl": nl.TABLE,
    "pt": pt.TABLE,
    "ru": ru.TABLE,
}
