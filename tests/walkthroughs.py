"""A section of a docs page, so that a test runs a walk-through as its reader would."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

DOCS = Path(__file__).parents[1] / "docs"


@dataclass(frozen=True)
class Section:
    text: str

    def blocks(self, language):
        """The code blocks in that language, in order. "" gives those that name none."""
        tokens = MarkdownIt().parse(self.text)
        return [t.content for t in tokens if t.type == "fence" and t.info.strip() == language]

    def rows(self):
        """The cells of each table row, without the headings."""
        lines = (line.strip() for line in self.text.splitlines())
        rows = [line.strip("|").split("|") for line in lines if line.startswith("|")]
        rules = {n for n, row in enumerate(rows) if re.fullmatch(r"[-: ]+", row[0])}
        body = (row for n, row in enumerate(rows) if not rules & {n, n + 1})
        return [[cell.strip() for cell in row] for row in body]


def section(page, heading):
    """From that second-level heading of docs/PAGE to the next."""
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", text, re.M | re.S)
    assert found, f"docs/{page} has no section {heading!r}"
    return Section(found[1])
