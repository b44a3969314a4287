"""A small chart parser: every meaning of every stretch of words, by rules that combine meanings."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

Found: TypeAlias = dict[str, Any]
"""The values that a rule matched, by their kind, or by the name that the rule gave them."""
Meanings: TypeAlias = dict[str, list[tuple[Any, int]]]
"""What starts at one word: for each kind, the values and the words before which they end."""


class _Step(NamedTuple):
    name: str
    kinds: tuple[str, ...]
    is_optional: bool


class Rule:
    """A pattern such as "in about? n=number|one unit", and the value that it makes, or None."""

    def __init__(self, kind: str, pattern: str, make: Callable[[Found], Any]) -> None:
        self.kind, self.make = kind, make
        self.steps: list[_Step] = []
        self.first_kinds: set[str] = set()
        for word in pattern.split():
            name, _, kinds = word.rstrip("?").rpartition("=")
            if all(step.is_optional for step in self.steps):
                self.first_kinds.update(kinds.split("|"))
            self.steps.append(_Step(name, tuple(kinds.split("|")), word.endswith("?")))


def add(meanings: Meanings, kind: str, value: object, end: int) -> None:
    if (value, end) not in (known := meanings.setdefault(kind, [])):
        known.append((value, end))


def complete(chart: Sequence[Meanings], rules: Sequence[Rule]) -> None:
    """Adds what the rules make. A rule's first word sees only what earlier rules have made.

    The chart ends with an empty entry. No rule may grow without end, so the cost is linear.
    """
    for start in reversed(range(len(chart))):
        if not (meanings := chart[start]):
            continue
        for rule in rules:
            if rule.first_kinds.isdisjoint(meanings):
                continue
            for found, end in list(_matches(chart, rule.steps, start, {})):
                if (value := rule.make(found)) is not None:
                    add(meanings, rule.kind, value, end)


def _matches(
    chart: Sequence[Meanings], steps: Sequence[_Step], at: int, found: Found
) -> Iterator[tuple[Found, int]]:
    if not steps:
        yield found, at
        return
    step = steps[0]
    for kind in step.kinds:
        for value, end in chart[at].get(kind, ()):
            yield from _matches(chart, steps[1:], end, found | {step.name or kind: value})
    if step.is_optional:
        yield from _matches(chart, steps[1:], at, found)
