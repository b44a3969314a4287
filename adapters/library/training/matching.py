"""Makes weights.npz of the FAQ matcher from topics.yaml and faqs/, in about three minutes.

python -m adapters.library.training.matching
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from adapters.embedding.model import VERSION, Embedder
from adapters.library.matching.reading import second_signals
from adapters.library.matching.signals import Embed, Signals, chances
from adapters.library.matching.spelling import plain
from adapters.library.matching.topics import WEIGHTS, Floats, Stock, Topics, unit
from adapters.library.reranker import fit
from adapters.library.training.libraries import Labelled, libraries

_RIDGE, _DECAY = 0.3, 0.03
_STEPS, _LONGEST_STEP = 20, 4


def fit_topics(stock: Stock, embed: Embed) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    exact = embed([plain(wording) for wording in stock.wordings])
    packed = np.rint(127 * exact / np.abs(exact).max(axis=1, keepdims=True)).astype(np.int8)
    vectors = unit(packed.astype(np.float32))
    kernel = np.array(
        [stock.likeness(*one, vectors) for one in zip(stock.wordings, vectors, strict=True)]
    )
    wanted = np.eye(len(stock.is_topic))[stock.labels]
    return packed, np.linalg.solve(kernel + _RIDGE * np.eye(len(kernel)), wanted).astype(np.float16)


def answers_in(faq: Labelled) -> Floats:
    """A row for each message, with a one for the entry that answers it."""
    count = len(faq.entries)
    return np.eye(count + 1, count, dtype=np.float32)[[row for _, row in faq.messages]]


def fit_signals(shops: list[tuple[Floats, Floats]]) -> Floats:
    """A conditional logistic regression, by Newton's method."""
    weights = np.zeros(shops[0][0].shape[-1], np.float32)
    for _ in range(_STEPS):
        slope, curve = _DECAY * weights, _DECAY * np.eye(len(weights))
        for signals, answers in shops:
            found = chances(signals @ weights)
            expected = np.einsum("me,mes->ms", found, signals)
            slope += np.einsum("me,mes->s", found - answers, signals)
            curve += np.einsum("me,mes,met->st", found, signals, signals) - expected.T @ expected
        step = np.linalg.solve(curve, slope)
        weights -= step / max(1, np.abs(step).max() / _LONGEST_STEP)
    return weights


def main() -> None:
    cache = user_cache_path("sordino")
    stock, embed, read = Stock(), Embedder(cache).embed, partial(fit, cache)
    vectors, ridge = fit_topics(stock, embed)
    signals, faqs = Signals(Topics(stock, vectors, ridge), embed), libraries("faqs")

    def texts(faq: Labelled) -> list[str]:
        return [signals.respelt(message, faq.entries) for message, _ in faq.messages]

    def first_rows(faq: Labelled) -> Floats:
        return np.array([signals.of(text, faq.entries) for text in texts(faq)])

    def second_rows(faq: Labelled) -> Floats:
        scored = zip(texts(faq), first_rows(faq) @ first, strict=True)
        return np.array([second_signals(m, faq.entries, s, read) for m, s in scored])

    first = fit_signals([(first_rows(f), answers_in(f)) for f in faqs if not f.is_set_aside])
    # On the others, the reranker would seem surer than it is.
    second = fit_signals([(second_rows(f), answers_in(f)) for f in faqs if f.is_set_aside])
    np.savez_compressed(
        WEIGHTS, vectors=vectors, ridge=ridge, signals=first, second=second, embedder=VERSION
    )


if __name__ == "__main__":
    main()
