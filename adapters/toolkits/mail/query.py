"""Reading a search from the user's own words: "what did Marta send last week about the boiler"."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import dropwhile, takewhile, zip_longest

from adapters.toolkits.mail.options import ADDRESS
from adapters.toolkits.mail.periods import past_days
from adapters.toolkits.mail.words import Role, words_of
from adapters.toolkits.sender import said
from core.language.ports import Language
from core.privacy.words import TITLES, fold, folded_words, search_form
from core.tools.context import ToolContext

MAX_QUERY_CHARS = 500
MAX_TERMS = 8

_TOKEN = re.compile(
    rf'["“„«](?P<quoted>[^"“”„«»]{{2,100}})["”“»]|{ADDRESS.pattern}'
    r"|[^\W_]+(?:\.[a-z]{2,}|[-./][0-9]+|[\u0300-\u036f]+[^\W_]*)*"
)
# What a small model writes for an argument that it has no value for.
_NO_VALUE = ("", "none", "null", "na", "notavailable", "notprovided", "notspecified", "unknown")
_MOST_TIME_WORDS = 30


@dataclass(frozen=True, slots=True, repr=False)
class Term:
    word: str
    may_be_sender: bool = False
    is_required: bool = False
    """It is a name or follows "from" or "about". Any other word may be mere chat."""


@dataclass(frozen=True, slots=True, repr=False)
class Query:
    terms: tuple[Term, ...] = ()
    roles: frozenset[Role] = frozenset()
    first: date | None = None
    last: date | None = None
    number: int = 0
    """Of an entry in a list, as in "the second one"."""

    @property
    def is_unread(self) -> bool:
        return "unread" in self.roles

    @property
    def is_sent(self) -> bool:
        return {"mine", "wrote"} <= self.roles and "from" not in self.roles

    @property
    def is_filtered(self) -> bool:
        return bool(self.is_unread or self.is_sent or self.first or self.last)

    @property
    def required(self) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if term.is_required)


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    text: str
    roles: frozenset[Role]
    is_term: bool
    is_name: bool
    """It is quoted, an address, or has a capital letter within its sentence."""
    end: int


def is_missing(argument: str) -> bool:
    return search_form(argument) in _NO_VALUE


def tokens_of(text: str, language: Language) -> list[Token]:
    words, text = words_of(language.code), text[:MAX_QUERY_CHARS]
    found, tokens = list(_TOKEN.finditer(text)), []
    folded = [fold(one[0]) for one in found]
    for one, word, roles in zip(found, folded, words.roles(folded), strict=True):
        begins_sentence = text[: one.start()].rstrip(" ¿¡")[-1:] in ("", ".", "!", "?", ":")
        is_capital = one[0].istitle() and not begins_sentence and len(word) > 2
        is_name = bool(one["quoted"]) or "@" in word or (is_capital and word not in TITLES)
        is_telling = word not in words.common and (len(word) > 1 or not one[0].isascii())
        is_term = not roles and (is_name or is_telling or word.isdigit())
        written = (one["quoted"] or one[0]).strip()
        tokens.append(Token(written, frozenset(roles), is_term, is_name, one.end()))
    return tokens


def read(text: str, language: Language, today: date) -> Query:
    text = text[:MAX_QUERY_CHARS]
    tokens, days = tokens_of(text, language), _days(text, language, today)
    ordinals, words = words_of(language.code).ordinals, [t.text for t in tokens if t.is_term]
    number = next((ordinals[word] for t in tokens if (word := fold(t.text)) in ordinals), 0)
    if days and (timed := _of_the_time(text, tokens, language, today)):
        before = [t for t in tokens[: tokens.index(timed[0])] if t.is_term or "about" in t.roles]
        is_topic = before and "about" in before[-1].roles  # As in "about Thursday".
        if is_topic or _is_a_person(text, timed, language, _roles(tokens)):
            days = None
        else:
            tokens, number = [token for token in tokens if token not in timed], 0
    roles, terms = _roles(tokens), _terms(tokens)
    if not days and re.fullmatch("[1-9]", " ".join(words)) and "about" not in roles:
        return Query(roles=roles, number=int(words[0]))
    first, last = days or (None, None)
    if days and "before" in roles:
        first, last = None, days[0] - timedelta(1)
    elif "since" in roles or (last == today and first != today):
        last = None
    return Query(terms, roles, first, last, number)


def _days(text: str, language: Language, today: date) -> tuple[date, date] | None:
    found = [days for when in language.find_periods(text) if (days := past_days(when, today))]
    return (min(first for first, _ in found), max(last for _, last in found)) if found else None


def _of_the_time(text: str, tokens: list[Token], language: Language, today: date) -> list[Token]:
    """The words without which the time reads otherwise."""
    whole = _days(text, language, today)
    doubtful = [token for token in tokens if token.is_term or "latest" in token.roles]
    return [
        token
        for token in doubtful[:_MOST_TIME_WORDS]
        if _days(text[: token.end - len(token.text)] + text[token.end :], language, today) != whole
    ]


def _is_a_person(text: str, timed: list[Token], language: Language, roles: frozenset[Role]) -> bool:
    """April, Julio and Марта are also months."""
    is_bare_month = all({"month", "vague"} <= when.keys() for when in language.find_periods(text))
    months_are_lower_case = language.day(date.max, "2 January").islower()
    is_capital = all(token.text.istitle() for token in timed)
    return is_bare_month and is_capital and (months_are_lower_case or "wrote" in roles)


def _roles(tokens: list[Token]) -> frozenset[Role]:
    """Without the "new" of "about the new boiler", and the "from" of "from yesterday"."""
    head = list(takewhile(lambda token: "about" not in token.roles, tokens))
    roles = {role for token in tokens for role in token.roles} - {"unread", "from"}
    # In "the new rent", but not in "new Acme mail", it belongs to the topic.
    describing = {a for a, b, c in zip_longest(head, head[1:], head[2:]) if _is_topic(b, c)}
    if any("unread" in token.roles for token in head if token not in describing):
        roles.add("unread")
    if any(token.is_term for token in dropwhile(lambda token: "from" not in token.roles, head)):
        roles.add("from")
    return frozenset(roles)


def _is_topic(token: Token | None, following: Token | None) -> bool:
    return bool(token and token.is_term and not (following and "other" in following.roles))


def _terms(tokens: list[Token]) -> tuple[Term, ...]:
    # Without a "from", the sender of "did marta write?" is somewhere before the topic.
    is_anywhere = _roles(tokens) & {"wrote", "from"} == {"wrote"}
    terms: dict[str, Term] = {}
    marker, is_topic = "", False
    for token in tokens:
        if token.is_term:
            is_sender = marker == "from" or (not is_topic and (is_anywhere or token.is_name))
            term = Term(token.text, is_sender, bool(marker) or token.is_name)
            terms.setdefault(fold(token.text), term)
            marker = ""
        elif "about" in token.roles:
            marker, is_topic = "about", True
        elif "from" in token.roles:
            marker = marker or "from"
        elif marker and token.roles & {"saying", "other"}:
            # It began a question, as in "de quoi parle le mail".
            marker, is_topic = "", False
    kept = sorted(terms.values(), key=lambda term: not term.is_required)[:MAX_TERMS]
    return tuple(term for term in terms.values() if term in kept)


def opening(text: str, language: Language) -> list[Token]:
    """The part of a request that says to whom to write, before what the mail is to say."""
    tokens = tokens_of(re.split(r":\s|\n", text, maxsplit=1)[0], language)
    # A question may begin with the same word, as "qu'as-tu" does.
    rest = takewhile(lambda token: not token.roles & {"saying", "about"}, tokens[1:])
    return [*tokens[:1], *rest]


def today_for(context: ToolContext) -> date:
    return datetime.now(context.zone()).date()


def queries_for(context: ToolContext, argument: str) -> list[Query]:
    """What to try in turn: the model's words, held against the user's."""
    message, today = said(context) if context.is_chat else "", today_for(context)
    own = read(message, context.language, today)
    if is_missing(argument):
        return [own]
    given = read(argument, context.language, today)
    if not given.terms:
        says_more = own.required or own.number or (own.terms and "wrote" in own.roles)
        return [own if says_more else _completed(given, own)]
    spoken = set(folded_words(message))
    if all(spoken.issuperset(folded_words(term.word)) for term in given.terms):
        completed = _completed(given, own)
        return [completed, own][: 1 + (len(own.terms) > len(completed.terms))]
    return [own, given] if own.number and not own.terms else [given, own][: 1 + bool(own.terms)]


def _completed(given: Query, own: Query) -> Query:
    """A model that copies "Marta" drops the "from" and the "yesterday" around her."""
    as_said = {fold(term.word): term for term in own.terms}
    terms = [as_said.pop(fold(term.word), term) for term in given.terms]
    # What it left out may belong to another request in the message.
    terms += [replace(term, is_required=False) for term in as_said.values() if term.is_required]
    timed = own if own.first or own.last else given
    return Query(
        tuple(terms[:MAX_TERMS]),
        given.roles | own.roles,
        timed.first,
        timed.last,
        own.number or given.number,
    )
