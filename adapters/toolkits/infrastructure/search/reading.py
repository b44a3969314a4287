"""Makes a plan of a query, such as "redis containers that aren't running", without a model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.graph import Node
from adapters.toolkits.infrastructure.search.conditions import (
    KIND,
    PORTS,
    STATUS,
    Condition,
    Conditions,
)
from adapters.toolkits.infrastructure.search.glossary import Glossary
from adapters.toolkits.infrastructure.search.plan import USABLE, Plan, has_term
from adapters.toolkits.infrastructure.search.words import NAME, UNCLEAR, Names, words_of

_ANY_PORT = (1, HIGHEST_PORT)


def read_query(query: str, nodes: Sequence[Node], glossary: Glossary) -> Plan:
    names = Names(nodes)
    read = Conditions(words_of(query, names, glossary), names)
    conditions = _with_denials(_without_verbs(read.found), read.grammar)
    plan, *others = (_plan(part, nodes) for part in _alternatives(conditions))
    plan.alternatives = others
    unclear = [c.value for c in conditions if c.sort == UNCLEAR]
    plan.not_understood = list(dict.fromkeys(unclear))
    named = dict.fromkeys(c.value for c in conditions if c.sort == NAME)
    plan.unknown_names = [name for name in named if not any(has_term(n, name) for n in nodes)]
    return plan


def _without_verbs(conditions: list[Condition]) -> list[Condition]:
    """Drops what only leads up to the next condition, and hands its "not" on to that."""
    kept: list[Condition] = []
    for condition in conditions:
        # In "running, but not on 80", the status stands by itself.
        is_attached = kept and not (condition.is_joined or condition.opens_denial)
        if is_attached and _leads_up_to(kept[-1], condition, kept[:-1]):
            kept[-1] = replace(condition, before=kept[-1].before + condition.before)
        elif not (
            is_attached and kept[-1].sort == condition.sort == STATUS and "to" in condition.before
        ):
            kept.append(condition)  # The test above drops the "start" of "failed to start".
    return kept


def _leads_up_to(first: Condition, second: Condition, earlier: list[Condition]) -> bool:
    kinds = {condition.value for condition in earlier if condition.sort == KIND}
    if first.sort == KIND:
        # "images that no container uses"
        return bool(kinds) and (second.sort, second.value) == (STATUS, "used")
    if first.sort != STATUS:
        return False
    if first.value == "used":
        # "containers not using redis"
        return second.sort in (NAME, PORTS) and kinds.isdisjoint(USABLE)
    # "not listening on 80", "containers with no open ports"
    is_one_port = second.sort == PORTS and not second.is_range
    is_any_port = bool(kinds) and (second.sort, second.value) == (KIND, "port")
    return first.value in ("running", "listening") and (is_one_port or is_any_port)


def _with_denials(conditions: list[Condition], last_words: Sequence[str]) -> list[Condition]:
    """A "not" covers the next condition, and those of the same sort that are listed with it."""
    done: list[Condition] = []
    waiting = False
    for condition in conditions:
        last = next((c for c in reversed(done) if c.sort != UNCLEAR), None)
        if condition.sort == UNCLEAR:
            # The "not" of "not actually running" reaches past the unknown word.
            waiting = waiting or condition.opens_denial
            done.append(condition)
            continue
        if "but" in condition.before and "not" not in condition.before:
            # "all but redis" rules it out, and "running but unhealthy" does not.
            is_denied = condition.sort != STATUS or not any(c.sort == STATUS for c in done)
        elif condition.opens_denial or (waiting and condition.sort != KIND):
            is_denied = True
        else:
            is_listed = condition.is_joined or condition.sort == NAME
            is_denied = bool(last and last.is_denied and last.sort == condition.sort and is_listed)
        done.append(replace(condition, is_denied=is_denied))
        waiting = False
    statuses = [index for index, condition in enumerate(done) if condition.sort == STATUS]
    if statuses and "not" in last_words:
        # It follows the verb in "läuft nicht" and "ne tourne pas".
        done[statuses[-1]] = replace(done[statuses[-1]], is_denied=True)
    return done


def _alternatives(conditions: list[Condition]) -> Iterator[list[Condition]]:
    """ "stopped containers or unused volumes" are two searches. "redis or nginx images" is one."""

    def is_a_search(part: list[Condition]) -> bool:
        sorts = {c.sort for c in part if not (c.sort == KIND and c.is_denied)} - {UNCLEAR}
        return KIND in sorts and len(sorts) > 1

    joints = [index for index, condition in enumerate(conditions) if condition.is_joined]
    start = 0
    for joint, following in zip(joints, [*joints[1:], None], strict=False):
        before, after = conditions[start:joint], conditions[joint:following]
        if is_a_search(before) and is_a_search(after) and not after[0].opens_denial:
            yield before
            start = joint
    yield conditions[start:]


def _plan(conditions: list[Condition], nodes: Sequence[Node]) -> Plan:
    plan = Plan()
    for condition in (c for c in conditions if c.sort == KIND):
        _add_kind(plan, condition)
    for condition in conditions:
        value, is_denied = condition.value, condition.is_denied
        if condition.sort == NAME:
            if plan.terms and condition.is_joined and not is_denied:
                plan.match = "any"
            (plan.excluded_terms if is_denied else plan.terms).append(value)
        elif condition.sort == STATUS:
            _add_status(plan, condition, nodes)
        elif condition.sort == PORTS and is_denied:
            plan.excluded_port_ranges.append(value)
        elif condition.sort == PORTS and condition.is_range:
            plan.port_ranges.append(value)
        elif condition.sort == PORTS:
            plan.ports.append(value[0])
    for field, values in plan:
        setattr(plan, field, list(dict.fromkeys(values)) if isinstance(values, list) else values)
    return plan


def _add_kind(plan: Plan, kind: Condition) -> None:
    """The first kind is what is looked for. Another counts only if it is listed with it."""
    if not plan.resource_types or kind.is_joined or (kind.is_denied and kind.value != "port"):
        (plan.excluded_types if kind.is_denied else plan.resource_types).append(kind.value)
    elif kind.value == "port" and "port" not in plan.resource_types:
        # "containers with ports", "containers without ports"
        (plan.excluded_port_ranges if kind.is_denied else plan.port_ranges).append(_ANY_PORT)


def _add_status(plan: Plan, condition: Condition, nodes: Sequence[Node]) -> None:
    status, is_denied = condition.value, condition.is_denied
    if status in ("used", "unused") and plan.resource_types == ["port"]:
        status, is_denied = "listening", is_denied != (status == "unused")
    elif status == "used":
        if not (set(plan.resource_types) & set(USABLE) or (is_denied and not plan.resource_types)):
            return
        status, is_denied = "unused", not is_denied
    if is_denied:
        plan.excluded_statuses.append(status)
        return
    plan.statuses.append(status)
    if len(plan.statuses) > 1 and "or" not in condition.before:
        # "running and healthy" asks for both. Nothing is "stopped and paused", so that is a list.
        is_possible = any({*plan.statuses} <= {node.status, *node.also} for node in nodes)
        plan.status_match = "all" if is_possible or not condition.is_joined else "any"
