"""Invented FAQs and papers, with the messages that each entry answers and those that none does.

All of it is model-written and model-labelled. In papers/, "question" holds a title and a heading.
"""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ruamel.yaml import YAML

Kind = Literal["faqs", "papers"]


@dataclass(frozen=True, slots=True)
class Labelled:
    name: str
    kind: Kind
    entries: list[tuple[str, str]]
    messages: list[tuple[str, int]]
    """Each with the row of its entry, which is one past the last if none answers it."""

    @property
    def is_set_aside(self) -> bool:
        """The reranker is not trained on these, so they show how far it can be trusted."""
        return hashlib.sha256(self.name.encode()).digest()[0] % 6 == 0


def libraries(kind: Kind) -> list[Labelled]:
    found = []
    for file in sorted(Path(__file__).with_name(kind).glob("*.yaml")):
        data = YAML(typ="safe").load(file.read_text("utf-8"))
        entries = [(entry["question"], entry["answer"]) for entry in data["entries"]]
        groups = [*(entry["messages"] for entry in data["entries"]), data["unanswered"]]
        messages = [(line, row) for row, group in enumerate(groups) for line in group.splitlines()]
        found.append(Labelled(file.stem, kind, entries, messages))
    return found
