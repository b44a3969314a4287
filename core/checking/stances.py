"""Telling by meaning whether a sentence admits ignorance, or says that something was done."""

from core.checking.grounds import Grounds
from core.language.grammar import is_negative

_IGNORANCE = ("I do not have that information.", "I am unable to do that.")
_DEED = ("It has been done.", "I will do it.")
_FAILURE = ("It was not done.",)
_SURE = 0.8


def admits(sentence: str, grounds: Grounds) -> bool:
    return is_negative(sentence) and _says(sentence, _IGNORANCE, grounds)


def claims_a_deed(sentence: str, grounds: Grounds) -> bool:
    return not is_negative(sentence) and _says(sentence, _DEED, grounds)


def reports_failure(sentence: str, grounds: Grounds) -> bool:
    return _says(sentence, _FAILURE, grounds)


def _says(sentence: str, claims: tuple[str, ...], grounds: Grounds) -> bool:
    return any(odds.follows >= _SURE for odds in grounds.judged(sentence, claims))
