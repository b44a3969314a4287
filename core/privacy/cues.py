"""Words that show how a message speaks of a name, in the eight languages of the detector."""

import re

from core.privacy.spans import Span
from core.privacy.words import TITLES

_REACH = 40
_TITLE = re.compile(rf"\b(?:{'|'.join(sorted(TITLES))})\.? \Z", re.IGNORECASE)
_OWN_NAME = re.compile(
    r"""\b(?:(?:name|naam|nom|nome|nombre|имя)(?:\ (?:is|ist|est|es|è|é)|['’]s|\ ?:)?
    |i['’]?m|i\ am|this\ is|it['’]?s|call\ me|named|called|ich\ bin|hei(?:ß|ss)e|hier\ ist
    |soy|llamo|je\ suis|appelle|sono|chiamo|ik\ ben|heet|sou(?:\ [oa])?|chamo|зовут|я)\s+\Z""",
    re.IGNORECASE | re.VERBOSE,
)
# As in "my sister Ivy". In "my Monstera" the name is the thing itself.
_RELATION = re.compile(
    r"\b(?:my|our|meine?[mnr]?|mi|mon|ma|mi[oa]|mijn|meu|minha|мо\w{1,3}) [\w-]+,? \Z",
    re.IGNORECASE,
)
_SPEAKING = re.compile(r" (?:here|speaking|hier|aqu[ií]|ici)\b", re.IGNORECASE)
_BEFORE_SIGNATURE = re.compile(r"(?:\A|[\n,.!?–—-])\s*\Z")
_AFTER_SIGNATURE = re.compile(r"[ .!]*(?:\n|\Z)")
_WHO = re.compile(
    r"\W*(?:who|wer|qui[eé]n|qui|chi|wie|quem|кто|tell me about|what do you know about)\b",
    re.IGNORECASE,
)
_MOST_WORDS_OF_A_SHORT_QUESTION = 10


def is_called_a_person(text: str, name: Span) -> bool:
    """Whether a message introduces the name as somebody's, or is signed with it."""
    before = text[max(name.start - _REACH, 0) : name.start]
    after = text[name.end : name.end + _REACH]
    return bool(
        _OWN_NAME.search(before)
        or _TITLE.search(before)
        or (_RELATION.search(before) and text[name.start].isupper())
        or _SPEAKING.match(after)
        or (_BEFORE_SIGNATURE.search(before) and _AFTER_SIGNATURE.match(after))
    )


def asks_about(masked: str, name: Span, *, is_full_name: bool) -> bool:
    """Whether a message is a short question about a person whom it does not introduce."""
    is_short = len(masked.split()) <= _MOST_WORDS_OF_A_SHORT_QUESTION
    is_question = bool(_WHO.match(masked)) or ("?" in masked and is_full_name)
    before = masked[: name.start]
    return is_short and is_question and not (_OWN_NAME.search(before) or _RELATION.search(before))
