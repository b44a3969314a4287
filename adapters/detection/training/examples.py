"""The training examples: corpus sentences and generated ones, as people would type them."""

import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

from adapters.detection.training.generation import (
    LANGUAGES,
    Sentence,
    contrasted,
    generated,
    person,
)

# For each corpus: how often a sentence with a name is used, and how many without are.
_CORPORA = {
    "btc": (2.7, 2900),
    "wnut": (4.0, 1900),
    "germeval": (4.0, 1500),
    "factrueval": (4.0, 1000),
    "meddocan": (0.9, 800),
    "massive": (2.2, 900),
}
_GENERATED = dict.fromkeys(LANGUAGES, 1300) | {"en": 11000, "pt": 3000, "de": 1900, "common": 3000}
_LINK_OR_HANDLE = re.compile("http|@|(?<=@)")
_LABELS = {"PER": "PER", "ADDR": "ADDR"}


def examples(folder: Path) -> list[Sentence]:
    sentences = [s for path in sorted(folder.glob("*.jsonl")) for s in _from_corpus(path)]
    sentences += [generated(key) for key, count in _GENERATED.items() for _ in range(count)]
    return [_retyped(sentence) for sentence in sentences]


def contrasts(folder: Path) -> list[Sentence]:
    """Pairs that stop the model from trusting a context blindly, among some usual examples."""
    languages = [*LANGUAGES, *["en"] * 8] * 110
    pairs = [_retyped(sentence) for language in languages for sentence in contrasted(language)]
    return pairs + random.sample(examples(folder), 5000)


def _from_corpus(path: Path) -> Iterator[Sentence]:
    corpus, language = path.stem.split(".")
    repeats, plain_count = _CORPORA[corpus]
    named: list[Sentence] = []
    plain: list[Sentence] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        sentence = _parsed(line)
        (named if any(label == "PER" for _, label in sentence) else plain).append(sentence)
    random.shuffle(named)
    chosen = random.sample(plain, plain_count)
    for index in range(int(repeats * len(named))):
        sentence = named[index % len(named)]
        is_swapped = index >= len(named) and random.random() < 0.7
        chosen.append(_about_others(sentence, language) if is_swapped else sentence)
    for sentence in chosen:
        is_spoken = corpus == "massive"
        yield _written(sentence, language) if is_spoken else sentence


def _parsed(line: str) -> Sentence:
    record = json.loads(line)
    text, at = record["text"], 0
    parts: Sentence = []
    for span in sorted(record["spans"], key=lambda span: span["start"]):
        value = text[span["start"] : span["end"]]
        if span["type"] == "OTHER" and _LINK_OR_HANDLE.match(text, span["start"]):
            value = value[:4]  # They cost many pieces and teach nothing.
        parts += [(text[at : span["start"]], "O"), (value, _LABELS.get(span["type"]))]
        at = span["end"]
    return [part for part in [*parts, (text[at:], "O")] if part[0]]


def _about_others(sentence: Sentence, language: str) -> Sentence:
    """The same words around other names, so that the model learns the context."""
    return [
        (person(language, "full" if " " in text else "name") if label == "PER" else text, label)
        for text, label in sentence
    ]


def _written(sentence: Sentence, language: str) -> Sentence:
    """A lower-case transcript, half of the time with capitals and punctuation."""
    if random.random() < 0.45:
        return [(text.lower(), label) for text, label in sentence]
    (first, label), *rest = [(t.title() if kind == "PER" else t, kind) for t, kind in sentence]
    mark = random.choice(["?", ".", ""])
    opening = "¿" * (language == "es" and mark == "?")
    return [(opening, "O"), (first[0].upper() + first[1:], label), *rest, (mark, "O")]


def _retyped(sentence: Sentence) -> Sentence:
    chance = random.random()
    if chance < 0.12:
        sentence = [(_mistyped(text), label) for text, label in sentence]
    chance = random.random()
    case = str.lower if chance < 0.2 else str.upper if chance < 0.215 else str
    return [(case(text), label) for text, label in sentence]


def _mistyped(text: str) -> str:
    at = random.randrange(1, len(text) + 2)
    pair = text[at : at + 2]
    if len(pair) < 2 or not pair.isalpha():
        return text
    return text[:at] + random.choice([pair[0], pair[::-1], pair[0] + pair]) + text[at + 2 :]
