"""Whether a small model's answer meets the question, and quoting the sentence that does."""

from contextlib import suppress

from core.checking.sentences import sentences, stems
from core.errors import SetupError
from core.language.phrases import Phrase
from core.privacy.restore import restore_everywhere
from core.privacy.spans import fixed
from core.turn.citing import made_from
from core.turn.scope import TurnScope
from core.turn.state import Draft

_FOUND = Phrase("This is what I found:")
_MOST_WEIGHED = 16
# The reranker's log-odds. A sentence needs less if the model's answer was made of it.
_FITS, _FITS_IF_USED, _USED = 1.0, -0.5, 0.6
# The reranker misjudges an answer of more sentences, such as a summary.
_TO_THE_POINT, _SHORT = 0.0, 2


def is_beside_the_point(scope: TurnScope, draft: Draft, answer: str) -> bool:
    """Where no passage answers, a small model recites one that is true and about something else."""
    judges, evidence, meaning = scope.options.judges, draft.evidence, scope.meaning
    is_asked = meaning.kind != "writing" and not (scope.received or scope.request.input)
    if not (judges and is_asked) or evidence.results or len(sentences(answer)) > _SHORT:
        return False
    if not made_from(answer, evidence.passages, ()):
        return False
    real, readings = restore_everywhere(answer, scope.vault), {meaning.query, *meaning.requests}
    with suppress(SetupError), scope.trace.meter.timing("check"):
        return all(judges.fit(asked, real) < _TO_THE_POINT for asked in readings)
    return False


def quotation(scope: TurnScope, failed: Draft) -> Draft | None:
    if (judges := scope.options.judges) is None:
        return None
    said = stems(failed.text)
    words = said | stems(scope.meaning.query)
    quotable = [
        (sentence.strip(), _with_the_next(passage, sentence), source)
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
            text = fixed(f"{scope.say(_FOUND)}\n\n> {best[1]}")
            return Draft(text, failed.agent, failed.evidence, (best[2],))
    return None


def _with_the_next(passage: str, sentence: str) -> str:
    """The sentence that fits best may only name the problem, whose remedy then follows."""
    line = passage[passage.index(sentence) :].partition("\n")[0]
    return "".join(sentences(line)[:2]).strip()
