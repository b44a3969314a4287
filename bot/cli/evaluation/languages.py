"""Whether an answer is in the expected language."""

import re
from functools import cache
from typing import TYPE_CHECKING

from adapters.language.catalogues import SPOKEN

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_WORD = re.compile(r"[^\W\d_]{2,}")
_FEWEST_WORDS = 3
# Names make a short answer look foreign, so the expected language gets the benefit of the doubt.
_UNLIKELY = 0.1


def other_language(answer: str, expected: str) -> str | None:
    """The code of the language that the answer is clearly in, unless that is the expected one."""
    words = _WORD.findall(answer)
    if len(words) < _FEWEST_WORDS:
        return None
    odds = dict(_identifier().rank(" ".join(words)))
    if odds.get(expected, 1) >= _UNLIKELY:
        return None
    return str(max(odds, key=odds.__getitem__))


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([code for code in identifier.nb_classes if code in SPOKEN])
    return identifier
