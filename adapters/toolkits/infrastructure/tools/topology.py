"""The graph as a whole, and one node of it."""

from collections import Counter, defaultdict

from adapters.toolkits.infrastructure.graph import KINDS, Graph, Node
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import (
    SHOW,
    WHAT_IS,
    declared,
    rule,
    told,
    without_blanks,
)
from adapters.toolkits.infrastructure.wording import bullets, code, counted, joined, named
from core.jsontypes import JsonObject


@declared(
    "topology",
    """(the|my|our|system|server|network) topology, (my|our) (infrastructure|homelab), infra,
    (running|runs|overview of|map of) (on|) (this|the|my) (machine|server|host|box),
    (compose|docker) projects""",
    rule(
        f"{SHOW} (the|my|) (topology|infrastructure), topology",
        f"{SHOW} (the|my|all|) compose projects",
        f"{WHAT_IS} running (here|on this machine|on this server|on the server|on my server|)",
    ),
)
def topology_get(snapshot: Snapshot) -> JsonObject:
    """Overview of this machine's infrastructure."""
    nodes = Graph(snapshot).nodes.values()
    counts = []
    for kind in KINDS:
        if statuses := Counter(node.status for node in nodes if node.type == kind):
            states = joined(f"{count} {status}" for status, count in statuses.most_common())
            is_telling = kind in ("container", "port", "volume", "image")
            counts.append(counted(statuses.total(), kind) + f": {states}" * is_telling)
    states_in_words = {"missing": "no containers", "unknown": ""}
    projects = [
        ", ".join(filter(None, [code(node.name), states_in_words.get(node.status, node.status)]))
        + (f", port {joined(map(str, sorted(node.ports)), 6)}" if node.ports else "")
        for node in nodes
        if node.type == "project"
    ]
    troubled = joined(
        f"port {node.name} (conflict)" if node.type == "port" else code(node.name)
        for node in nodes
        if node.status == "conflict" or ("broken" in node.also and node.type != "service")
    )
    return told(
        bullets("On this machine:", counts),
        bullets("Projects:", projects) if projects else "",
        troubled and f"Needs attention: {troubled}.",
        snapshot.blind_spots(projects=True),
    )


def _is_called(node: Node, word: str) -> bool:
    names = (node.name.casefold(), node.id.partition(":")[2].casefold())
    return word in (*names, *(f"{node.type}{gap}{name}" for name in names for gap in " :"))


@declared(
    "topology",
    """(inspect|inspect the) resource, (neighbours|neighbors) (of|in the graph) (container|service|
    port|volume), (depends on|connected to|linked to) (the|) (service|container|image|port),
    service (depend|connected), (who|what|containers) uses (the|) image""",
)
def resource_inspect(snapshot: Snapshot, name: str) -> JsonObject:
    """What any one service, image or the like is linked to."""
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
    return without_blanks(about | neighbours | {"note": snapshot.blind_spots()})
