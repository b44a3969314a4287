"""Whether a message asks for a specialist ("search online") or rules it out ("don't search")."""

import re
from functools import lru_cache

_NEGATION = re.compile(
    r"\b(?:do not|don['’]?t|never|not|no|no need to|no need for|without|instead of)"
    r"(?: (?:you|a|an|any|even|bother|to|need))* \Z",
    re.IGNORECASE,
)
_NEGATION_REACH = 40


@lru_cache(maxsize=256)
def _pattern(name: str, shortcuts: tuple[str, ...]) -> re.Pattern[str]:
    name = re.escape(name).replace("_", "[ _]").replace(r"\-", "[ -]")
    phrases = [rf"ask(?:ing)? (?:the )?{name}"]
    for phrase in shortcuts:
        verb, *rest = map(re.escape, phrase.split())
        # "without searching online", "without browsing the web"
        phrases.append(r"\s+".join([f"(?:{verb}|{verb.removesuffix('e')}ing)", *rest]))
    return re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})(?![\w'’])", re.IGNORECASE)


def wish_for(name: str, shortcuts: tuple[str, ...], text: str) -> bool | None:
    """True if the text calls for it, False if it rules it out, None if it says neither."""
    matches = list(_pattern(name, shortcuts).finditer(text))
    if not matches:
        return None
    return not any(
        _NEGATION.search(text, max(match.start() - _NEGATION_REACH, 0), match.start())
        for match in matches
    )
