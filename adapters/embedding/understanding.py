"""Understanding a message, in any of eight languages, by its sentence vector and its spelling."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from adapters.embedding.classifier import Odds, classifier
from adapters.embedding.reader import Reader
from adapters.embedding.tool_index import VectorIndex
from core.language.ports import Kind, Meaning, Previous, ToolText

# A longer text is a document with a question: no follow-up, small talk or list of requests.
_LONGEST_FOLLOW_UP, _LONGEST_LIST = 200, 1000
_MOST_REQUESTS = 6
_MOST_QUOTED = 300
_SURE, _LIKELY, _POSSIBLE, _CONCEIVABLE = 0.9, 0.5, 0.25, 0.15
# A wrong subject misleads the search, and invented news is worse than an admission.
_STANDS_ALONE, _ABOUT_NOW = 0.4, 0.4
_MAY_SEEK_RECORDS = 0.2
_WORDS_THAT_SHOW_A_LANGUAGE = 3
_TOOLS_FOR_NOW = ("search_web", "get_weather")

_AND = {
    "en": "and|then|but",
    "de": "und|dann|danach|aber",
    "es": "y|luego|pero",
    "fr": "et|puis|mais",
    "it": "e|poi|ma",
    "nl": "en|daarna|maar",
    "pt": "e|depois|mas",
    "ru": "и|а|потом|затем|но",
}
# Not the "?" of a link, nor the full stop of "St." or "a.m.".
_SENTENCE_END = r"[;?!](?![\w-]+=) ?|(?<!\b(?-i:[A-Z][a-z]))(?<!\.\w)\. "
_JOINTS = {
    language: re.compile(rf"{_SENTENCE_END}|,? (?:(?:{words}|&),? )+", re.IGNORECASE)
    for language, words in _AND.items()
}
# The classifier alone would miss "remind me of this at 5", which is nearly a whole request.
_THIS = {
    "en": "this that these those above",
    "de": "dies diese diesen dieses daran davon dazu oben",
    "es": "esto eso este esta estos estas",
    "fr": "ceci cela ça ce cette ces dessus",
    "it": "questo questa questi queste quello sopra",
    "nl": "dit deze dat hieraan hierboven",
    "pt": "isto isso disto disso este esta acima",
    "ru": "это этом этот эту эти выше",
}
_QUOTATION = re.compile(r'[:\n"“„«]')
_INSTRUCTION = re.compile(r"[^:\n]{3,120}(?=:\s+\S)")
# More than two words after a comma are an aside: "cancel it, I fixed it myself".
_LISTED = re.compile(r",\s*[^\s,]+(?: [^\s,]+)?\s*(?:,|$)")
_LAST_QUESTION = re.compile(r"[^.!?\n]*\?")


class SentenceUnderstanding:
    """Threads can share it. Without the sentence model it goes by spelling alone."""

    def __init__(self, reader: Reader, cache: Path) -> None:
        self._cache, self._reader = cache, reader

    def index(self, tools: Sequence[ToolText]) -> VectorIndex:
        return VectorIndex(tools, self._reader, self._cache)

    def read(self, text: str, previous: Previous | None = None) -> Meaning:
        previous = previous or Previous()
        said = [*previous.earlier, previous.request] if previous.request else []
        odds = self._reader.odds(text)
        kind, language = _kind(text, odds), _language([*said, text])
        if self._opens_with_a_writing_task(text):
            kind = "writing"
        # What a text to be summarised or translated asks for is not asked of Sordino.
        quotes = kind == "writing" and _QUOTATION.search(text)
        requests = (text,) if quotes else _requests(text, language)
        asked = _LAST_QUESTION.findall(previous.answer[-_MOST_QUOTED:])[-1:]
        agrees = bool(asked) and odds.form["yes"] > _LIKELY
        accepts = agrees and self._reader.odds(asked[0]).kind["action"] > _LIKELY
        # After a call, a question that offers nothing, such as "anything else?", is politeness.
        agrees = accepts or (agrees and not previous.tool)
        answers = bool(asked) and not previous.tool and kind != "small_talk"
        before = next(self._requests_back(said), asked[0] if answers else "")
        link = self._link(before, text)
        follows = agrees or link != "new" or (answers and _may_answer(text, odds))
        repeats = follows and (agrees or link != "adds")
        subject = self._subject(said) if follows else []
        if agrees:
            kind = "action" if accepts else "general"
        if subject and not accepts:
            kind = _inherited(kind, self._kind_of_subject(subject[0]), odds, repeats)
        left_out = [request[:_MOST_QUOTED] for request in subject] + (asked if agrees else [])
        is_one = len(requests) == 1 and len(text) <= _LONGEST_LIST
        return Meaning(
            language=language,
            kind=kind,
            may_be_general=not follows and odds.kind["general"] + odds.kind["writing"] > _POSSIBLE,
            may_be_own=_own(odds) > _CONCEIVABLE,
            may_seek_records=odds.kind["records"] > _MAY_SEEK_RECORDS,
            is_about_now=kind == "general"
            and sum(map(odds.tool.__getitem__, _TOOLS_FOR_NOW)) > _ABOUT_NOW,
            requests=requests,
            is_one_request=is_one,
            is_about_one_thing=is_one and not _lists(text, language),
            is_follow_up=follows,
            repeats=repeats,
            points_at_input=odds.form["refers"] > _POSSIBLE or _says_this(text, language),
            query=" ".join([*map(str.strip, left_out), text]),
        )

    def _opens_with_a_writing_task(self, text: str) -> bool:
        """In "make this polite: turn it down", the words after the colon would drown the task."""
        task = _INSTRUCTION.match(text)
        return bool(task and self._reader.odds(task[0]).kind["writing"] > _LIKELY)

    def _kind_of_subject(self, request: str) -> Kind:
        """In doubt it is the user's own affairs, since a general follow-up goes unchecked."""
        odds = self._reader.odds(request)
        kind = _kind(request, odds)
        return "own_affairs" if kind == "general" and _own(odds) > _POSSIBLE else kind

    def _subject(self, said: Sequence[str]) -> list[str]:
        """The last request that stood by itself, and the follow-ups to it."""
        subject: list[str] = []
        for request in self._requests_back(said):
            if subject and self._link(request, subject[0]) == "new":
                break
            subject.insert(0, request)
        return subject

    def _requests_back(self, said: Sequence[str]) -> Iterator[str]:
        """The last first, and each read only when it is needed."""
        return (one for one in reversed(said) if _kind(one, self._reader.odds(one)) != "small_talk")

    def _link(self, before: str, text: str) -> str:
        """It is "new", "adds" to the subject of the message before, or "repeats" that message."""
        if not before or len(text) > _LONGEST_FOLLOW_UP:
            return "new"
        odds, chances = self._reader.odds(text), self._reader.link(before[:_MOST_QUOTED], text)
        if _kind(text, odds) == "small_talk":
            # By itself, "ducks?" sounds like small talk too.
            return "repeats" if chances["repeats"] > _SURE > odds.kind["small_talk"] else "new"
        if chances["new"] > _STANDS_ALONE and not _goes_on(text):
            return "new"
        return "repeats" if chances["repeats"] > chances["adds"] + chances["new"] else "adds"


