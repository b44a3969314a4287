"""Teaches the reranker whether a passage answers a message, in about 35 minutes on one core.

    python -m adapters.library.training.reranker BASE TARGET

BASE holds the published files. The published model tells which passage is on a subject; a near
miss scores as well as an answer. Only a change of low rank is trained, which keeps TARGET small.
"""

import functools
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from platformdirs import user_cache_path
from safetensors.torch import load_file
from torch.nn import functional  # type: ignore[import-not-found, unused-ignore]

from adapters.bert import BERT, Layer
from adapters.embedding.model import Embedder
from adapters.embedding.training.examples import other_talk
from adapters.encoders import load_tokenizer
from adapters.library.matching.spelling import grams, plain
from adapters.library.training.libraries import Labelled, libraries

HEADS, WIDTH, LAYERS, RANK = 12, 384, 12, 16
TRAINED_LAYERS = range(2, LAYERS)
BATCH_PIECES = 1100
_RIVALS, _STRAYS, _SHARE_LENGTHENED = 5, 40, 0.2

Weights = dict[str, Any]
Pair = tuple[str, str, bool]
Row = tuple[list[int], bool]


def near_misses(library: Labelled, embedder: Embedder) -> Iterator[Pair]:
    """Each message with its entry, and with those that a search would take for it."""
    for message, row, rivals in _with_rivals(library, library.messages, embedder):
        chosen = [row] if row < len(library.entries) else []
        chosen += rivals[:1] if random.random() < 0.75 else []
        chosen += [random.choice(rivals[1:_RIVALS])] if len(chosen) < 2 else []
        yield from ((message, _as_stored(library, one, rivals), one == row) for one in chosen)


def all_misses(library: Labelled, embedder: Embedder) -> Iterator[Pair]:
    """After near misses alone, any passage that shares no word would pass for an answer."""
    none, strays = len(library.entries), _STRAYS if library.kind == "papers" else _STRAYS // 8
    messages = [*library.messages, *((text, none) for text in random.sample(_other_talk(), strays))]
    for message, row, rivals in _with_rivals(library, messages, embedder):
        chosen = [row] if row < none and random.random() < 0.85 else []
        chosen += [random.choice(rivals[:2] if random.random() < 0.45 else rivals[2:])]
        yield from ((message, _as_stored(library, one, rivals), one == row) for one in chosen)


@functools.cache
def _other_talk() -> list[str]:
    """The classifier's sentences that need no document."""
    return [one.text for one in other_talk() if one.kind not in ("", "records", "policy")]


def _with_rivals(
    library: Labelled, messages: list[tuple[str, int]], embedder: Embedder
) -> Iterator[tuple[str, int, list[int]]]:
    """The rivals are the entries that do not answer it, the nearest first."""
    texts = [" ".join(entry) for entry in library.entries]
    vectors, letters = embedder.embed(texts), [grams(text) for text in texts]
    for message, row in messages:
        own = grams(message)
        shared = np.array([len(own & some) for some in letters]) / max(len(own), 1)
        nearest = np.argsort(-(vectors @ embedder.embed([message])[0] + shared / 2)).tolist()
        yield plain(message), row, [other for other in nearest if other != row]


def _as_stored(library: Labelled, row: int, rivals: list[int]) -> str:
    """Real passages may lack a heading, and are often longer than the invented ones."""
    heading, text = library.entries[row]
    if library.kind == "papers" and random.random() < 0.3:
        heading = heading.partition(": ")[random.choice([0, 2])]
    parts = [text]
    if random.random() < _SHARE_LENGTHENED * (1 if library.kind == "papers" else 0.3):
        others = [other for other in rivals if other != row]
        parts += [
            library.entries[other][1] for other in random.sample(others, random.randint(1, 3))
        ]
        random.shuffle(parts)
    return " ".join([heading, *parts]).strip()


def batches(rows: list[Row]) -> list[list[Row]]:
    """The rows of a batch have one length, so nothing is padded."""
    random.shuffle(rows)
    by_length = defaultdict(list)
    for row in rows:
        by_length[len(row[0])].append(row)
    result = []
    for length, some in by_length.items():
        count = max(1, round(len(some) * length / BATCH_PIECES))
        result += [some[index::count] for index in range(count)]
    random.shuffle(result)
    return result


