"""The time that a request names. A small model drops or invents parts, so the message leads."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from adapters.toolkits.mentions import without
from adapters.toolkits.sender import said
from core.language.ports import Language
from core.language.time_reading.reading import CORRECTED
from core.language.times import DAY_FIELDS, Unclear, When
from core.privacy.words import folded_words
from core.tools.context import ToolContext

MAX_CHARS = 300


def now_for(context: ToolContext) -> datetime:
    return datetime.now(context.zone())


def reading(words: str, language: Language) -> When | None:
    with suppress(Unclear):
        return language.read_stretch(words) if words else None
    return None


def first_readable(wordings: Iterable[str], language: Language) -> str:
    return next((words for words in wordings if reading(words, language)), "")


def is_within(words: str, text: str) -> bool:
    inner, outer = (" ".join(folded_words(one)) for one in (words, text))
    return bool(inner) and f" {inner} " in f" {outer} "


def length_said(context: ToolContext) -> list[tuple[float, str]]:
    """Hours and minutes that stand apart from the time, as in "a 30 minute call on Monday"."""
    language = context.language
    length = language.find_length(language.split_stretches(said(context))[0])
    return [(count, unit) for count, unit in length if unit in ("hours", "minutes")]


def time_words(context: ToolContext, given: str, *others: str) -> str:
    """The message's own words for the time, or else the model's. ``others`` name no time there."""
    language, message = context.language, said(context)
    if CORRECTED in given:
        return given
    for words in others:
        # Unless a model has left the time in them, and given none.
        if is_within(given, without(message, words)) or not language.split_stretches(words)[1]:
            message = without(message, words)
    _, runs = language.split_stretches(message)
    around = [run for run in runs if is_within(given, run)]
    own = first_readable([" ".join(runs), *around], language)
    theirs, ours = reading(given, language), reading(own, language)
    if not (theirs and ours):
        return own or given
    is_fuller = all(theirs.get(name) == value for name, value in ours.items())
    if is_fuller and all(is_within(word, message) for word in given.split()):
        return given
    # "At 3", in answer to a question, belongs to the day of the request before.
    adds_day = theirs.keys() & DAY_FIELDS and not ours.keys() & {*DAY_FIELDS, "every", "this"}
    if adds_day and (
        is_within(given, message) or language.split_stretches(context.previous().request)[1]
    ):
        return given
    return own
