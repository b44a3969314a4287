"""The ``filter`` job: from words to a plan, and from the plan to nodes of the graph."""

from adapters.toolkits.infrastructure.graph import KINDS, Graph, Node
from adapters.toolkits.infrastructure.search.glossary import Glossary
from adapters.toolkits.infrastructure.search.matching import search
from adapters.toolkits.infrastructure.search.plan import STATUSES, Plan, has_term
from adapters.toolkits.infrastructure.search.reading import read_query
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from adapters.toolkits.infrastructure.wording import glued
from core.errors import MessageTooLong, ModelError, TurnError
from core.jsontypes import JsonObject, parse
from core.language.phrases import Phrase
from core.model import Message, Model, ModelRequest
from core.privacy.restore import placeholders_in, restore_everywhere
from core.privacy.spans import fixed
from core.routing.router_model import whole_reply
from core.turn.scope import Answer, TurnScope

MAX_QUERY_CHARS = 1000
MOST_NODES = 500
_MOST_PORTS = 20
_ANSWER_TOKENS = 200

_INSTRUCTIONS = fixed(
    "Turn the search into a filter in JSON. terms: names to look for. "
    "Leave empty what the search does not ask for."
)
# A small model follows examples better than rules.
_EXAMPLES = {
    "stopped redis containers": (
        '{"terms":["redis"],"resource_types":["container"],"statuses":["stopped"],"ports":[]}'
    ),
    "what is on 8080": '{"terms":[],"resource_types":[],"statuses":[],"ports":[8080]}',
}
_ITEMS = {
    "terms": {"type": "string"},
    "resource_types": {"enum": list(KINDS)},
    "statuses": {"enum": list(STATUSES)},
    "ports": {"type": "integer"},
}
_SCHEMA = {
    "type": "object",
    "properties": {name: {"type": "array", "items": item} for name, item in _ITEMS.items()},
    "required": list(_ITEMS),
    "additionalProperties": False,
}


class OperatorsOnly(TurnError):
    code = "forbidden"
    retryable = False


def run_filter(
    machine: Machine, glossary: Glossary, model: Model | None, scope: TurnScope
) -> Answer:
    request = scope.turn.request
    if not any(tool.name == "topology_get" for tool in scope.available_tools):
        raise OperatorsOnly(
            Phrase("Only an operator with the tool topology_get may search this machine.")
        )
    query = request.data["query"].strip()
    if len(query) > MAX_QUERY_CHARS:
        raise MessageTooLong(
            Phrase("A query holds at most {most:,} characters.", most=MAX_QUERY_CHARS)
        )
    with Snapshot(machine) as snapshot:
        everything = list(Graph(snapshot).nodes.values())
        blind_spots = snapshot.blind_spots(projects=True)
    own = read_query(query, everything, glossary)
    by_model, reason = None, None
    if query and request.data.get("use_ai", True):
        by_model, reason = _ask(model, query, own, scope)
    found = search(_merged(by_model, own, everything) if by_model else own, everything)
    notice = scope.options.language.say(glued(" ", *found.notes, blind_spots))
    matches = sorted(found.nodes, key=lambda node: KINDS.index(node.type))
    nodes = [
        {key: getattr(node, key) for key in ("id", "type", "name", "status", "detail")}
        | {"ports": sorted(node.ports)[:_MOST_PORTS]}
        for node in matches[:MOST_NODES]
    ]
    output: JsonObject = {
        "mode": "ai" if by_model else "deterministic",
        "plan": found.plan.shown(),
        "matched_node_ids": [node.id for node in matches],
        "fallback_reason": reason,
        "nodes": nodes,
        "notice": notice.replace("`", "") or None,
    }
    return Answer(output=output)


def _merged(by_model: Plan, own: Plan, nodes: list[Node]) -> Plan:
    """What the model asks for, less what the query rules out. It is not asked about that."""
    terms = [term for term in by_model.terms if term.casefold() not in own.excluded_terms]
    absent = [term for term in terms if not any(has_term(node, term) for node in nodes)]
    unclear = [term for term in absent if term.casefold() not in own.unknown_names]
    statuses = [status for status in by_model.statuses if status not in own.excluded_statuses]
    asked = {
        "terms": [term for term in terms if term not in unclear],
        "resource_types": [k for k in by_model.resource_types if k not in own.excluded_types],
        "statuses": statuses,
        "status_match": own.status_match if statuses == own.statuses else "any",
        "ports": by_model.ports,
        "unknown_names": [term for term in absent if term not in unclear],
        "not_understood": unclear,
    }
    return own.model_copy(update=asked)


def _ask(
    model: Model | None, query: str, own: Plan, scope: TurnScope
) -> tuple[Plan | None, str | None]:
    """One try. Gives the plan, or why there is none."""
    if model is None:
        return None, "FILTER_LLM_MODEL is not set."
    if own.alternatives or own.port_ranges:
        return None, "The query has alternatives or a range, which the model is not asked for."
    messages = [Message("system", _INSTRUCTIONS)]
    for example, answer in _EXAMPLES.items():
        messages += [Message("user", fixed(example)), Message("assistant", fixed(answer))]
    messages.append(Message("user", scope.masker.mask(query)))
    request = ModelRequest(tuple(messages), _ANSWER_TOKENS, schema=_SCHEMA)
    try:
        scope.trace.model = model.profile().name
        scope.trace.sent(request)
        plan = Plan.model_validate(parse(whole_reply(model, request)))
    except ModelError as error:
        return None, f"The model failed: {error}"
    except ValueError:
        return None, "The model's answer was not a filter plan."
    is_invented = None in placeholders_in(plan.model_dump(), scope.vault, ()).values()
    if is_invented or not set(plan.ports) <= set(own.ports):
        return None, "The model's plan held a value that the query does not."
    if plan == Plan() and own != plan:
        return None, "The model's plan was empty."
    terms = (restore_everywhere(term, scope.vault).strip() for term in plan.terms)
    plan.terms = list(filter(None, terms))
    return plan, None
