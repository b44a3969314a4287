"""Reading who "the landlord" is from a remembered fact such as "my landlord is Marta"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from adapters.toolkits.mail.names import capitalises_nouns
from adapters.toolkits.mail.query import Token, tokens_of
from core.language.ports import Language
from core.language.search_words import search_words

_MOST_NAMES = 4


def holders_of(
    words: Sequence[str], facts: Sequence[str], language: Language
) -> Iterator[tuple[set[str], list[str]]]:
    """The words that a fact uses, with each run of its other words that may name somebody."""
    forms = {word: search_words(word) for word in words}
    for fact in facts:
        if search_words(fact).isdisjoint(set().union(*forms.values())):
            continue
        tokens = tokens_of(fact, language)
        used = {t: {w for w in words if forms[w] & search_words(t.text)} for t in tokens}
        # In "Zed is married to Marta", Zed is no role of hers.
        nouns = tokens[1:] if capitalises_nouns(language) else []
        if role := {w for t in tokens if t.text.islower() or t in nouns for w in used[t]}:
            others = [t for t in tokens if "@" in t.text or not used[t]]
            for name in _names(others)[:_MOST_NAMES]:
                yield role, name


def _names(tokens: list[Token]) -> list[list[str]]:
    """Its addresses, or else its runs of capital words, or else each word."""
    runs = groupby(tokens, lambda token: token.is_term and token.text[0].isupper())
    return (
        [[token.text] for token in tokens if "@" in token.text]
        or [[token.text for token in run] for is_capital, run in runs if is_capital]
        or [[token.text] for token in tokens if token.is_term]
    )
