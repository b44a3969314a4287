"""The example requests of the built-in tools, from the examples.yaml in each toolkit's folder."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

NO_TOOL = "none"
"""In place of a tool's name, it heads requests that only sound like one of the toolkit's."""


@cache
def shipped_examples() -> dict[str, tuple[str, ...]]:
    """By tool. A file maps tools to languages, and those to texts of one request a line."""
    examples: defaultdict[str, list[str]] = defaultdict(list)
    for path in sorted(Path(__file__).parent.glob("*/examples.yaml")):
        for tool, languages in YAML(typ="safe").load(path).items():
            examples[tool] += [line for text in languages.values() for line in text.splitlines()]
    return {tool: tuple(filter(None, lines)) for tool, lines in examples.items()}
