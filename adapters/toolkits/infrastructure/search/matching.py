"""Applies a plan to the graph, and tells its author what an empty list does and does not mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from adapters.toolkits.infrastructure.graph import Node
from adapters.toolkits.infrastructure.search.plan import Plan
from core.language.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Found:
    plan: Plan
    """The one that was used."""
    nodes: list[Node]
    notes: list[Phrase]


def search(plan: Plan, nodes: Sequence[Node]) -> Found:
    notes = []
    if words := _quoted(plan.not_understood):
        notes.append(
            Phrase("Not understood, and no name here either, so left out: {words}.", words=words)
        )
    if names := _quoted(plan.unknown_names):
        notes.append(Phrase("Nothing here is called {names}.", names=names))
    matches = list(filter(plan.admits, nodes))
    by_port = Plan(ports=plan.ports, not_understood=plan.not_understood)
    # An empty list would read as a free port.
    if not matches and plan.ports and (holders := list(filter(by_port.admits, nodes))):
        if plan.terms or plan.excluded_terms:
            return Found(plan, [], [*notes, Phrase("Something else holds or declares that port.")])
        note = Phrase("Nothing fits all of that. These have that port.")
        return Found(by_port, holders, [*notes, note])
    return Found(plan, matches, notes)


def _quoted(words: list[str]) -> str:
    return ", ".join(f"“{word}”" for word in words)
