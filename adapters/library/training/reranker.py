"""Teaches the reranker whether a passage answers a message.

    python -m adapters.library.training.reranker BASE TARGET

BASE holds the published files. The published model tells which passage is on a subject, so a near
miss scores as well as an answer.
"""

import functools
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import torch  # type: ignore[import-not-found, unused-ignore]

from adapters.embedding.training.examples import other_talk
from adapters.library.matching.spelling import grams, plain
from adapters.library.training.facts import Section, sections
from adapters.library.training.libraries import Labelled, libraries
from adapters.training.low_rank import DEVICE, Tensor, Tuning, batches

_PASSES, _BATCH, _RATE = 8, 192, 1e-3
_RIVALS, _STRAYS, _SHARE_LENGTHENED = 4, 40, 0.2
_SMOOTHING = 0.01

Pair = tuple[str, str, bool]


def from_section(section: Section, others: list[Section]) -> Iterator[Pair]:
    """The same passage with a question that it answers and with one that it does not, and the
    same question with and without the sentence that answers it. Only the meaning tells them apart.
    """
    sentences = [fact.sentence for fact in section.facts]
    for place, fact in enumerate(section.facts):
        rest = sentences[:place] + sentences[place + 1 :]
        for question in fact.answered:
            yield question, _excerpt(section.heading, sentences, place), True
            if rest and random.random() < 0.5:
                yield question, _excerpt(section.heading, rest, random.randrange(len(rest))), False
            if random.random() < 0.15:
                other = random.choice(others)
                yield question, _excerpt(other.heading, [f.sentence for f in other.facts], 0), False
        for question in fact.missed:
            if random.random() < 0.75:
                yield question, _excerpt(section.heading, sentences, place), False


def _excerpt(heading: str, sentences: list[str], place: int) -> str:
    """One sentence, or more around it, as a passage, a quotation or an answer would hold them."""
    reach = random.choice([0, 0, 1, len(sentences), len(sentences)])
    shown = sentences[max(0, place - random.randint(reach // 2, reach)) : place + reach + 1]
    return " ".join([heading, *shown] if random.random() < (0.85 if reach else 0.6) else shown)


def from_library(library: Labelled) -> Iterator[Pair]:
    """Each message with its entry, with one that a search would take for it, and with any."""
    none, strays = len(library.entries), _STRAYS if library.kind == "papers" else _STRAYS // 8
    messages = [*library.messages, *((text, none) for text in random.sample(_other_talk(), strays))]
    letters = [grams(" ".join(entry)) for entry in library.entries]
    for message, row in messages:
        own = grams(message)
        rivals = sorted(set(range(none)) - {row}, key=lambda other: -len(own & letters[other]))
        chosen = [random.choice(rivals[:_RIVALS] if random.random() < 0.6 else rivals)]
        chosen += [row if row < none else random.choice(rivals[:_RIVALS])]
        yield from ((message, _as_stored(library, one, rivals), one == row) for one in chosen)


@functools.cache
def _other_talk() -> list[str]:
    """The classifier's sentences that need no document."""
    return [one.text for one in other_talk() if one.kind not in ("", "records", "policy")]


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


def passes() -> Iterator[Pair]:
    """Each pass draws other passages for the same messages."""
    used = [one for one in (*libraries("faqs"), *libraries("papers")) if not one.is_set_aside]
    parts = [one for one in sections() if not one.is_set_aside]
    for _ in range(_PASSES):
        pairs = [pair for library in used for pair in from_library(library)]
        pairs += [pair for section in parts for pair in from_section(section, parts)]
        random.shuffle(pairs)
        yield from pairs


def logits(tuning: Tuning, rows: list[list[int]]) -> Tensor:
    pooled = tuning.dense(tuning.read(rows)[0][:, 0], "classifier.dense").tanh()
    return tuning.dense(pooled, "classifier.out_proj")[:, 0]


def train(base: Path) -> Tuning:
    random.seed(0)
    tuning, pairs = Tuning(base, dropout=0.1), list(passes())
    rows = tuning.ids([(plain(message), passage) for message, passage, _ in pairs])
    answers = torch.tensor([abs(yes - _SMOOTHING) for _, _, yes in pairs], device=DEVICE)

    def loss_of(batch: list[int]) -> Tensor:
        guesses = logits(tuning, [rows[place] for place in batch])
        return torch.nn.functional.binary_cross_entropy_with_logits(guesses, answers[batch])

    tuning.fit(batches(list(range(len(rows))), rows, _BATCH), loss_of, _RATE)
    return tuning


if __name__ == "__main__":
    train(Path(sys.argv[1])).save(Path(sys.argv[2]))
