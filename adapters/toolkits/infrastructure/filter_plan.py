"""What a search of the graph asks for, and reading that from words with no model."""

import re
from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.graph import KINDS, Kind, Node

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

_KIND_WORDS: dict[str, Kind] = {w: kind for kind in KINDS for w in (kind, f"{kind}s", f"{kind}es")}
_KIND_WORDS |= {"procs": "process", "programs": "process", "repos": "project"}
_STATUS_WORDS: dict[str, Status] = {status: status for status in STATUSES}
_STATUS_WORDS |= dict.fromkeys(("up", "active", "started", "alive", "live"), "running")
_STATUS_WORDS |= dict.fromkeys(("down", "exited", "dead", "inactive", "off"), "stopped")
_STATUS_WORDS |= dict.fromkeys(("failed", "failing", "crashed", "errors"), "broken")
_STATUS_WORDS |= dict.fromkeys(("conflicts", "conflicting", "clashing"), "conflict")
_STATUS_WORDS |= {"dangling": "unused", "orphaned": "unused", "open": "listening"}
_OPPOSITES: dict[str, Status] = {"running": "stopped", "stopped": "running"}
_OPPOSITES |= {"healthy": "unhealthy", "unhealthy": "healthy", "used": "unused", "use": "unused"}
_NEGATIONS = ("not", "no", "non", "except", "without", "excluding", "aren't", "isn't")
_FILLER = """
    a all an any anything are at belong belonging bound but by called can containing currently
    display do docker does everything expose exposed exposes exposing filter find for from get give
    has have having i in is it its just list listen listens look machine match matching me my named
    now of on only our please publish published publishes publishing related resources right search
    see show stuff tcp that the their them there things this those to udp use used uses using want
    what what's where which who whose with you
"""
_SKIPPED = frozenset(_FILLER.split())
_TOKEN = re.compile(r'"([^"]+)"|(\w[\w./:@\'-]*|,)')
_PORT = re.compile(r"(?:ports?:?|tcp[:/]|udp[:/])?([0-9]{1,5})(?:/(?:tcp|udp))?")
# The host in "127.0.0.1:80", "[::1]:80" or a URL. "postgres:17" is an image.
_ADDRESS = re.compile(
    r"(?:https?://[\w.-]+|(?:https?://)?(?:\[[\da-f:.]+\]|\b\d{1,3}(?:\.\d{1,3}){3}|\blocalhost))"
    r":(\d{1,5})\b(?:/\S*)?"
)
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
    query = query.casefold().replace("’", "'").translate({8220: '"', 8221: '"'})
    tokens = _TOKEN.findall(_ADDRESS.sub(r" \1 ", query))
    words = [quoted or word.rstrip(".:'") for quoted, word in tokens]
    plan, is_negated, last_term = Plan(), False, -1
    for index, word in enumerate(words):
        before, after = words[index - 1] if index else "", "".join(words[index + 1 : index + 2])
        is_plain = not tokens[index][0]
        if is_plain and word in _NEGATIONS:
            is_negated = True
        elif is_plain and is_negated and _STATUS_WORDS.get(word, word) in _OPPOSITES:
            plan.statuses.append(_OPPOSITES[_STATUS_WORDS.get(word, word)])
            is_negated = False
        elif is_plain and (port := _port(word)) and before != "pid":
            plan.ports.append(port)
        elif is_plain and word in _KIND_WORDS:
            # In "containers on port 80" and "containers in project shop" a value follows.
            announces = word in ("port", "ports") and any(map(_port, words[index + 1 : index + 3]))
            if not (announces or (word == "project" and plan.resource_types and after)):
                plan.resource_types.append(_KIND_WORDS[word])
        elif is_plain and word in _STATUS_WORDS:
            if not (word in ("listening", "running") and after in ("on", "at")):
                plan.statuses.append(_STATUS_WORDS[word])
        elif is_plain and (word in _SKIPPED or word in ("and", "or", ",", "pid")):
            continue
        elif is_negated:
            plan.excluded_terms.append(word)
        else:
            if plan.terms and {"and", "or", ","} & set(words[last_term:index]):
                plan.match = "any"
            plan.terms.append(word)
            last_term = index
    lists = {name: given for name, given in plan if isinstance(given, list)}
    return plan.model_copy(update={name: list(dict.fromkeys(lists[name])) for name in lists})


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
    addresses = {term: port for term in idle if (port := _port(term.partition(":")[2]))}
    terms, ports = [t for t in plan.terms if t not in idle], [*plan.ports, *addresses.values()]
    if not (terms or ports or plan.resource_types or plan.statuses):
        # It would match everything.
        return plan, []
    rest = plan.model_copy(update={"terms": terms, "ports": ports})
    return rest, [term for term in idle if term not in addresses]


def _port(word: str) -> int:
    found = _PORT.fullmatch(word)
    return int(found[1]) if found and int(found[1]) <= HIGHEST_PORT else 0
