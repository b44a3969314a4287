"""Makes weights.npz from topics.yaml and shops.yaml, in about half a minute.

python -m adapters.library.matching.training.fit
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from ruamel.yaml import YAML

from adapters.embedding.model import VERSION, Embedder
from adapters.library.matching.signals import Embed, Signals, chances
from adapters.library.matching.spelling import plain
from adapters.library.matching.topics import WEIGHTS, Floats, Stock, Topics, unit

Labelled = tuple[Floats, Floats]
"""The signals of each message and entry, and a one wherever the entry answers the message."""

_SHOPS = Path(__file__).with_name("shops.yaml")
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


def labelled(shop: dict[str, Any], signals: Signals) -> Labelled:
    entries = [(entry["question"], entry["answer"]) for entry in shop["entries"]]
    groups = [*(entry["messages"] for entry in shop["entries"]), shop["unanswered"]]
    messages = [(line, row) for row, group in enumerate(groups) for line in group.splitlines()]
    answers = np.eye(len(groups), len(entries), dtype=np.float32)[[row for _, row in messages]]
    return np.array([signals.of(message, entries) for message, _ in messages]), answers


def fit_signals(shops: list[Labelled]) -> Floats:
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
    stock, embed = Stock(), Embedder(user_cache_path("sordino")).embed
    vectors, ridge = fit_topics(stock, embed)
    signals = Signals(Topics(stock, vectors, ridge), embed)
    shops = YAML(typ="safe").load(_SHOPS.read_text("utf-8")).values()
    weights = fit_signals([labelled(shop, signals) for shop in shops])
    np.savez_compressed(WEIGHTS, vectors=vectors, ridge=ridge, signals=weights, embedder=VERSION)


if __name__ == "__main__":
    main()
