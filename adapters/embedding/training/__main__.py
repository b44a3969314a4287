"""Trains the classifier of messages, and writes adapters/embedding/classifier.npz.

Usage: uv run --group training python -m adapters.embedding.training MASSIVE CACHE

MASSIVE is a folder of massive.LANG.jsonl, with "text", "intent" and "slots" on each line. CACHE is
Sordino's folder of models. The sentences' vectors are kept there, so a second run is quick.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from torch import nn  # type: ignore[import-not-found, unused-ignore]

from adapters.embedding.classifier import BUCKETS, HEADS, NO_TOOL, WEIGHTS, Vector, spelling
from adapters.embedding.model import DIMENSIONS, Embedder
from adapters.embedding.training.examples import Example, massive, written

_STEPS, _BATCH, _HIDDEN = 2600, 128, 384
# The vectors have unit length, and their values are small for a network.
_GAIN = 10.0
_WRITTEN_WEIGHT, _WEIGHT_OF_A_TOOL = 2.0, 1.6
_SHRINKAGE = 1.0
_UNKNOWN = -100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("massive", type=Path)
    parser.add_argument("cache", type=Path)
    options = parser.parse_args()
    examples = [*massive(options.massive), *written()]
    vectors = embedded([example.text for example in examples], options.cache)
    labels = {head: sorted({getattr(e, head) for e in examples} - {""}) for head in HEADS}
    weights = _train(examples, vectors, labels) | _stretch(examples, vectors)
    weights |= {head: np.array(own) for head, own in labels.items()}
    np.savez_compressed(WEIGHTS, allow_pickle=False, **weights)


def embedded(texts: list[str], cache: Path) -> Vector:
    file, known = cache / "classifier-sentences.npz", {}
    if file.exists():
        with np.load(file) as stored:
            known = dict(zip(json.loads(stored["texts"].item()), stored["vectors"], strict=True))
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        known |= zip(missing, Embedder(cache).embed(missing, remember=False), strict=True)
        np.savez(file, texts=json.dumps(list(known)), vectors=np.array(list(known.values())))
    return np.array([known[text] for text in texts])


def _train(
    examples: list[Example], vectors: Vector, labels: dict[str, list[str]]
) -> dict[str, np.ndarray]:
    """Each half learns to answer alone, which carries over to other styles of writing."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    sizes = [len(own) for own in labels.values()]
    targets = torch.tensor(
        [
            [
                own.index(label) if (label := getattr(e, h)) else _UNKNOWN
                for h, own in labels.items()
            ]
            for e in examples
        ]
    )
    bags = [torch.tensor(spelling(example.text)) for example in examples]
    inputs = torch.tensor(vectors) * _GAIN
    by_spelling = nn.EmbeddingBag(BUCKETS, sum(sizes), mode="sum", sparse=True)
    nn.init.zeros_(by_spelling.weight)
    hidden, output = nn.Linear(DIMENSIONS, _HIDDEN), nn.Linear(_HIDDEN, sum(sizes[:-1]))
    by_vector = nn.Sequential(nn.Dropout(0.2), hidden, nn.ReLU(), nn.Dropout(0.4), output)
    dense = torch.optim.AdamW(by_vector.parameters(), 3e-3, weight_decay=0.1)
    sparse = torch.optim.Adagrad(by_spelling.parameters(), 0.5, initial_accumulator_value=1e-6)
    schedule = torch.optim.lr_scheduler.LinearLR(dense, 1, 0, _STEPS)
    draws = torch.multinomial(_shares(examples), _STEPS * _BATCH, replacement=True)
    balance = [_balance(drawn, size) for drawn, size in zip(targets[draws].T, sizes, strict=True)]
    balance[HEADS.index("tool")] = balance[HEADS.index("form")] = None
    for rows in draws.view(_STEPS, _BATCH):
        buckets = torch.cat([bags[row] for row in rows.tolist()])
        lengths = torch.tensor([len(bags[row]) for row in rows.tolist()])
        kept = nn.functional.dropout(lengths.rsqrt().repeat_interleave(lengths), 0.4)
        offsets = lengths.cumsum(0) - lengths
        spelled = nn.functional.embedding_bag(
            (used := buckets.unique(return_inverse=True))[1],
            by_spelling(used[0][:, None]),
            offsets,
            mode="sum",
            per_sample_weights=kept,
        )
        loss = sum(
            nn.functional.cross_entropy(
                scores, targets[rows, head], balance[head], label_smoothing=0.01
            )
            for half in (spelled.split(sizes, 1), by_vector(inputs[rows]).split(sizes[:-1], 1))
            for head, scores in enumerate(half)
        )
        by_vector.zero_grad()
        by_spelling.zero_grad()
        torch.autograd.backward(loss)
        dense.step()
        sparse.step()
        schedule.step()
    table = by_spelling.weight.detach().numpy()
    # Coarse steps lose nothing that can be measured, and make the file a third of the size.
    step = 0.4
    halves = {"hidden": hidden.weight * _GAIN, "hidden_bias": hidden.bias}
    halves |= {"output": output.weight, "output_bias": output.bias}
    return {name: value.detach().numpy().astype(np.float16) for name, value in halves.items()} | {
        "spelling": (table / step).round().clip(-127, 127).astype(np.int8),
        "step": np.array(step),
    }


def _shares(examples: list[Example]) -> torch.Tensor:
    """How often each is drawn: a tool with few examples must not drown among MASSIVE's."""
    counts = Counter(example.tool for example in examples if example.intent)
    return torch.tensor(
        [
            (1 if e.tool == NO_TOOL else min(1, (2000 / counts[e.tool]) ** 0.5))
            if e.intent
            else _WRITTEN_WEIGHT * (1 if e.tool in (NO_TOOL, "") else _WEIGHT_OF_A_TOOL)
            for e in examples
        ]
    )


def _balance(drawn: torch.Tensor, size: int) -> torch.Tensor | None:
    """Weights that make up for most of a label's rarity."""
    return drawn[drawn != _UNKNOWN].bincount(minlength=size) ** -0.7


def _stretch(examples: list[Example], vectors: Vector) -> dict[str, np.ndarray]:
    """Shrinks the directions in which the requests of one intent differ among themselves."""
    intents = np.array([example.intent for example in examples])
    groups = [vectors[intents == intent][::-1][:600] for intent in sorted(set(intents) - {""})]
    spread = np.cov(np.concatenate([group - group.mean(axis=0) for group in groups]).T)
    values, axes = np.linalg.eigh(spread)
    stretch = axes / np.sqrt(values / values.mean() + _SHRINKAGE)
    return {"centre": vectors[intents == ""].mean(axis=0), "stretch": stretch.astype(np.float16)}


if __name__ == "__main__":
    main()
