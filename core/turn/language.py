"""The language of a turn: which it is, and what the model is told of it."""

import re
from dataclasses import replace

from core.language.known import Languages, Preference
from core.language.phrases import Phrase
from core.language.ports import Language
from core.messages import ABOUT_THE_QUOTE
from core.privacy.spans import Masked, fixed
from core.routing.specialists import WIDGET
from core.runs import Source
from core.turn.plain_words import in_plain_words
from core.turn.scope import TurnScope
from core.turn.state import Turn

_SUPPLIED_TURNS = 4
# Each catalogue names its own language in these.
_ANSWER = Phrase("Answer in English.")
_WRITE = Phrase("Answer in English, unless another language is asked for.")
_LOCATION = re.compile(r"(page|row) (\d+)|rows (\d+) to (\d+)")


def language_of(turn: Turn, languages: Languages) -> Language:
    language = languages.best(turn.language.code, turn.request.language)
    return in_plain_words(language, turn.progress) if turn.request.via == WIDGET else language


def speaking(scope: TurnScope, preference: Preference) -> TurnScope:
    turn = replace(scope.turn, language=preference)
    options = replace(scope.options, language=language_of(turn, scope.options.languages))
    return replace(scope, turn=turn, options=options)


def in_their_language(scope: TurnScope) -> TurnScope:
    """The scope in the person's language, which their message may have changed."""
    request, known, languages = scope.request, scope.turn.language, scope.options.languages
    if known.is_chosen:
        return speaking(scope, known)
    # A caller that keeps the conversation may speak for many people.
    code = known.code if request.history is None else ""
    for text in _own_words(scope):
        code = languages.shown_by(text, code or languages.best(request.language).code) or code
    return speaking(scope, Preference(code))


def _own_words(scope: TurnScope) -> list[str]:
    request, history = scope.request, scope.turn.history
    if request.job != "chat" or request.scheduled or request.output_schema is not None:
        return []
    # An offered question that was tapped is in the words of the FAQ.
    if request.text == ABOUT_THE_QUOTE or (history and request.text in history[-1][-1].content):
        return []
    return [*(question for question, _ in (request.history or ())[-_SUPPLIED_TURNS:]), request.text]


def lasting_preference(scope: TurnScope) -> Preference | None:
    """None for a caller whose messages may be data, or other people's."""
    return scope.turn.language if scope.request.may_be_command else None


def language_note(scope: TurnScope) -> Masked:
    """Nothing where the caller says how to answer, or the person writes an unknown language."""
    language, known = scope.options.language, scope.turn.language
    is_obvious = language.code == "en" and not known.is_chosen
    is_unknown = known.code not in ("", language.code)
    if is_obvious or is_unknown or scope.output or scope.access.instructions:
        return fixed("")
    return fixed(scope.say(_WRITE if scope.meaning.kind == "writing" else _ANSWER))


def worded_source(scope: TurnScope, source: Source) -> Source:
    """The index holds a page's or a row's place in English."""
    if not (place := _LOCATION.fullmatch(source.location or "")):
        return source
    if place[1] == "page":
        location = Phrase("page {number}", number=place[2])
    elif place[1] == "row":
        location = Phrase("row {number}", number=place[2])
    else:
        location = Phrase("rows {first} to {last}", first=place[3], last=place[4])
    return source.model_copy(update={"location": scope.say(location)})
