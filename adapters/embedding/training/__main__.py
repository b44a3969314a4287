"""Trains the classifier of messages, and writes classifier.npz and reader.npz.

Usage: uv run --group training python -m adapters.embedding.training MASSIVE BASE

MASSIVE is a folder of massive.LANG.jsonl, with "text", "intent" and "slots" on each line. BASE
holds the published files of the sentence model.
"""

import random
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from torch import nn  # type: ignore[import-not-found, unused-ignore]

from adapters.embedding.classifier import BUCKETS, HEADS, NO_TOOL, WEIGHTS, spelling
from adapters.embedding.model import DIMENSIONS, READER_CHANGES
from adapters.embedding.training.example import Example
from adapters.embedding.training.examples import written
from adapters.embedding.training.low_rank import DEVICE, Tensor, Tuning, batches
from adapters.embedding.training.massive import massive
from adapters.embedding.training.threads import pairs

_STEPS, _BATCH, _RATE = 1500, 48, 1.3e-3
_SPELLING_STEPS, _SPELLING_BATCH = 1600, 256
# The vectors have unit length, and their values are small for a network.
_GAIN = 20.0
_WEIGHT_OF_A_TOOL, _WEIGHT_OF_A_PAIR, _USUAL_INTENT = 1.6, 1.2, 300
_SMOOTHING = 0.02
_SHRINKAGE = 1.0
_FIXED_LAYERS = 4
_UNKNOWN = -100

Arrays = dict[str, np.ndarray]


class Lesson:
    """The examples, how often each is drawn, and the loss for some heads' scores."""

    def __init__(self, examples: list[Example], heads: list[str], draws: int) -> None:
        self.labels = {h: sorted({getattr(e, h) for e in examples} - {""}) for h in heads}
        self.sizes = [len(own) for own in self.labels.values()]
        places = {h: {label: n for n, label in enumerate(own)} for h, own in self.labels.items()}
        targets = [[places[h].get(getattr(e, h), _UNKNOWN) for h in heads] for e in examples]
        self._targets = torch.tensor(targets, device=DEVICE)
        self.draws = random.choices(range(len(examples)), _shares(examples), k=draws)
        self._balance = [
            _balance(own) if head in ("purpose", "language") else None
            for head, own in zip(heads, self._targets[self.draws].T, strict=True)
        ]

    def loss(self, scores: Tensor, batch: list[int]) -> Tensor:
        heads = zip(scores.split(self.sizes, 1), self._targets[batch].T, self._balance, strict=True)
        return sum(
            nn.functional.cross_entropy(*head, reduction="sum", label_smoothing=_SMOOTHING)
            for head in heads
        ) / len(batch)


def train(massive_folder: Path, base: Path) -> None:
    """Each half learns to answer alone, which carries over to other styles of writing."""
    random.seed(0)
    tuning, sentences = Tuning(base, _FIXED_LAYERS), [*massive(massive_folder), *written()]
    weights = _stretch(tuning, sentences) | _by_spelling(sentences)
    weights |= _by_meaning(tuning, [*sentences, *pairs(sentences)])
    np.savez_compressed(WEIGHTS, allow_pickle=False, **weights)
    tuning.save(READER_CHANGES)


def _vectors(tuning: Tuning, rows: list[list[int]]) -> Tensor:
    tokens, is_token = tuning.read(rows)
    return nn.functional.normalize((tokens * is_token[..., None]).sum(1))


def _by_meaning(tuning: Tuning, examples: list[Example]) -> Arrays:
    lesson = Lesson(examples, [*HEADS[:-1], "link"], _STEPS * _BATCH)
    rows = tuning.ids([(e.previous, e.text) if e.previous else e.text for e in examples])
    output = nn.Linear(DIMENSIONS, sum(lesson.sizes), device=DEVICE)

    def loss_of(batch: list[int]) -> Tensor:
        return lesson.loss(output(_GAIN * _vectors(tuning, [rows[n] for n in batch])), batch)

    tuning.fit(batches(lesson.draws, rows, _BATCH), loss_of, _RATE, list(output.parameters()))
    return {
        "output": (output.weight * _GAIN).half().numpy(force=True),
        "output_bias": output.bias.half().numpy(force=True),
        "link": np.array(lesson.labels["link"]),
    }


def _by_spelling(examples: list[Example]) -> Arrays:
    lesson = Lesson(examples, list(HEADS), _SPELLING_STEPS * _SPELLING_BATCH)
    bags = [torch.tensor(spelling(example.text)) for example in examples]
    table = torch.zeros(BUCKETS, sum(lesson.sizes), device=DEVICE, requires_grad=True)
    optimiser = torch.optim.Adagrad([table], 0.4, initial_accumulator_value=1e-6)
    for batch in torch.tensor(lesson.draws).view(-1, _SPELLING_BATCH).tolist():
        buckets = torch.cat([bags[n] for n in batch]).to(DEVICE)
        lengths = torch.tensor([len(bags[n]) for n in batch], device=DEVICE)
        kept = nn.functional.dropout(lengths.rsqrt().repeat_interleave(lengths), 0.4)
        # Only the rows in use get a gradient, which is many times as fast.
        used, places = buckets.unique(return_inverse=True)
        rows = nn.functional.embedding(used, table, sparse=True)
        scores = nn.functional.embedding_bag(
            places, rows, lengths.cumsum(0) - lengths, mode="sum", per_sample_weights=kept
        )
        lesson.loss(scores, batch).backward()
        optimiser.step()
        optimiser.zero_grad()
    # Coarse steps lose nothing that can be measured, and make the file a third of the size.
    step = 0.4
    return {head: np.array(own) for head, own in lesson.labels.items()} | {
        "spelling": (table / step).round().clip(-127, 127).to(torch.int8).numpy(force=True),
        "step": np.array(step),
    }


def _shares(examples: list[Example]) -> list[float]:
    """How often each is drawn: a tool with few examples must not drown among MASSIVE's."""
    counts = Counter(example.intent for example in examples)

    def share(one: Example) -> float:
        if one.intent:
            return min(1, float((_USUAL_INTENT / counts[one.intent]) ** 0.5))
        if one.previous:
            return _WEIGHT_OF_A_PAIR
        return 1 if one.tool in (NO_TOOL, "") else _WEIGHT_OF_A_TOOL

    return list(map(share, examples))


def _balance(drawn: Tensor) -> Tensor:
    """Weights that make up for much of a label's rarity, and are one on average."""
    counts = drawn[drawn != _UNKNOWN].bincount()
    return counts**-0.5 * counts.sum() / (counts**0.5).sum()


def _stretch(untrained: Tuning, examples: list[Example]) -> Arrays:
    """Shrinks the directions in which the requests of one intent differ among themselves."""

    def sample_of(intent: str, most: int) -> np.ndarray:
        texts = [example.text for example in examples if example.intent == intent]
        rows = untrained.ids([*random.sample(texts, min(most, len(texts)))])
        with torch.no_grad():
            return np.asarray(_vectors(untrained, rows).numpy(force=True))

    groups = [sample_of(intent, 64) for intent in sorted({e.intent for e in examples} - {""})]
    spread = np.cov(np.concatenate([group - group.mean(axis=0) for group in groups]).T)
    values, axes = np.linalg.eigh(spread)
    stretch = axes / np.sqrt(values / values.mean() + _SHRINKAGE)
    return {"centre": sample_of("", 400).mean(axis=0), "stretch": stretch.astype(np.float16)}


if __name__ == "__main__":
    train(*map(Path, sys.argv[1:]))
