"""What a search falls back on when no mail has all its words, and choosing among its hits."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from adapters.toolkits.likeness import most_alike
from adapters.toolkits.mail import names
from adapters.toolkits.mail.finding import MAX_HITS, Finder, Found, Search
from adapters.toolkits.mail.headers import Mail
from adapters.toolkits.mail.query import Query
from core.privacy.words import folded_words, romanised

# One slip in six letters. "Marta" is not "Maria".
_SPELT_ALIKE = 0.82
# Of words and a subject, by the sentence model: among all mail, and among hits.
_ALIKE, _MORE_ALIKE = 0.6, 0.4
_NONSENSE = ["xqz", "Zorb", "blah", "Kv"]


def best_found(finder: Finder, queries: Sequence[Query]) -> Found:
    """The hits of the first query that has any, or else the mails that come closest."""
    misses = []
    for query in queries:
        if (found := _with_most_words(finder, query)).mails and not found.is_near:
            return found
        misses.append(found)
    # The user's own words come last.
    said = min(reversed(misses), key=lambda miss: len(miss.search.query.terms)).search
    closest = (_closest(finder, miss.search) for miss in misses)
    mails = next(filter(None, chain(closest, (miss.mails for miss in misses))), [])
    return Found(said, mails, is_near=bool(mails))


def _with_most_words(finder: Finder, query: Query) -> Found:
    """If no mail has all the words, those go that may be mere chat."""
    strict = finder.run(whole := finder.search_for(query))
    language = finder.context.language
    may_be_nouns = whole.people and names.capitalises_nouns(language)
    required = {term.word for term in query.required if not (may_be_nouns and term.may_be_sender)}
    optional = [word for word in whole.topics if word not in required]
    if strict.mails or not optional:
        return strict
    base = replace(whole, topics=tuple(word for word in whole.topics if word in required))
    is_chat = language.vocabulary.everyday.issuperset(language.terms(" ".join(optional)))
    is_anchored = base.people or base.topics or is_chat
    best = finder.run(base) if is_anchored else strict
    if (is_anchored and not best.mails) or len(whole.topics) == 1:
        return best

    def narrowed(word: str) -> Found:
        return finder.run(replace(base, topics=(*base.topics, word)))

    alone = {word: mails for word in optional if (mails := narrowed(word).mails)}
    # A word of a subject tells most, and then a rare one.
    for word in sorted(alone, key=lambda w: (not spelt(finder, [w], alone[w]), len(alone[w]))):
        if (found := narrowed(word)).mails:
            base, best = found.search, found
    # "The insurance company" is not any mail with "company" somewhere in its text.
    if is_anchored or len(base.topics) > 1 or spelt(finder, base.topics, best.mails):
        return best
    return Found(whole, best.mails, is_near=bool(best.mails))


def fitting(finder: Finder, words: Sequence[str], mails: Sequence[Mail]) -> list[Mail]:
    """Those whose headings the words fit best, in any language. Empty if they fit none."""
    return spelt(finder, words, mails) or _meant(finder, words, mails, _MORE_ALIKE)


def _closest(finder: Finder, search: Search) -> list[Mail]:
    """Of any time and read or not, then misspelt or in another language, then on any topic."""
    if not (query := search.query).terms:
        return []
    unfiltered = Query(query.terms, query.roles - {"unread"})
    if unfiltered != query and (mails := _with_most_words(finder, unfiltered).mails):
        return mails
    pool = finder.run(Search(unfiltered, search.people)).mails[:MAX_HITS]
    if search.people:
        return fitting(finder, search.topics, pool) or pool
    # "The invoice from Zed" is not somebody else's invoice.
    left = pool
    for term in query.required:
        left = spelt(finder, [term.word], left) or _meant(finder, [term.word], left)
    found = spelt(finder, search.topics, left) or (left if query.required else [])
    return found or _meant(finder, search.topics, pool)


def spelt(finder: Finder, words: Sequence[str], mails: Sequence[Mail]) -> list[Mail]:
    """Those whose subject and sender have most of the words, give or take an ending or a slip."""
    code = finder.context.language.code
    forms = [(romanised(names.topic_root(word, code)), romanised(word)) for word in words]

    def count(mail: Mail) -> int:
        own = [romanised(word) for word in folded_words(f"{mail.subject} {mail.sender.name}")]
        return sum(
            any(one.startswith(root) for one in own)
            or any(get_close_matches(form, own, 1, _SPELT_ALIKE) for form in (root, whole))
            for root, whole in forms
        )

    counts = list(map(count, mails))
    best = max(counts, default=0)
    return [mail for mail, own in zip(mails, counts, strict=True) if own == best > 0]


def _meant(
    finder: Finder, words: Sequence[str], mails: Sequence[Mail], least: float = _ALIKE
) -> list[Mail]:
    if not words or (embed := finder.aids.embed) is None:
        return []

    def without_noise(texts: list[str]) -> NDArray[np.float32]:
        """To the model all short texts that it does not know are alike, such as any two names."""
        vectors, noise = embed(texts), embed(_NONSENSE).mean(axis=0)
        vectors = vectors - np.outer(vectors @ noise, noise) / (noise @ noise)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)

    topic, language = " ".join(words), finder.context.language
    return most_alike(topic, mails, lambda mail: mail.subject, without_noise, language, least)
