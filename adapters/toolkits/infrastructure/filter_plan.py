"""The filter plan: which nodes of the graph a search asks for."""

from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.graph import KINDS, Kind, Node
from core.language.english.machine_search import port_in, read_search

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

    def admits(self, node: Node) -> bool:
        text = f"{node.name} {node.detail}".casefold()
        own = (node.id.casefold(), node.id.partition(":")[2])
        has = [term.casefold() in text or term in own for term in self.terms]
        return (
            (not has or (all(has) if self.match == "all" else any(has)))
            and not any(term.casefold() in text for term in self.excluded_terms if term)
            and (not self.resource_types or node.type in self.resource_types)
            and (not self.statuses or not {node.status, *node.also}.isdisjoint(self.statuses))
            and (not self.ports or not (node.ports | node.inner_ports).isdisjoint(self.ports))
        )


def parsed(query: str) -> Plan:
    return Plan.model_construct(**read_search(query, KINDS, STATUSES))


def grounded(plan: Plan, nodes: Collection[Node]) -> tuple[Plan, list[str]]:
    """The plan without the words that name nothing here, and those words.

    Searched for, "taken" in "is port 80 taken?" would make the port look free.
    """
    fitting = list(filter(plan.model_copy(update={"terms": []}).admits, nodes))

    def names_something(term: str) -> bool:
        # Not by any process's command line, which may hold any word.
        known = (n for n in nodes if n.type != "process" or term.casefold() in n.name.casefold())
        return any(map(Plan.model_construct(terms=[term]).admits, (*fitting, *known)))

    idle = [term for term in plan.terms if not names_something(term)]
    # "nas:8080" is no image here, so it is an address.
    addresses = {term: port for term in idle if (port := port_in(term.partition(":")[2]))}
    terms, ports = [t for t in plan.terms if t not in idle], [*plan.ports, *addresses.values()]
    if not (terms or ports or plan.resource_types or plan.statuses):
        # It would match everything.
        return plan, []
    rest = plan.model_copy(update={"terms": terms, "ports": ports})
    return rest, [term for term in idle if term not in addresses]
