"""Cutting text into comparable words, so that a value is known again however it is spelled."""

import html
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header, make_header
from urllib.parse import unquote

PARTICLES = frozenset(
    {"al", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "do", "dos", "du", "el"}
    | {"la", "le", "ten", "ter", "van", "von", "zu"}
)
"""The small words with which a surname may begin."""
TITLES = frozenset(
    {"mr", "mrs", "ms", "miss", "sir", "dr", "prof", "herr", "frau", "sra", "mme", "dott", "dhr"}
    | {"mevr", "señor", "senor", "señora", "senora", "madame", "monsieur", "signor", "signora"}
)
SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "md", "phd"})

# Scripts written without spaces: each character is a word, and ends a Latin word beside it.
UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"

# Escapes count as the characters that they stand for: some part words, and some are letters.
_ESCAPED_SIGN = r"%(?:2[0-9A-Fa-f]|3[A-Fa-f]|40|0[9ADad])|\\[nrt](?=[A-Z0-9])|&#?\w{2,6};"
_ESCAPED_LETTER = (
    r"&(?:[A-Za-z]{1,2}(?:acute|grave|uml|circ|tilde|ring|slash|cedil|caron|lig)"
    r"|\#(?:19[2-9]|[2-9][0-9]{2}|[xX](?:[C-Fc-f]|1[0-9A-Fa-f])[0-9A-Fa-f]));"
    r"|[%=](?:[Cc][3-9A-Fa-f]|[Dd][0-9A-Fa-f])[%=][89ABab][0-9A-Fa-f]"
)
_WORD = re.compile(
    rf"((?:[^\W_{UNSPACED}]|[\u0300-\u036f]|{_ESCAPED_LETTER})+|[^\W_])|{_ESCAPED_SIGN}"
)
_MAY_ESCAPE = re.compile(r"[%&=\\]")
_PLAIN_WORD = re.compile("[a-z0-9]+")
_ENCODED_WORD = r"=\?[\w-]{1,40}\?[BbQq]\?[^?\s]*+\?="
_ENCODED_WORDS = re.compile(rf"{_ENCODED_WORD}(?:\s*+{_ENCODED_WORD}){{0,50}}")


def _table(pairs: str) -> dict[int, str]:
    return {ord(pair[0]): pair[1:] for pair in pairs.split()}


_DIGRAPHS = _table("äae öoe üue øoe åaa")
_LATIN = _table("øo æae œoe łl đd ðd þth ıi")
_ANY_SCRIPT = _LATIN | _table(
    """аa бb вv гg дd еe жzh зz иi іi кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ ыy ь
    эe юyu яya αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs τt υy φf χch ψps ωo"""
)
# Short words of another script spell a Latin name by chance, as "том" does.
_SHORTEST_ROMANISED = 4


def _unescaped(word: str) -> str:
    return unquote(html.unescape(word).replace("=", "%"))


def fold(word: str) -> str:
    """Without case, accents, escapes or full-width forms."""
    if word.isascii() and word.isalnum():
        return word.lower()
    letters = unicodedata.normalize("NFKD", _unescaped(word).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).lower()


def romanised(word: str, *, digraphs: bool = False) -> str:
    """Folded, and in the letters a to z where it can be. With ``digraphs``, ö is oe."""
    if word.isascii() and word.isalnum():
        return word.lower()
    if digraphs:
        word = unicodedata.normalize("NFC", _unescaped(word).lower()).translate(_DIGRAPHS)
    folded = fold(word)
    return folded.translate(_ANY_SCRIPT if len(folded) >= _SHORTEST_ROMANISED else _LATIN)


def encoded_words(text: str) -> Iterator[tuple[int, int, str]]:
    """Where a text has a MIME header's ``=?UTF-8?B?…?=``, and what that says."""
    for match in _ENCODED_WORDS.finditer(text):
        with suppress(ValueError, LookupError, MessageError):
            yield *match.span(), str(make_header(decode_header(match[0])))


def words_in(text: str) -> Iterator[re.Match[str]]:
    return (match for match in _WORD.finditer(text) if match[1])


def folded_words(text: str) -> list[str]:
    if text.isascii() and not _MAY_ESCAPE.search(text):
        return _PLAIN_WORD.findall(text.lower())
    return [fold(match[0]) for match in words_in(text)]


def search_form(value: str) -> str:
    """One form for all spellings of a value: "+45 12 34" and "451234" share it."""
    return "".join(folded_words(value))
