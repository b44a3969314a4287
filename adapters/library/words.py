"""The words by which a text is found."""

from core.privacy.words import folded_words
from core.routing.terms import terms


def search_words(text: str) -> list[str]:
    """Each once, in order. Unlike in routing, numbers count: "error 4012", "room 17"."""
    numbers = [word for word in folded_words(text) if word[:1].isdigit()]
    return list(dict.fromkeys(terms(text) + numbers))
