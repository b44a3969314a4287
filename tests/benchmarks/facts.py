"""How well facts are recalled: python -m tests.benchmarks.facts [tuning]"""

import hashlib
import sys
from pathlib import Path

from adapters.embedding.model import Embedder
from adapters.toolkits.memory.relevance import most_relevant
from tests.understanding import CACHE, UNDERSTANDING


def measure(is_tuning):
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()[1:]
    cases = {fact: requests for fact, *requests in (line.split(" | ") for line in lines)}
    unrelated, facts, embedder = cases.pop("-"), list(cases), Embedder(CACHE)
    vectors = embedder.embed(facts)

    def recalled(requests):
        for text in requests:
            if (hashlib.sha256(text.encode()).digest()[0] % 2 == 0) == is_tuning:
                likenesses = vectors @ embedder.embed([text])[0]
                yield most_relevant(text, UNDERSTANDING.read(text).kind, facts, likenesses)

    right = [fact in found for fact in facts for found in recalled(cases[fact])]
    quiet = [not found for found in recalled(unrelated)]
    print(f"Among {len(facts)} facts, the right one is recalled for {sum(right)} of {len(right)}")
    print(f"None is recalled for {sum(quiet)} of {len(quiet)} unrelated requests")


if __name__ == "__main__":
    measure(is_tuning=sys.argv[1:] == ["tuning"])
