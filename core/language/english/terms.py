"""Turning requests and tool declarations into terms that can be compared."""

import re
from itertools import pairwise

from core.privacy.words import folded_words

STEMMER = "suffix-rules-1"
"""Change it whenever `terms` changes: the document index stores them, and is then rebuilt."""

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
# Placeholders, addresses and links are arguments: their words do not say what is wanted.
_VALUE = re.compile(r"\[[A-Z_]{2,30}_\d+\]|(?<![\w.+-])[\w.+-]+@[\w.-]+|https?://\S+")
_INFLECTIONS = (
    *(("ies", "y"), ("ied", "y"), ("ss", "ss"), ("us", "us")),
    *(("ings", ""), ("ing", ""), ("eed", "eed"), ("ed", ""), ("s", "")),
)
# Longest first, and as `stem` leaves them. Not "ant": "important" is no form of "import".
_DERIVATION = re.compile(
    r"(?<=.{4})(?:ification|ization|isation|ational|ically|ionary|ation|ator|ical|ional|ment"
    r"|ery|ity|ify|ion|ist|ial|iz|is|iv|ic|al|at|er|or|ly|y)$|(?<=pay)ment$"
)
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


def stem(word: str) -> str:
    """Joins inflections only: "parcels", "tracking" and "deliveries" with their plain forms."""
    for ending, plain in _INFLECTIONS:
        if word.endswith(ending) and len(word) - len(ending) + len(plain) >= 3:
            word = word.removesuffix(ending) + plain
            break
    if len(word) > 3 and word.endswith("ie"):
        return word[:-2] + "y"
    if len(word) > 3 and (word[-1] == "e" or word[-1] == word[-2]):
        return word[:-1]
    return word


def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in folded_words(text))


def split_words(text: str) -> list[str]:
    """Identifiers come apart too: "orderID" is "order id"."""
    return folded_words(_CAMEL_HUMP.sub(" ", text))


def without_values(text: str) -> str:
    """That there is a link does say something, and a tool can have "url" as a keyword."""
    return _VALUE.sub(lambda value: " url " if "://" in value[0] else " ", text)


def terms(text: str) -> list[str]:
    """The telling words in order, as roots: "translation" and "translate" share one."""
    words = split_words(text)
    roots = [
        _DERIVATION.sub("", stem(word))
        for word in words
        if len(word) > 1 and word not in FILLER and not word[0].isdigit()
    ]
    # In scripts without spaces a word is a character, and only pairs of them tell anything.
    return roots + [a + b for a, b in pairwise(words) if _is_glyph(a) and _is_glyph(b)]


def _is_glyph(word: str) -> bool:
    return len(word) == 1 and not word.isascii()


EVERYDAY = frozenset(terms(_EVERYDAY))
