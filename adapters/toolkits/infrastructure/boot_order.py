"""The order in which the members of a stack, or the services of a project, start."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from adapters.toolkits.infrastructure.compose.project import Project
from adapters.toolkits.infrastructure.options import Member, StackEntry
from core.language.phrases import Phrase
from core.tools.declaration import ToolError


class Cycle(ToolError):
    def __init__(self, owner: str, names: list[str]) -> None:
        super().__init__(
            Phrase(
                "{name} has no boot order: its dependencies form a cycle, {cycle}.",
                name=owner,
                cycle=" → ".join(names),
            )
        )


def _stages(owner: str, needs: Mapping[str, Iterable[str]]) -> list[list[str]]:
    sorter = TopologicalSorter({name: [n for n in needs[name] if n in needs] for name in needs})
    try:
        sorter.prepare()
    except CycleError as error:
        raise Cycle(owner, error.args[1][::-1]) from None
    stages = []
    while stage := sorted(sorter.get_ready()):
        stages.append(stage)
        sorter.done(*stage)
    return stages


def member_stages(stack: StackEntry) -> list[list[Member]]:
    members = {member.project: member for member in stack.members}
    stages = _stages(stack.name, {name: member.depends_on for name, member in members.items()})
    return [[members[name] for name in stage] for stage in stages]


def service_stages(project: Project) -> list[list[str]]:
    return _stages(project.name, {service.name: service.depends_on for service in project.active})
