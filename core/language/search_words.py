"""The forms under which a word is indexed and searched for, in any script."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from core.language.words import split_words, stem
from core.privacy.words import UNSPACED, romanised

STEMMER = "snowball-by-script-1"
"""Change it whenever a text gets other forms: the document index is then rebuilt."""

_ROOT_LETTERS = 6
_SHORTEST_PART, _COMPOUND = 4, range(9, 40)
# A Korean syllable comes apart into these letters when it is folded.
_UNSPACED = re.compile(f"[{UNSPACED}\u1100-\u11ff]")
_STEMMERS = (
    (re.compile("[\u0400-\u04ff]"), ("russian",)),
    (re.compile("[\u0370-\u03ff]"), ("greek",)),
    (re.compile("[\u0600-\u06ff]"), ("arabic",)),
    # Between them, these two take off most endings of the Germanic and Romance languages.
    (re.compile("[a-z]"), ("english", "german")),
)


def searched_words(text: str) -> list[str]:
    """Folded. Where a script has no spaces, each pair of signs counts as a word."""
    words: list[str] = []
    for is_unspaced, run in groupby(split_words(text), lambda w: bool(_UNSPACED.match(w))):
        some = list(run)
        if is_unspaced:
            words += [a + b for a, b in pairwise(some)] or some
        else:
            words += [word for word in some if len(word) > 1 or word.isdigit()]
    return words


def forms_of(word: str) -> Sequence[str]:
    """Its stem, and a short root in Latin letters, which a name keeps from language to language.

    They do not depend on the text around the word, so no language has to be guessed.
    """
    if not (stems := _stems(word)):
        return [word]
    return list(dict.fromkeys((stems[0], romanised(stems[-1])[:_ROOT_LETTERS])))


def search_words(text: str) -> set[str]:
    """All that the index holds of a text."""
    words = set(searched_words(text))
    return {form for word in words for form in (*forms_of(word), *_inner_forms(word))}


def _inner_forms(word: str) -> list[str]:
    """Those of the words that a compound may end in, so that "Kaution" finds "Mietkaution"."""
    is_long = word.isascii() and word.isalpha() and len(word) in _COMPOUND
    starts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART) if is_long else ()
    return [form for start in starts for form in forms_of(word[start:])]


def _stems(word: str) -> list[str]:
    """After each of its script's stemmers."""
    languages = next((names for script, names in _STEMMERS if script.match(word)), ())
    return list(accumulate(languages, stem, initial=word))[1:] if word.isalpha() else []
