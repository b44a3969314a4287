"""The real understanding of messages, for the tests and the benchmarks."""

from platformdirs import user_cache_path

from adapters.embedding.model import READER, Embedder
from adapters.embedding.person_requests import PersonRequestReader
from adapters.embedding.reader import Reader
from adapters.embedding.understanding import SentenceUnderstanding
from core.errors import SetupError
from core.routing.retrieval import MAX_TOOLS, Retriever


class Unreachable:
    version = "none"

    def embed(self, *_texts, remember=True):
        raise SetupError("The sentence model cannot be downloaded.")

    embed_pair = embed


CACHE = user_cache_path("sordino")
UNDERSTANDING = SentenceUnderstanding(Reader(Embedder(CACHE), Embedder(CACHE, READER)), CACHE)
PERSON_REQUESTS = PersonRequestReader(Embedder(CACHE), CACHE)
WITHOUT_MODEL = SentenceUnderstanding(Reader(Unreachable(), Unreachable()), CACHE / "nowhere")


def picker(tools, understanding=UNDERSTANDING):
    """A function from a first message to the names of the tools that a small model is offered."""
    retriever = Retriever(tools)

    def pick(text, hinted=(), *, wanted=False):
        fits = retriever.rank(text, tools, understanding, hinted)
        picked = [fit for fit in fits if (fit.is_wanted if wanted else fit.is_offered)]
        return [fit.tool.name for fit in picked[:MAX_TOOLS]]

    return pick
