"""How well facts are recalled: python -m tests.benchmarks.facts [tuning]"""

import hashlib
import sys
from pathlib import Path

from adapters.embedding.model import Embedder
from adapters.toolkits.memory.relevance import most_relevant
from bot.config.settings import settings_from


def measure(is_tuning):
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()[1:]
    cases = {fact: requests for fact, *requests in (line.split(" | ") for line in lines)}
    facts, embedder = (
        [fact for fact in cases if fact != "-"],
        Embedder(settings_from({}).sordino_cache),
    )
    vectors, related, unrelated = embedder.embed(facts), [], []
    for fact, requests in cases.items():
        for request in requests:
            if (hashlib.sha256(request.encode()).digest()[0] % 2 == 0) == is_tuning:
                found = most_relevant(request, facts, vectors @ embedder.embed([request])[0])
                (unrelated if fact == "-" else related).append(
                    not found if fact == "-" else fact in found
                )
    print(
        f"Among {len(facts)} facts, the right one is recalled for {sum(related)} of {len(related)}"
    )
    print(f"None is recalled for {sum(unrelated)} of {len(unrelated)} unrelated requests")


if __name__ == "__main__":
    measure(is_tuning=sys.argv[1:] == ["tuning"])
