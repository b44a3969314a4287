"""The filter plan: which nodes of the graph a search asks for."""

import re
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.graph import KINDS, Kind, Node
from core.jsontypes import JsonObject

Status: TypeAlias = Literal[
    "running",
    "stopped",
    "healthy",
    "unhealthy",
    "restarting",
    "paused",
    "broken",
    "listening",
    "conflict",
    "missing",
    "unused",
]
STATUSES: tuple[Status, ...] = get_args(Status)
USABLE: tuple[Kind, ...] = ("image", "volume", "network")

# What can have a status at all: a volume is neither running nor "not running".
_RUNNING: tuple[Kind, ...] = ("project", "service", "container")
_BEARERS: dict[Status, tuple[Kind, ...]] = dict.fromkeys(STATUSES, _RUNNING) | {
    "healthy": ("service", "container"),
    "listening": ("container", "process", "port"),
    "conflict": ("project", "service", "port"),
    "unused": USABLE,
}
_ALWAYS_SHOWN = {"terms", "resource_types", "statuses", "ports", "excluded_terms", "match"}
_MOST = 20

Terms: TypeAlias = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=_MOST)]


class Plan(BaseModel):
    """A node must meet each field that is given, by any one of its values; all terms, though."""

    model_config = ConfigDict(hide_input_in_errors=True)

    terms: Terms = []
    resource_types: list[Kind] = []
    statuses: list[Status] = []
    ports: list[Annotated[int, Field(ge=1, le=HIGHEST_PORT)]] = []
    excluded_terms: Terms = []
    match: Literal["all", "any"] = "all"
    """Of the terms."""
    status_match: Literal["all", "any"] = "any"
    port_ranges: list[tuple[int, int]] = []
    """With both ends. They add to ``ports``."""
    excluded_types: list[Kind] = []
    excluded_statuses: list[Status] = []
    excluded_port_ranges: list[tuple[int, int]] = []
    alternatives: list["Plan"] = []
    """What one of these admits is admitted too."""
    unknown_names: list[str] = []
    not_understood: list[str] = []

    def admits(self, node: Node) -> bool:
        return self._fits(node) or any(other.admits(node) for other in self.alternatives)

    def _fits(self, node: Node) -> bool:
        statuses, ports = {node.status, *node.also}, node.ports | node.inner_ports
        of_terms = all if self.match == "all" else any
        of_statuses = all if self.status_match == "all" else any
        wanted = [*((port, port) for port in self.ports), *self.port_ranges]
        return (
            node.type in (self.resource_types or self._implied_types())
            and node.type not in self.excluded_types
            and (not self.terms or of_terms(has_term(node, term) for term in self.terms))
            and not any(has_term(node, term) for term in self.excluded_terms)
            and (not self.statuses or of_statuses(status in statuses for status in self.statuses))
            and statuses.isdisjoint(self.excluded_statuses)
            and (not wanted or _within(ports, wanted))
            and not _within(ports, self.excluded_port_ranges)
        )

    def _implied_types(self) -> list[Kind]:
        return [k for k in KINDS if all(k in _BEARERS[status] for status in self.excluded_statuses)]

    def shown(self) -> JsonObject:
        """For the API: the six basic fields, and any other that is in use."""
        basic = self.model_dump(mode="json", include=_ALWAYS_SHOWN)
        return basic | self.model_dump(mode="json", exclude_defaults=True)


def has_term(node: Node, term: str) -> bool:
    """A number at its end counts whole, so "postgres:1" is not in "postgres:17"."""
    text, wanted = f"{node.name} {node.detail}".casefold(), term.casefold()
    if wanted in (node.id.casefold(), node.id.partition(":")[2]):
        return True
    return wanted in text and bool(re.search(rf"{re.escape(wanted)}(?!(?<=\d)\d)", text))


def _within(ports: set[int], ranges: list[tuple[int, int]]) -> bool:
    return any(low <= port <= high for low, high in ranges for port in ports)
