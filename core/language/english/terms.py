"""Turning requests and tool declarations into terms that can be compared."""

import re
from itertools import pairwise

from core.language.words import split_words, stem
from core.privacy.words import folded_words

# Snowball leaves these on, and so parts "payment", "tracker" and "delivery" from their verbs.
_NOUN_ENDING = re.compile(r"(?:(?<=.{4})|(?<=pay))ment$|(?<=.{4})er$|(?<=..[eo]r)i$")
_INFLECTION = re.compile(r"\w?(?:e?[sd]|i?ngs?|e)?")
# Too common, in requests or in descriptions, to say anything about a tool.
_FILLER = """
    a about after all also am an and any are as at be been before being both but by can could d did
    do does doing don e each etc for from g get give given go going good got had has have having he
    hello help her here hey hi him his how i if in into is it its just know let like ll look lookup
    m make may me might more much my need needed needs no not now of ok okay on one or our out
    please provided re return s she should so some specific specified such t tell than thank that
    the their them then there these they this those to too tool up us use user using ve very want
    was we well were what when where which while who whose why will with would yes you your
"""
FILLER = frozenset(_FILLER.split())
# These help to rank tools, but are as much at home in chat as in a request.
_EVERYDAY = """
    actually again age always another answer around ask away back bad best better big bit call
    certain come current day doubt down early end enough even evening ever every exactly fact fair
    far fast feel few fine first free friend full fun funny great happy hard hear high home hope
    hour idea information keep kind last late later learn least leave life little live long lot love
    many matter mean meet mind minute moment month morning most name never new next nice night off
    old only other over own part people perfect person place point pretty put question quick quite
    ready real really right run same save say second see sense short small something soon sort sound
    start still stop subject sure take talk thing think time today tomorrow tonight topic true try
    two type wait way week weekend wish work world wrong year yesterday
"""


def stems(text: str) -> tuple[str, ...]:
    """For matching keywords: "containers" is a form of "container", but "contains" is not."""
    return tuple(map(_uninflected, folded_words(text)))


def _uninflected(word: str) -> str:
    root = stem(word, "english")
    ending = word[len(root) :]
    return root if _INFLECTION.fullmatch(ending) else root + ending[:2]


def _root(word: str) -> str:
    # "Important" is no form of "import".
    if word.endswith(("ant", "ants")):
        return _uninflected(word)
    root, cuts = _NOUN_ENDING.subn("", stem(word, "english"))
    return stem(root, "english") if cuts else root


def terms(text: str) -> list[str]:
    """The stems worth searching for: "translation" and "translate" share one."""
    words = split_words(text)
    roots = [
        _root(word)
        for word in words
        if len(word) > 1 and word not in FILLER and not word[0].isdigit()
    ]
    # In scripts without spaces a word is a character, and only pairs of them tell anything.
    return roots + [a + b for a, b in pairwise(words) if _is_glyph(a) and _is_glyph(b)]


def _is_glyph(word: str) -> bool:
    return len(word) == 1 and not word.isascii()


EVERYDAY = frozenset(terms(_EVERYDAY))
