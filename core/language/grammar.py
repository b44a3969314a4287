"""The few words of each language that say yes, no and not, and that name a blank in a form."""

import re

from core.privacy.words import folded_words

CODES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")


def _words(text: str) -> frozenset[str]:
    return frozenset(folded_words(text))


_YES = _words("yes yeah yep sure absolutely certainly ja jawohl si claro oui certo sim да конечно")
_NO = _words("no nope nein non nee nao нет")
# Italian "mai" is left out: it is a month in German and French, and comes with "non" anyway.
_NOT = _NO | _words(
    """not cannot never none nothing neither nor without unable sorry unfortunately
    nicht nichts kein keine keinen keinem keiner nie ohne leider  nunca nada ningun ninguna sin
    ne pas aucun aucune jamais rien sans desole  nessun nessuna niente senza purtroppo
    niet geen niets nooit zonder helaas  nenhum nenhuma sem infelizmente  не ни без нельзя"""
)
_BLANK = _words(
    """your insert name address email phone number date time location city company title recipient
    sender signature link url amount price contact position
    ihr ihre dein deine adresse datum uhrzeit ort firma  tu su nombre direccion fecha hora lugar
    votre ton nom prenom heure lieu  tuo nome indirizzo data ora luogo  uw jouw naam adres tijd
    seu endereco  ваше ваш имя адрес дата время"""
)
_SHORTENED_NOT = re.compile(r"n['’]t\b|\bn['’]\w", re.IGNORECASE)
_OPENING_WORD = re.compile(r"[\W_]*([^\W\d_]+)[*_]*(?:\s*(?:[,.!:;–—]|-\s)[*_]*\s*|$)")


def yes_or_no(text: str) -> tuple[bool | None, str]:
    """Whether the text opens with a yes or a no, and what follows that word."""
    opening = _OPENING_WORD.match(text)
    word = "".join(folded_words(opening[1])) if opening else ""
    if opening and (word in _YES or word in _NO):
        return word in _YES, text[opening.end() :]
    return None, text


def is_negative(text: str) -> bool:
    """Whether it holds a negation or a regret."""
    return not _NOT.isdisjoint(folded_words(text)) or bool(_SHORTENED_NOT.search(text))


def names_a_blank(label: str) -> bool:
    """As "Your Name" does, and "Chorus" and "Source: your lease" do not."""
    return ":" not in label and not _BLANK.isdisjoint(folded_words(label))
