"""Opening the models that check an answer."""

from functools import cache, partial
from pathlib import Path

import structlog

from adapters.embedding.model import Embedder
from adapters.embedding.stances import StanceReader
from adapters.entailment.judge import MODEL, EntailmentJudge
from adapters.library.reranker import RERANKER, fit
from core.checking.judges import Judges
from core.errors import SetupError

log = structlog.get_logger()


@cache
def open_judges(models: Path) -> Judges:
    """Fetched now, so that no user waits for that. They take memory only once they are needed."""
    try:
        MODEL.prepare(models)
    except SetupError as error:
        log.warning("checking_answers_by_words_alone", reason=str(error))
    return Judges(
        EntailmentJudge(models), StanceReader(Embedder(models), models), partial(_fit, models)
    )


def _fit(models: Path, question: str, text: str) -> float:
    """No turn waits for the reranker's download."""
    if not RERANKER.is_ready(models):
        raise SetupError(f"{RERANKER.name} has not arrived yet.")
    return fit(models, question, text)
