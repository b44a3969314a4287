"""The graph as a whole, and one node of it."""

from collections import Counter, defaultdict

from adapters.toolkits.infrastructure.graph import KINDS, Graph, Node
from adapters.toolkits.infrastructure.naming import named
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import declared, told
from adapters.toolkits.infrastructure.tools.rules import SHOW, WHAT_IS, rule
from adapters.toolkits.infrastructure.wording import (
    bullets,
    code,
    glued,
    joined,
    labelled,
    state_in_words,
)
from core.jsontypes import JsonObject
from core.language.phrases import Phrase

_KINDS = {
    "project": Phrase("Projects"),
    "service": Phrase("Services"),
    "container": Phrase("Containers"),
    "image": Phrase("Images"),
    "volume": Phrase("Volumes"),
    "network": Phrase("Networks"),
    "port": Phrase("Ports"),
    "process": Phrase("Processes"),
}


def _count(kind: str, statuses: Counter[str]) -> str:
    if kind not in ("container", "port", "volume", "image"):
        return labelled(_KINDS[kind], statuses.total())
    states = (glued(" ", count, state_in_words(state)) for state, count in statuses.most_common())
    return labelled(_KINDS[kind], *states)


def _project_line(node: Node) -> str:
    ports = joined(map(str, sorted(node.ports)), 6)
    state = node.status != "unknown" and state_in_words(node.status)
    return glued(", ", code(node.name), state, ports and Phrase("port {ports}", ports=ports))


@declared(
    "topology",
    rule(
        f"{SHOW} (the|my|) (topology|infrastructure), topology",
        f"{SHOW} (the|my|all|) compose projects",
        f"{WHAT_IS} running (here|on this machine|on this server|on the server|on my server)",
    ),
)
def topology_get(snapshot: Snapshot) -> JsonObject:
    """Give an overview of this machine."""
    nodes = Graph(snapshot).nodes.values()
    statuses = {kind: Counter(node.status for node in nodes if node.type == kind) for kind in KINDS}
    counts = [_count(kind, statuses[kind]) for kind in KINDS if statuses[kind]]
    projects = [_project_line(node) for node in nodes if node.type == "project"]
    troubled = joined(
        Phrase("port {port} (conflict)", port=node.name) if node.type == "port" else code(node.name)
        for node in nodes
        if node.status == "conflict" or ("broken" in node.also and node.type != "service")
    )
    return told(
        bullets(Phrase("On this machine:"), counts),
        projects and bullets(Phrase("Projects:"), projects),
        troubled and Phrase("Needs attention: {names}.", names=troubled),
        snapshot.blind_spots(projects=True),
    )


def _is_called(node: Node, word: str) -> bool:
    names = (node.name.casefold(), node.id.partition(":")[2].casefold())
    return word in (*names, *(f"{node.type}{gap}{name}" for name in names for gap in " :"))


@declared("topology", replies=False)
def resource_inspect(snapshot: Snapshot, name: str) -> JsonObject:
    """Show what a service or image is linked to."""
    graph = Graph(snapshot)
    node = named(
        "resource",
        name,
        graph.nodes.values(),
        lambda node: node.id,
        _is_called,
        lambda node, word: word in (node.name.rpartition("/")[2], node.name.partition(":")[0]),
        lambda node, word: word in node.name.casefold(),
    )
    related = defaultdict(list)
    for relation, other in graph.neighbours(node):
        own_name = f" ({other.name})" if other.type in ("process", "image") else ""
        related[relation].append(other.id + own_name)
    about = {"resource": node.id, "status": node.status, "detail": node.detail}
    neighbours = {relation: joined(names) for relation, names in related.items()}
    result = about | neighbours | {"note": snapshot.blind_spots()}
    return {key: value for key, value in result.items() if value}