def logits(weights: Weights, ids: Any) -> Any:
    """XLM-RoBERTa's forward pass, without dropout."""

    def dense(x: Any, name: str) -> Any:
        y = functional.linear(x, weights[f"{name}.weight"], weights[f"{name}.bias"])
        if (down := weights.get(f"{name}.weight.down")) is None:
            return y
        return y + x @ down.T @ weights[f"{name}.weight.up"].T

    def norm(x: Any, name: str) -> Any:
        return functional.layer_norm(x, [WIDTH], weights[f"{name}.weight"], weights[f"{name}.bias"])

    def by_head(x: Any) -> Any:
        return x.unflatten(2, (HEADS, -1)).transpose(1, 2)

    x = weights["embeddings.word_embeddings.weight"][ids]
    x = x + weights["embeddings.position_embeddings.weight"][2 : 2 + ids.shape[1]]
    x = norm(x + weights["embeddings.token_type_embeddings.weight"][0], "embeddings.LayerNorm")
    for index in range(LAYERS):
        names = Layer(*(f"encoder.layer.{index}.{part}" for part in BERT))
        key, value = by_head(dense(x, names.key)), by_head(dense(x, names.value))
        x = x[:, :1] if index == LAYERS - 1 else x  # The classifier reads only the first token.
        mixed = functional.scaled_dot_product_attention(by_head(dense(x, names.query)), key, value)
        x = norm(x + dense(mixed.transpose(1, 2).flatten(2), names.attended), names.attention_norm)
        fed = dense(functional.gelu(dense(x, names.expand)), names.contract)
        x = norm(x + fed, names.output_norm)
    return dense(dense(x[:, 0], "classifier.dense").tanh(), "classifier.out_proj")[:, 0]


def untrained(base: Weights) -> Weights:
    """Two thin factors for each matrix, whose product is zero at first."""
    prefixes = ("classifier.", *(f"encoder.layer.{index}." for index in TRAINED_LAYERS))
    factors = {}
    for name, weight in base.items():
        if name.startswith(prefixes) and weight.dim() == 2:
            rows, columns = weight.shape
            factors[f"{name}.down"] = torch.randn(RANK, columns) / columns**0.5
            factors[f"{name}.up"] = torch.zeros(rows, RANK)
    return factors


def fit(trained: Weights, base: Weights, rows: list[Row], top_rate: float) -> None:
    """One pass over the rows."""
    steps, losses = batches(rows), []
    parameters = [factor.requires_grad_() for factor in trained.values()]
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    for step, batch in enumerate(steps, 1):
        optimiser.param_groups[0]["lr"] = top_rate * min(step / 40, 1 - (step - 1) / len(steps))
        ids, answers = map(torch.tensor, zip(*batch, strict=True))
        guesses = logits(base | trained, ids)
        loss = functional.binary_cross_entropy_with_logits(guesses, answers.float())
        (loss * ids.numel() / BATCH_PIECES).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            sys.stderr.write(f"Step {step} of {len(steps)}: loss {np.mean(losses[-50:]):.3f}\n")


def train(base_folder: Path, target: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    tokenizer = load_tokenizer(base_folder / "tokenizer.json")
    embedder = Embedder(user_cache_path("sordino"))
    used = [one for one in (*libraries("faqs"), *libraries("papers")) if not one.is_set_aside]
    stored = load_file(base_folder / "model.safetensors")
    base = {name.removeprefix("roberta."): weight for name, weight in stored.items()}
    trained = untrained(base)
    for seed, (pairs, rate) in enumerate([(near_misses, 8e-4), (all_misses, 1e-3)]):
        random.seed(seed)
        labelled = (pair for library in used for pair in pairs(library, embedder))
        fit(trained, base, [(tokenizer.encode((a, b)).ids, yes) for a, b, yes in labelled], rate)
    halved: Weights = {name: factor.detach().half().numpy() for name, factor in trained.items()}
    np.savez_compressed(target, **halved)


if __name__ == "__main__":
    train(*map(Path, sys.argv[1:]))
