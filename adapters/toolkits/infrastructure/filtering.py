"""The ``filter`` job: from words to a plan, and from the plan to nodes of the graph."""

import re

from adapters.toolkits.infrastructure.filter_plan import STATUSES, Plan, grounded, parsed
from adapters.toolkits.infrastructure.graph import KINDS, Graph, Node
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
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


def run_filter(machine: Machine, model: Model | None, scope: TurnScope) -> Answer:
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
    by_model, reason = None, None
    if query and request.data.get("use_ai", True):
        by_model, reason = _ask(model, query, scope)
    plan = by_model or parsed(query)
    with Snapshot(machine) as snapshot:
        plan, matches, notes = _search(plan, list(Graph(snapshot).nodes.values()))
        notice = " ".join([*notes, snapshot.blind_spots(projects=True)]).strip()
    matches.sort(key=lambda node: KINDS.index(node.type))
    nodes = [
        {key: getattr(node, key) for key in ("id", "type", "name", "status", "detail")}
        | {"ports": sorted(node.ports)[:_MOST_PORTS]}
        for node in matches[:MOST_NODES]
    ]
    output: JsonObject = {
        "mode": "ai" if by_model else "deterministic",
        "plan": plan.model_dump(),
        "matched_node_ids": [node.id for node in matches],
        "fallback_reason": reason,
        "nodes": nodes,
        "notice": notice.replace("`", "") or None,
    }
    return Answer(output=output)


def _search(plan: Plan, nodes: list[Node]) -> tuple[Plan, list[Node], list[str]]:
    """The plan that was used, its matches, and what its author must know about them."""
    plan, idle = grounded(plan, nodes)
    notes = [f"Nothing here is named “{'”, “'.join(idle)}”, so that was left out."] * bool(idle)
    matches, by_port = list(filter(plan.admits, nodes)), Plan.model_construct(ports=plan.ports)
    # An empty list would read as a free port.
    if not matches and plan.ports and (holders := list(filter(by_port.admits, nodes))):
        if plan.terms or plan.excluded_terms:
            return plan, [], [*notes, "Something else holds or declares that port."]
        return by_port, holders, [*notes, "Nothing fits all of that. These have that port."]
    return plan, matches, notes


def _ask(model: Model | None, query: str, scope: TurnScope) -> tuple[Plan | None, str | None]:
    """One try. Gives the plan, or why there is none."""
    if model is None:
        return None, "FILTER_LLM_MODEL is not set."
    messages = [Message("system", _INSTRUCTIONS)]
    for search, answer in _EXAMPLES.items():
        messages += [Message("user", fixed(search)), Message("assistant", fixed(answer))]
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
    if is_invented or not set(map(str, plan.ports)) <= set(re.findall(r"\d+", query)):
        return None, "The model's plan held a value that the query does not."
    # The model is not asked for these, so it would search for the very thing that is ruled out.
    own = parsed(query)
    if plan == Plan() and own != plan:
        return None, "The model's plan was empty."
    terms = (restore_everywhere(term, scope.vault).strip() for term in plan.terms)
    plan.terms = [term for term in terms if term and term.casefold() not in own.excluded_terms]
    plan.excluded_terms, plan.match = own.excluded_terms, own.match
    return plan, None
