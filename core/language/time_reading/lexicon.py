"""Turns a table into a dictionary, and a text into its words and all that they can mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from babel import Locale

from core.language.time_reading import figures
from core.language.time_reading.chart import Meanings, add, complete
from core.language.time_reading.grammar import RULES, UNITS
from core.language.time_reading.table import Table
from core.language.time_reading.tables import TABLES
from core.language.time_reading.zones import spoken_zone
from core.language.times import PARTS
from core.privacy.words import fold

_WORD = re.compile(
    rf"{figures.STAMP}|(?:utc|gmt) ?[+−-]\d\d?(?::?\d\d)?"
    r"|(?:a[a-z]{3,9}|europe|indian|pacific|us|canada)(?:/[a-z_-]{1,30}){1,2}"
    r"|[0-9]+(?:[-:.,/][0-9]+)*|[^\W\d_]+|[^\s'’`]",
    re.IGNORECASE,
)
_ZONE = re.compile(r"(?:utc|gmt).*|[ep][sd]?t|[cm]dt|mst|bst|ces?t|jst|ae[sd]t|.+/.+")
_MOST_CITY_WORDS = 3
_SIGNS = {
    "comma": [","],
    "dot": ["."],
    "slash": ["/"],
    "dash": ["-", "–", "—"],
    "mark": [*",.()!?-–—"],
    "plus": ["+"],
    "minus": ["-", "−"],
    "am": ["am", "a.m", "a.m.", "a m"],
    "pm": ["pm", "p.m", "p.m.", "p m"],
}
_DAYS = {"ereyesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
_FEASTS = {
    "christmas_eve": (12, 24),
    "christmas": (12, 25),
    "new_years_eve": (12, 31),
    "new_year": (1, 1),
    "halloween": (10, 31),
}
_VALUED: dict[str, tuple[str, object]] = {
    **{unit: ("unit", unit) for unit in UNITS},
    **{part: ("part", part) for part in PARTS},
    **{name: ("day", ahead) for name, ahead in _DAYS.items()},
    **{name: ("feast", day) for name, day in _FEASTS.items()},
    "or_morning": ("or_morning", "morning"),
}
# These count only right after a digit.
_ENDINGS = frozenset(("nth", "nth_dot", "short_am", "short_pm"))
# What an idiom takes over from its English words.
_IDIOMATIC = ("feast", "daypart", "zone", "span", "count", "marked", "piece")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Word(NamedTuple):
    form: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, repr=False)
class Parsed:
    text: str
    words: list[Word]
    chart: list[Meanings]
    """For each word what starts there, and an empty entry for the end."""

    def ends(self, at: int, *kinds: str) -> list[int]:
        return [end for kind in kinds for _, end in self.chart[at].get(kind, ())]

    def to_the_end(self, at: int, kind: str) -> list[Any]:
        return [value for value, end in self.chart[at].get(kind, ()) if end == len(self.words)]


@dataclass(slots=True, repr=False)
class _Lexicon:
    phrases: dict[tuple[str, ...], list[tuple[str, Any]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    beginnings: set[tuple[str, ...]] = field(default_factory=set)
    joined: dict[str, tuple[str, str]] = field(default_factory=dict)
    ordinary: set[str] = field(default_factory=set)
    day_is_first: bool = False
    writes_24_hours: bool = False

    def learn(self, spelling: str, kind: str, value: object = True) -> None:
        for variant in {spelling, spelling.lower().translate(_UMLAUTS)}:
            forms = tuple(word.form for word in _words(variant))
            forms = tuple(form for form in forms if form != "-") or forms
            if (kind, value) not in self.phrases[forms]:
                self.phrases[forms].append((kind, value))
            self.beginnings.update(forms[:n] for n in range(1, len(forms) + 1))

    def single_words(self, kind: str) -> list[str]:
        meanings = self.phrases.items()
        return [forms[0] for forms, known in meanings if len(forms) == 1 and kind in dict(known)]


def _words(text: str) -> list[Word]:
    return [Word(fold(m[0]), *m.span()) for m in _WORD.finditer(text)]


def _spellings(text: str) -> Iterator[str]:
    for spelling in re.findall(r"(?:[^,{]|\{[^}]*\})+", text):
        choices = (part.split(",") for part in re.split(r"[{}]", " ".join(spelling.split())))
        yield from filter(None, map("".join, product(*choices)))


def _row(text: str, first: int) -> list[tuple[int, str]]:
    return [(n, word) for n, cell in enumerate(text.split(";"), first) for word in _spellings(cell)]


def _numbers(table: Table) -> Iterator[tuple[str, str, int]]:
    cardinals, ordinals = (
        [(n if n <= 20 else (n - 18) * 10, word) for n, word in row]
        for row in (_row(table.numbers, 0), _row(table.ordinals, 1))
    )
    for kind, row in (("spelled", cardinals), ("ordinal", ordinals)):
        yield from ((word, kind, n) for n, word in row)
        for pattern in _spellings(table.compounds):
            # Only the last part of an ordinal is one.
            tens, ones = (row, cardinals) if pattern.endswith("TENS") else (cardinals, row)
            for (ten, tens_word), (one, ones_word) in product(tens, ones):
                if 20 <= ten <= (30 if kind == "ordinal" else 90) and 1 <= one <= 9:
                    word = pattern.replace("TENS", tens_word).replace("ONES", ones_word)
                    yield word, kind, ten + one


def _calendar(locale: Locale) -> Iterator[tuple[str, str, int]]:
    for kind, names in (("month", locale.months), ("weekday", locale.days)):
        for context in ("format", "stand-alone"):
            wide, short = names[context]["wide"], names[context]["abbreviated"]
            yield from ((name, kind, n) for n, name in wide.items())
            yield from (
                (s.rstrip("."), f"short_{kind}", n) for n, s in short.items() if s != wide[n]
            )


@cache
def _lexicon(code: str) -> _Lexicon:
    table, locale = TABLES[code], Locale(code)
    known = _Lexicon(
        ordinary=set(_spellings(table.ordinary)),
        day_is_first=locale.date_formats["short"].pattern.startswith("d"),
        writes_24_hours=table.writes_24_hours,
    )
    signs = ((sign, kind, True) for kind, signs in _SIGNS.items() for sign in signs)
    for spelling, kind, value in (*signs, *_calendar(locale), *_numbers(table)):
        if spelling.lower() not in known.ordinary:
            known.learn(spelling, kind, value)
    for kind, row in table.rows.items():
        for n, spelling in _row(row, first=0 if "week" in kind else 1):
            known.learn(spelling, kind, n)
    for role, spellings in table.words.items():
        for spelling in _spellings(spellings):
            known.learn(spelling, *_VALUED.get(role, (role, True)))
            if role in UNITS:
                known.learn(spelling, role)
    for first, second in table.joined:
        for pair in product(known.single_words(first), known.single_words(second)):
            if ("".join(pair),) not in known.phrases:
                known.joined["".join(pair)] = pair
    for english, spellings in table.idioms.items():
        parsed = _parse(english, known if code == "en" else _lexicon("en"))
        kind = next(kind for kind in _IDIOMATIC if parsed.to_the_end(0, kind))
        for spelling in _spellings(spellings):
            known.learn(spelling, kind, parsed.to_the_end(0, kind)[0])
    return known


@cache
def _with_english(code: str) -> _Lexicon:
    own, english = _lexicon(code), _lexicon("en")
    mixed = _Lexicon(beginnings=own.beginnings | english.beginnings, joined=own.joined)
    for forms, meanings in (*own.phrases.items(), *english.phrases.items()):
        mixed.phrases[forms] += meanings
    return mixed


def parse(text: str, code: str, *, with_english: bool = False) -> Parsed:
    """The text is the caller's to limit. The cost is linear in it."""
    return _parse(text, _with_english(code) if with_english else _lexicon(code))


