"""The tools' rules. One fires only if each blank in it is a port, or a name on this machine."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from adapters.toolkits.infrastructure.known_names import KnownNames
from adapters.toolkits.infrastructure.naming import NoneSuch, is_distinctive
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from core.jsontypes import JsonObject
from core.language.ports import Previous
from core.routing.rules import SLOT, Rule, first_match
from core.tools.declaration import ToolError

SHOW = "(list|show|show me)"
WHAT_IS = "(what is|what's|whats)"
PROJECT = "(project {project}|the {project} project)"
STACK = "(stack {stack}|the {stack} stack)"

_CHOICE = re.compile(r"\(([^()]*)\)")
_FINDERS: dict[str, Callable[[Snapshot, str], object]] = {
    "container": Snapshot.containers_like,
    "project": Snapshot.project_like,
    "stack": Snapshot.stack_or_project,
    "from_stack": Snapshot.stack,
}


@dataclass(frozen=True, slots=True)
class Wordings:
    """A rule that is not bound to a machine yet."""

    phrases: tuple[str, ...]
    arguments: JsonObject
    by_name_alone: bool

    def rule_on(self, machine: Machine, names: KnownNames) -> Rule:
        plain = Rule(self.phrases, arguments=self.arguments, reply="{reply}")
        if not any(map(SLOT.search, self.phrases)):
            return plain

        def exists(slot: str, value: str) -> bool:
            if slot == "port":
                return value.isdecimal()
            if self.by_name_alone:
                return value.casefold() in names.containers() and is_distinctive(value.casefold())
            return _is_on(machine, slot, value)

        def read(line: str, _: Previous) -> dict[str, str] | None:
            found = first_match([plain], line)
            return found[1] if found and all(exists(*slot) for slot in found[1].items()) else None

        return Rule(arguments=self.arguments, reply=plain.reply, read=read)


def rule(*patterns: str, by_name_alone: bool = False, **arguments: Any) -> Wordings:
    """Takes every reading of "(list|show) (all|) ports". Commas part one pattern from the next.

    With ``by_name_alone``, only the container's name shows that the request is about Docker, as in
    "restart jellyfin". Then the names in memory decide, and "restart my diet" waits for nothing.
    """
    phrases = []
    for pattern in ",".join(patterns).split(","):
        pieces = _CHOICE.split(pattern)
        options = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(pieces)]
        phrases += [" ".join("".join(choice).split()) for choice in product(*options)]
    # The longest first, or the blank of "show {container} logs" would take "me the" too.
    ordered = sorted(dict.fromkeys(filter(None, phrases)), key=len, reverse=True)
    return Wordings(tuple(ordered), arguments, by_name_alone)


def _is_on(machine: Machine, slot: str, name: str) -> bool:
    try:
        with Snapshot(machine) as snapshot:
            _FINDERS[slot](snapshot, name)
    except ToolError as error:
        # The tool asks which of several is meant, or says that Docker does not answer.
        return not isinstance(error, NoneSuch)
    return True
