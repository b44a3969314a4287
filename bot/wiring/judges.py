"""Opening the models that check an answer."""

from functools import cache
from pathlib import Path

import structlog

from adapters.embedding.model import Embedder
from adapters.embedding.stances import StanceReader
from adapters.entailment.judge import MODEL, EntailmentJudge
from adapters.finder.model import MODEL as FINDER
from adapters.finder.model import finder
from core.checking.judges import Judges
from core.errors import SetupError

log = structlog.get_logger()


@cache
def open_judges(models: Path) -> Judges:
    """Fetched now, so that no user waits for that. They take memory only once they are needed."""
    try:
        MODEL.prepare(models)
        FINDER.prepare(models)
    except SetupError as error:
        log.warning("checking_answers_by_words_alone", reason=str(error))
    return Judges(EntailmentJudge(models), StanceReader(Embedder(models), models), finder(models))