def _parse(text: str, known: _Lexicon) -> Parsed:
    text = unicodedata.normalize("NFC", text)
    words = [
        word._replace(form=form)
        for word in _words(text)
        for form in known.joined.get(word.form, (word.form,))
    ]
    chart = [*(_meanings(words, at, known) for at in range(len(words))), {}]
    for at, meanings in enumerate(chart):
        for _, end in meanings.get("zone_of", ()):
            for after in range(end + 1, min(end + _MOST_CITY_WORDS, len(words)) + 1):
                _add_city(words, end, after, chart)
        if "zone_time" in meanings:
            for start in range(max(at - _MOST_CITY_WORDS, 0), at):
                _add_city(words, start, at, chart)
    complete(chart, RULES)
    return Parsed(text, words, chart)


def _add_city(words: list[Word], start: int, end: int, chart: list[Meanings]) -> None:
    if zone := spoken_zone(" ".join(word.form for word in words[start:end])):
        add(chart[start], "city", zone, end)


def _meanings(words: list[Word], at: int, known: _Lexicon) -> Meanings:
    meanings: Meanings = {}
    form = words[at].form
    if form[:1].isdigit():
        habits = {"day_is_first": known.day_is_first, "writes_24_hours": known.writes_24_hours}
        for kind, value in figures.meanings(form, **habits):
            add(meanings, kind, value, at + 1)
    is_unknown = (form,) not in known.phrases and form not in known.ordinary
    if is_unknown and _ZONE.fullmatch(form) and (zone := spoken_zone(form)):
        add(meanings, "zone", zone, at + 1)
    before = words[at - 1]
    follows_digit = before.end == words[at].start and before.form[-1:].isdigit()
    forms: tuple[str, ...] = ()
    for end, word in enumerate(words[at : at + 12], at + 1):
        if word.form == "-" and forms:
            continue
        if (forms := (*forms, word.form)) not in known.beginnings:
            break
        for kind, value in known.phrases.get(forms, ()):
            if follows_digit or kind not in _ENDINGS:
                add(meanings, kind, value, end)
    # As in "5-го".
    ending = known.phrases.get(tuple(word.form for word in words[at + 1 : at + 2]), ())
    if follows_digit and form == "-" and ("nth", True) in ending:
        add(meanings, "nth", True, at + 2)
    return meanings
