"""Which events some words name, by their titles, places and people."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from adapters.library.query import telling_words
from adapters.toolkits.calendar.events import Event
from adapters.toolkits.likeness import Embed, most_alike
from adapters.toolkits.mentions import is_alike, named_by_all, named_by_most
from core.language.ports import Language
from core.language.search_words import forms_of

_MOST_COMPARED = 200
_NEXT = """next nächste próxima próximo prochain prochaine prossimo prossima volgende
    следующая ближайшая"""
# They say that an event is meant, and not which.
_ANY_EVENT = f"""{_NEXT}
    one last event appointment meeting entry calendar schedule agenda plan series whole
    termin kalender eintrag serie ganze cita evento reunión calendario rendez rdv événement
    réunion calendrier appuntamento riunione impegno afspraak vergadering reeks compromisso
    reunião встреча событие календарь запись серия"""


@cache
def _stems(words: str) -> frozenset[str]:
    return frozenset(forms_of(word)[0] for word in telling_words(words))


def topic(text: str) -> list[str]:
    """The words that may name an event."""
    return [word for word in telling_words(text) if forms_of(word)[0] not in _stems(_ANY_EVENT)]


def says_next(text: str) -> bool:
    return any(forms_of(word)[0] in _stems(_NEXT) for word in telling_words(text))


def _text(event: Event) -> str:
    return " ".join((event.title, event.place, *event.others.values()))


def named(words: Sequence[str], events: Sequence[Event]) -> list[Event]:
    """Those that all the words name."""
    return named_by_all(words, events, _text)


def mentioned(text: str, events: Sequence[Event]) -> list[Event]:
    """Those of which the text has the most words."""
    return named_by_most(topic(text), events, _text)


def spelt_out(text: str, events: Sequence[Event]) -> list[Event]:
    """Those of which the text has the whole title."""
    words = telling_words(text)

    @cache
    def is_there(title: str) -> bool:
        own = topic(title)
        return bool(own) and all(any(is_alike(one, word) for word in words) for one in own)

    return mentioned(text, [event for event in events if is_there(event.title)])


def alike(
    words: Sequence[str], events: Sequence[Event], embed: Embed | None, language: Language
) -> list[Event]:
    titles = list(dict.fromkeys(event.title for event in events if event.title))[:_MOST_COMPARED]
    close = most_alike(" ".join(words), titles, str, embed, language) if embed and words else []
    return [event for event in events if event.title in close]


def first_of_each(events: Sequence[Event], now: datetime) -> list[Event]:
    """Of each series the next occurrence, or one of the past if none is left."""
    firsts: dict[tuple[str, str], Event] = {}
    for event in sorted(events, key=lambda one: one.period.end <= now):
        firsts.setdefault((event.series.uid, event.title), event)
    return list(firsts.values())
