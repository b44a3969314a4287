"""Scores masks against labelled texts.

A span leaks if any letter or digit of it shows. A word is over-masked if it touches no labelled
span and any of it is masked. Spans typed OTHER count in neither.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from core.privacy.spans import Detector, Span

Offsets = Sequence[Sequence[int]]

_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Labelled:
    origin: str
    text: str
    spans: list[Span]


def read_sets(folder: Path) -> list[Labelled]:
    """Each line of each .jsonl file is {"text", "spans": [{"start", "end", "type"}]}."""
    texts = []
    for path in sorted(folder.glob("*.jsonl")):
        for record in map(json.loads, filter(None, path.read_bytes().splitlines())):
            spans = [Span(span["start"], span["end"], span["type"]) for span in record["spans"]]
            texts.append(Labelled(path.stem, record["text"], spans))
    return texts


def is_held_out(item: Labelled) -> bool:
    """Half of the texts, which nothing may be tuned on. Letter case does not part two texts."""
    return zlib.crc32(item.text.lower().encode()) % 2 == 1


def things_masked(detector: Detector) -> list[bool]:
    """For each medicine, disease and product in detection_things.txt, whether it is masked."""
    outcomes = []
    path = Path(__file__).with_name("detection_things.txt")
    for line in path.read_text(encoding="utf-8").splitlines():
        text = re.sub("[‹›]", "", line)
        masked = _positions(span[:2] for span in detector.find(text))
        for thing in re.findall("‹(.*?)›", line):
            start = text.index(thing)
            outcomes.append(not masked.isdisjoint(range(start, start + len(thing))))
    return outcomes


def score(texts: Sequence[Labelled], masks: Sequence[Offsets]) -> dict[str, list[bool]]:
    """For each row of the report, whether each span leaked or each word was over-masked."""
    sets_with_labels = {item.origin for item in texts if item.spans}
    rows: defaultdict[str, list[bool]] = defaultdict(list)
    for item, mask in zip(texts, masks, strict=True):
        masked = _positions(mask)
        group = item.origin.rpartition(".")[2]  # The language, of a set such as chat.de.
        for start, end, kind in item.spans:
            if kind != "OTHER":
                leaked = any(item.text[i].isalnum() and i not in masked for i in range(start, end))
                for row in ("all", f"by type, {kind}", f"in {group}"):
                    rows[f"Leaked: {row}"].append(leaked)
        labelled = _positions(span[:2] for span in item.spans)
        words = (range(*word.span()) for word in _WORD.finditer(item.text))
        hits = [not masked.isdisjoint(word) for word in words if labelled.isdisjoint(word)]
        rows[f"Other words masked: in {group}"] += hits
        if item.origin in sets_with_labels:
            rows["Other words masked: all labelled sets"] += hits
    return dict(sorted(rows.items()))


def _positions(spans: Iterable[Sequence[int]]) -> set[int]:
    return {position for start, end in spans for position in range(start, end)}
