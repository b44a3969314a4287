"""Telling by its spelling whether a message clearly shows its writer's language."""

import re
from functools import cache
from typing import TYPE_CHECKING

from adapters.embedding.classifier import classifier
from core.privacy.words import PARTICLES, folded_words

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_FEWEST_WORDS = 3
_READ_CHARS = 2000
# The two judges err in different ways, so a change needs both.
_SURE, _CONFIRMED, _FOREIGN = 0.9, 0.15, 0.8

_NOT_THEIR_WORDS = re.compile(
    r"""```.*?(?:```|\Z) | `[^`\n]*` | ^[ ]*>[^\n]* | ["“„][^"“”„]*["“”] | «[^«»]*» | »[^«»]*«
    | (?<!\S)['‘][^'‘’]*['’](?!\w) | \{[^{}]*\}
    | (?<!\S)(?=\S*?(?:[\d_/\\@#=<>|]|\w[.(]\w))\S*[^\s:]""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_LEAD_IN = re.compile(r":\s")
_BREAK = re.compile(r"\n|(?<=[.!?])\s")
_WORD = re.compile(r"[^\W\d_]+")


def shown_language(text: str, so_far: str) -> str:
    """The code of any language, spoken here or not. Empty unless the evidence is clear."""
    if text.lstrip().startswith("/"):
        return ""
    if len(text) > _READ_CHARS:
        text = f"{text[: _READ_CHARS // 2]} {text[-_READ_CHARS // 2 :]}"
    own = _NOT_THEIR_WORDS.sub(" ", text).strip()
    # What follows "Translate this:" is somebody else's.
    lead_in = _LEAD_IN.split(own, maxsplit=1)[0]
    code = _clear(lead_in if len(folded_words(lead_in)) >= _FEWEST_WORDS else own, so_far)
    # So is what stands beside a request in the language so far.
    parts = [part for part in _BREAK.split(lead_in) if _WORD.search(part)]
    if code not in ("", so_far) and parts and parts != [own]:
        for edge in (parts[0], parts[-1]):
            odds = classifier().odds(edge, None).language
            is_greeting = len(edge.split()) == 1 and edge.rstrip()[-1] in ",.!"
            if not is_greeting and odds.get(so_far, 0) > odds.get(code, 1 - odds.get(so_far, 0)):
                return ""
    return code


def _clear(text: str, so_far: str) -> str:
    if len(folded_words(text)) < _FEWEST_WORDS or _is_a_name(text):
        return ""
    odds = classifier().odds(text, None).language
    code = max(odds, key=odds.__getitem__)
    if so_far == "en" and (code == "en" or odds[code] < _SURE):
        return code if odds[code] >= _SURE else ""
    # The classifier knows only eight languages, and would take Ukrainian for Russian.
    second = dict(_identifier().rank(text))
    best = max(second, key=second.__getitem__)
    if best not in odds and second[best] >= _FOREIGN:
        return str(best)
    # It is sure of little English, to which nobody changes by a slip.
    is_confirmed = second[code] >= _CONFIRMED or best == code or code == "en"
    return code if odds[code] >= _SURE and is_confirmed else ""


def _is_a_name(text: str) -> bool:
    """Of a person, a place or a product: capitals, and at most a particle between them."""
    words = [word for word in _WORD.findall(text) if word not in PARTICLES and len(word) > 1]
    capitals = sum(word[0].isupper() for word in words)
    return capitals > 1 and len(words) - capitals < 2 and "?" not in text and not _is_shout(text)


def _is_shout(text: str) -> bool:
    return text.isupper() and len(text.split()) > _FEWEST_WORDS


@cache
def _identifier() -> "LanguageIdentifier":
    """It takes a second and 80 MB to load, which those who write English never pay."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
