"""The words by which a text is found."""

from adapters.store.keyring import Keyring
from core.language.english.terms import terms
from core.privacy.words import folded_words

_WORD_KEY_LENGTH = 12


def search_words(text: str) -> list[str]:
    """Each once, in order. Unlike in routing, numbers count: "error 4012", "room 17"."""
    numbers = [word for word in folded_words(text) if word[:1].isdigit()]
    return list(dict.fromkeys(terms(text) + numbers))


def word_key(keyring: Keyring, word: str) -> str:
    """What the full-text index holds in the word's place."""
    return keyring.digest("library word", word)[:_WORD_KEY_LENGTH]
