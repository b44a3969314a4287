"""Asking for a reminder, and correcting its time, in the languages other than English.

A small model copies the whole message into the reminder, and takes a correction for a new one.
"""

import re
from functools import cache
from typing import NamedTuple

from core.language.intents import NUMBERING_TOOLS, Intent
from core.language.ports import Previous
from core.language.time_reading.reading import is_time, read_shift
from core.language.time_reading.sentences import leading_time, names_an_hour, split_time


class _Words(NamedTuple):
    """Spellings are parted by commas."""

    remind_me: str
    before_the_task: str
    please: str
    instead: str
    """Words that make a time a correction of the last one."""
    and_: str


_WORDS = {
    "de": _Words(
        "erinnere mich, erinner mich, erinnern sie mich",
        "daran, dran, dass, an",
        "bitte",
        "nein, nee, ne, ach, doch, lieber, besser, sorry, ich meinte, mach, daraus, draus",
        "und",
    ),
    "es": _Words(
        "recuérdame, recuerdame, recuérdeme, avísame, avisame",
        "de, que, para",
        "por favor, porfa",
        "no, mejor, perdón, espera, quise decir, que sea",
        "y",
    ),
    "fr": _Words(
        "rappelle-moi, rappelle moi, rappelez-moi, fais-moi penser, fais moi penser",
        "de, à, que",
        "s'il te plaît, s'il vous plaît, stp, svp",
        "non, plutôt, plutot, pardon, en fait, finalement, mets",
        "et",
    ),
    "it": _Words(
        "ricordami, mi ricordi",
        "di, che",
        "per favore",
        "no, anzi, meglio, scusa, facciamo, piuttosto",
        "e",
    ),
    "nl": _Words(
        "herinner me eraan, herinner me er, herinner mij er, herinner me, herinner mij",
        "eraan, aan, om, dat",
        "alsjeblieft, aub",
        "nee, doe maar, toch, liever, sorry, ik bedoel",
        "en",
    ),
    "pt": _Words(
        "me lembra, me lembre, lembra-me, lembre-me, me avisa",
        "de, que, para",
        "por favor",
        "não, nao, melhor, aliás, desculpa, na verdade, pensando bem",
        "e",
    ),
    "ru": _Words(
        "напомни мне, напомните мне, напомни, напомните",
        "что, чтобы",
        "пожалуйста",
        "нет, лучше, давай, ой, точнее, вернее",
        "и",
    ),
}
_ANY_INSTEAD = ", ".join(
    (
        "no, sorry, oops, wait, actually, i meant, i mean, make it, make that, rather, instead",
        *(words.instead for words in _WORDS.values()),
    )
)
_EDGE = " ,:.!"


def read(intent: Intent, line: str, previous: Previous, code: str) -> dict[str, str] | None:
    if (words := _WORDS.get(code)) is None or "?" in line:
        return None
    line = _without_edges(line, words.please)
    if intent is Intent.REMIND:
        return _reminder(line, words, code)
    return _correction(line, previous, words, code) if intent is Intent.CHANGE_REMINDER else None


def _reminder(line: str, words: _Words, code: str) -> dict[str, str] | None:
    if not (asked := _any_of(words.remind_me).search(line)):
        return None
    before, rest = line[: asked.start()].strip(_EDGE), line[asked.end() :]
    if before and not ((led := leading_time(before, code)) and led.end == len(before)):
        return None
    text, when = split_time(f"{before} {_without_edges(rest, words.please)}".strip(), code)
    text = _without_opening(text, words.before_the_task)
    # Without an hour it may ask what is on a day, and with "and" it may ask two things.
    is_plain = text and is_time(when, code) and not _any_of(words.and_).search(text)
    return {"text": text, "when": when} if is_plain and _is_timed(when, code) else None


def _is_timed(when: str, code: str) -> bool:
    return bool((led := leading_time(when, code)) and names_an_hour(led.fields))


def _correction(line: str, previous: Previous, words: _Words, code: str) -> dict[str, str] | None:
    number = previous.result.get("number") if previous.tool in NUMBERING_TOOLS else None
    when = _without_edges(line, words.instead)
    if number and when != line and (is_time(when, code) or read_shift(when, code)):
        return {"which": str(number), "when": when}
    return None


def correction_in(line: str) -> str:
    """What "no, at 6" puts in the place of the last time, in any language. Else empty."""
    rest = _without_edges(line, _ANY_INSTEAD)
    return rest if rest != line.strip(_EDGE) else ""


@cache
def _any_of(spellings: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, spellings.split(', ')))})\b", re.IGNORECASE)


def _without_opening(text: str, spellings: str) -> str:
    while found := _any_of(spellings).match(text := text.lstrip(_EDGE)):
        text = text[found.end() :]
    return text


def _without_edges(text: str, spellings: str) -> str:
    text = _without_opening(text, spellings).rstrip(_EDGE)
    closing = (one for one in _any_of(spellings).finditer(text) if one.end() == len(text))
    return next((text[: one.start()].rstrip(_EDGE) for one in closing), text)
