"""Quoting the sentence that answers a question, when a small model has failed to reword it."""

from contextlib import suppress

from core.checking.sentences import sentences, stems
from core.errors import SetupError
from core.language.phrases import Phrase
from core.privacy.restore import restore_everywhere
from core.privacy.spans import fixed
from core.turn.scope import TurnScope
from core.turn.state import Draft

_FOUND = Phrase("This is what I found:")
_MOST_WEIGHED = 16
# The reranker's log-odds. A sentence needs less if the model's answer was made of it.
_FITS, _FITS_IF_USED, _USED = 1.0, -0.5, 0.6


def quotation(scope: TurnScope, failed: Draft) -> Draft | None:
    if (judges := scope.options.judges) is None:
        return None
    said = stems(failed.text)
    words = said | stems(scope.meaning.query)
    quotable = [
        (sentence.strip(), source)
        for passage, source in (scope.material.passages or [])[: len(failed.evidence.passages)]
        for sentence in sentences(passage)
        # Without a word in common, as across languages, the reranker misjudges a lone sentence.
        if source and sentence.rstrip().endswith((".", "!")) and stems(sentence) & words
    ][:_MOST_WEIGHED]

    def margin(sentence: str) -> float:
        own = stems(sentence)
        is_used = len(own) > 2 and len(own & said) >= _USED * len(own)
        fit = judges.fit(scope.meaning.query, restore_everywhere(sentence, scope.vault))
        return fit - (_FITS_IF_USED if is_used else _FITS)

    with suppress(SetupError):
        margins = {one: margin(one[0]) for one in quotable}
        if margins and margins[best := max(margins, key=margins.__getitem__)] >= 0:
            text = fixed(f"{scope.say(_FOUND)}\n\n> {best[0]}")
            return Draft(text, failed.agent, failed.evidence, (best[1],))
    return None
