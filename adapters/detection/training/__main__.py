"""Trains the name model on one core, and writes how its weights differ from the base model's.

Run as ``python -m adapters.detection.training CORPORA BASE TARGET``; see model/MODEL_CARD.md.
"""

import random
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from faker import Faker  # type: ignore[import-not-found, unused-ignore]
from safetensors.torch import load_file
from torch.nn import functional  # type: ignore[import-not-found, unused-ignore]

from adapters.detection.model.conversion import OWN_LABELS, OWN_LAYERS
from adapters.detection.model.pieces import Cutter
from adapters.detection.training.examples import contrasts, examples
from adapters.detection.training.generation import Sentence

# Of the base's twelve layers, the first three stay as they are and the last two are dropped.
TRAINED_LAYERS = range(3, OWN_LAYERS)
HEADS, WIDTH = 12, 384
BATCH_PIECES = 480
LONGEST = 96
IGNORED = -100

Weights = dict[str, Any]
Row = list[tuple[int, int]]


def labelled(sentence: Sentence, cutter: Cutter) -> Row:
    """Each piece's id and label."""
    text = "".join(part for part, _ in sentence)
    labels = [label for part, label in sentence for _ in part]
    return [
        (piece, OWN_LABELS.index(label) if (label := labels[start]) else IGNORED)
        for piece, start, _ in cutter.cut(text, 0, len(text))
    ]


def batches(sentences: list[Sentence], cutter: Cutter) -> list[list[Row]]:
    """The rows of a batch have one length, so nothing is padded. Some hold several sentences."""
    random.shuffle(sentences)
    by_length = defaultdict(list)
    while sentences:
        joined = sentences.pop()
        for _ in range(random.randint(1, 4) if random.random() < 0.07 else 0):
            joined = [*joined, (" ", "O"), *(sentences.pop() if sentences else [])]
        row = labelled(joined, cutter)[:LONGEST]
        by_length[len(row)].append(row)
    result = []
    for length, rows in by_length.items():
        count = max(1, round(len(rows) * (length + 2) / BATCH_PIECES))
        result += [rows[index::count] for index in range(count)]
    random.shuffle(result)
    return result


def logits(weights: Weights, ids: Any) -> Any:
    """BERT's forward pass, without dropout."""

    def dense(x: Any, name: str) -> Any:
        return functional.linear(x, weights[f"{name}.weight"], weights[f"{name}.bias"])

    def norm(x: Any, name: str) -> Any:
        gain, bias = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(x, [WIDTH], gain, bias, 1e-12)

    x = weights["embeddings.word_embeddings.weight"][ids]
    x = x + weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
    x = norm(x + weights["embeddings.token_type_embeddings.weight"][0], "embeddings")
    for index in range(TRAINED_LAYERS.stop):
        layer = f"encoder.layer.{index}"
        projections = (
            dense(x, f"{layer}.attention.self.{part}").unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = functional.scaled_dot_product_attention(*projections).transpose(1, 2).flatten(2)
        x = norm(x + dense(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        fed = functional.gelu(dense(x, f"{layer}.intermediate.dense"))
        x = norm(x + dense(fed, f"{layer}.output.dense"), f"{layer}.output")
    return dense(x, "classifier")


def loss_of(weights: Weights, batch: list[Row], cutter: Cutter) -> Any:
    ids = torch.tensor([cutter.framed([piece for piece, _ in row]) for row in batch])
    labels = torch.tensor([[label for _, label in row] for row in batch])
    guesses = logits(weights, ids)[:, 1:-1].flatten(0, 1)
    return functional.cross_entropy(guesses, labels.flatten(), reduction="sum") / BATCH_PIECES


def save(trained: Weights, base: Weights, target: Path) -> None:
    """Each difference is stored in 8 bits, with a scale for each row."""
    arrays: Weights = {}
    for name, weight in trained.items():
        change = (weight - base.get(name, 0)).numpy()
        scale = np.maximum(np.abs(change).max(axis=-1, keepdims=True), 1e-12) / 127
        arrays |= {name: np.round(change / scale).astype(np.int8), f"{name}.scale": scale}
    np.savez_compressed(target, **arrays)


def fit(
    trained: Weights, base: Weights, sentences: list[Sentence], cutter: Cutter, top_rate: float
) -> None:
    """One pass over the sentences. The classifier, which is new, learns five times as fast."""
    steps = batches(sentences, cutter)
    parameters = [weight.requires_grad_() for weight in trained.values()]
    groups = [{"params": parameters[:-2]}, {"params": parameters[-2:]}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
    warm_up = min(80, len(steps) // 10)
    for step, batch in enumerate(steps, 1):
        rate = top_rate * min(step / warm_up, 1 - (step - 1) / len(steps))
        optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = rate, 5 * rate
        loss = loss_of(base | trained, batch, cutter)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 50 == 0:
            sys.stderr.write(f"Step {step} of {len(steps)}: loss {loss.item():.4f}\n")


def train(corpora: Path, base_folder: Path, target: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cutter = Cutter(base_folder / "tokenizer.json")
    base = load_file(base_folder / "model.safetensors")
    prefixes = tuple(f"encoder.layer.{index}." for index in TRAINED_LAYERS)
    trained = {name: base[name].clone() for name in base if name.startswith(prefixes)}
    trained["classifier.weight"] = torch.zeros(len(OWN_LABELS), WIDTH)
    trained["classifier.bias"] = torch.tensor([0.0, -2.0, -3.0])
    passes = []
    for seed, (sentences_from, rate) in enumerate([(examples, 2.5e-4), (contrasts, 7e-5)]):
        random.seed(seed)
        Faker.seed(seed)
        fit(trained, base, sentences_from(corpora), cutter, rate)
        passes.append({name: weight.detach().clone() for name, weight in trained.items()})
    # The first pass alone leaks "Is Lucy safe?", and the second masks too many brands.
    save({name: (passes[0][name] + passes[1][name]) / 2 for name in trained}, base, target)


if __name__ == "__main__":
    train(*map(Path, sys.argv[1:]))