def _kind(text: str, odds: Odds) -> Kind:
    kinds = dict(odds.kind)
    kinds["own_affairs"] = kinds.pop("records") + kinds.pop("policy")
    # Small talk gets neither tools nor passages, so a doubt counts against it.
    is_whole = odds.form["whole"] + odds.form["yes"] > _LIKELY
    if not (is_whole and kinds["small_talk"] > _LIKELY and len(text) <= _LONGEST_FOLLOW_UP):
        # Nor is "later" or "what can you do?" surely a request, to be refused as one.
        chatty = kinds.pop("small_talk")
        if chatty > _CONCEIVABLE and max(kinds.values()) < _LIKELY + chatty / 2:
            return "remark"
    return cast("Kind", max(kinds, key=kinds.__getitem__))


def _own(odds: Odds) -> float:
    return odds.kind["records"] + odds.kind["policy"]


def _goes_on(text: str) -> bool:
    """It opens with "and", which ties even a whole question to the one before."""
    return bool(_JOINTS[_language([text])].match(" " + text.lstrip("¿¡ ")))


def _may_answer(text: str, odds: Odds) -> bool:
    """Not a request that stands by itself, as after "can I help with anything else?"."""
    asks = max(chance for kind, chance in odds.kind.items() if kind != "remark")
    is_new = odds.form["whole"] > _LIKELY and asks > _LIKELY and len(text.split()) > 2
    return len(text) <= _LONGEST_LIST and not (is_new or "?" in text)


def _inherited(own: Kind, first: Kind, odds: Odds, repeats: bool) -> Kind:
    """ "How long does that take?" is general knowledge only if its subject was."""
    if repeats:
        return own if first == "remark" else first
    if own in ("action", "writing"):
        return own
    if first in ("writing", "remark"):
        return "general" if _own(odds) < _SURE else own
    return "general" if first == "general" else "own_affairs"


def _language(said: Sequence[str]) -> str:
    """That of the last message which shows one, else of the first that hints at one."""
    hinted = "en"
    for text in reversed(said):
        odds = classifier().odds(text, None)
        language = max(odds.language, key=odds.language.__getitem__)
        chance, is_whole = odds.language[language], odds.form["whole"] > _LIKELY
        if chance > _SURE and len(text[:_MOST_QUOTED].split()) >= _WORDS_THAT_SHOW_A_LANGUAGE:
            return language
        if chance > (_LIKELY if is_whole else _SURE):
            hinted = language
    return hinted


def _says_this(text: str, language: str) -> bool:
    return not set(_THIS[language].split()).isdisjoint(re.findall(r"\w+", text.lower()))


def _parts(text: str, language: str) -> list[str]:
    return [part for part in _JOINTS[language].split(" ".join(text.split())) if part]


def _lists(text: str, language: str) -> bool:
    """A second sentence that asks nothing, as in "is it in stock? I need it soon", is no item."""
    said = [one for one in re.split(_SENTENCE_END, text) if one.strip()]
    goes_on = any(classifier().odds(one, None).form["fragment"] > _LIKELY for one in said[1:])
    return goes_on or bool(_LISTED.search(text)) or len(_parts(text, language)) > len(said)


def _requests(text: str, language: str) -> tuple[str, ...]:
    """The parts are judged by spelling alone, which costs next to nothing."""
    if len(text) > _LONGEST_LIST or len(parts := _parts(text, language)) < 2:
        return (text,)
    requests = tuple(filter(_asks_something, parts))
    return requests[:_MOST_REQUESTS] if len(requests) > 1 else (text,)


def _asks_something(part: str) -> bool:
    odds = classifier().odds(part, None)
    is_idle = odds.kind["small_talk"] + odds.kind["remark"] > _LIKELY
    return " " in part and not is_idle and odds.form["fragment"] < _LIKELY
