"""Trains the finder, and writes finder.npz.

Usage: uv run --group training python -m adapters.finder.training BASE EXAMPLES

BASE holds the published files of the judge's model. Two cores get through 8 EXAMPLES a second.
"""

import random
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import torch  # type: ignore[import-not-found, unused-ignore]

from adapters.embedding.training.examples import other_talk
from adapters.encoders import joined_parts
from adapters.finder.model import CHANGES, MOST_TOKENS, as_read
from adapters.finder.training import examples
from adapters.finder.training.sections import is_set_aside, replies, sections
from adapters.library.training.libraries import libraries
from adapters.training.deberta import DebertaTuning
from adapters.training.low_rank import DEVICE, Tensor, batches

_BATCH, _RATE, _RANK, _FIXED_LAYERS = 16, 5e-4, 16, 4
# A short example teaches nearly as much as a long one, and costs less.
_SHORT, _LONG, _SHARE_OF_LONG = 60, 150, 0.2
# Those drawn together differ in little but their label, and so teach most in one batch.
_KEPT_TOGETHER = 4
_DOUBT = 0.01
"""A few labels are wrong."""


class Row(NamedTuple):
    """The first token says whether the text answers, and the others whether their sentence does."""

    ids: list[int]
    lengths: list[int]
    """Of each sentence."""
    answering: int | None


def passes() -> Iterator[examples.Example]:
    """Each pass draws other excerpts for the same messages."""
    used = [one for one in sections() if not is_set_aside(one.lines[0])]
    tools, texts = ([one for one in used if (one.kind == "tools") == it] for it in (True, False))
    papers = [one for one in texts if one.kind in ("papers", "manuals", "work")]
    answers = [line for line in replies() if not is_set_aside(line)]
    every = (*libraries("faqs"), *libraries("faqs", Path(__file__).parent), *libraries("papers"))
    labelled = [one for one in every if not one.is_set_aside]
    strays = [one.text for one in other_talk() if one.kind not in ("", "records", "policy")]
    while True:
        drawn = [
            *(one for section in texts for one in examples.from_section(section, texts)),
            *(one for section in tools for one in examples.from_tools(section, papers)),
            *(one for line in answers for one in examples.from_replies(line)),
            *(one for library in labelled for one in examples.from_library(library, strays)),
        ]
        starts = range(0, len(drawn), _KEPT_TOGETHER)
        for start in random.sample(starts, len(starts)):
            yield from drawn[start : start + _KEPT_TOGETHER]


def rows_of(tuning: DebertaTuning) -> Iterator[Row]:
    for one in passes():
        read = as_read(one.message, one.sentences)
        ids, lengths = joined_parts(tuning.tokenizer, *read, MOST_TOKENS)
        if len(ids) < (_LONG if random.random() < _SHARE_OF_LONG else _SHORT):
            yield Row(ids, lengths, one.answering)


def loss_of(logits: Tensor, rows: list[Row]) -> Tensor:
    wanted, weights = torch.zeros(2, *logits.shape).numpy()
    for number, (_, lengths, answering) in enumerate(rows):
        wanted[number, 0], weights[number, 0] = answering is not None, 1
        start = 1
        for place, length in enumerate([] if answering == examples.SOMEWHERE else lengths):
            wanted[number, start : start + length] = place == answering
            weights[number, start : start + length] = 1 / max(length, 1) / len(lengths) ** 0.5
            start += length
    targets, shares = (torch.tensor(one, device=DEVICE) for one in (abs(wanted - _DOUBT), weights))
    losses = torch.nn.functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return (losses * shares).sum() / len(rows)


def train(base: Path, count: int) -> None:
    random.seed(0)
    tuning = DebertaTuning(base, _FIXED_LAYERS, _RANK)
    rows = list(islice(rows_of(tuning), count))
    ids = [row.ids for row in rows]

    def loss_at(batch: list[int]) -> Tensor:
        logits = tuning.label([ids[place] for place in batch])
        return loss_of(logits.float(), [rows[place] for place in batch])

    tuning.fit(batches(list(range(len(rows))), ids, _BATCH), loss_at, _RATE)
    tuning.save(CHANGES)


if __name__ == "__main__":
    train(Path(sys.argv[1]), int(sys.argv[2]))
