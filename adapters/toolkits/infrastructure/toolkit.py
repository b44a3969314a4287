"""Builds the infrastructure toolkit, and its checks for ``sordino doctor``."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from adapters.toolkits.infrastructure.boot_order import member_stages
from adapters.toolkits.infrastructure.known_names import KnownNames
from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.infrastructure.search.glossary import Embed, Glossary
from adapters.toolkits.infrastructure.search.job import run_filter
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from adapters.toolkits.infrastructure.spec import ALWAYS, WITH_PROJECTS, WITH_STACKS
from adapters.toolkits.infrastructure.tools import (
    containers,
    ports,
    processes,
    projects,
    stacks,
    topology,
)
from adapters.toolkits.infrastructure.tools.declaring import Blueprint
from adapters.toolkits.infrastructure.watching import observe_container
from adapters.toolkits.infrastructure.wording import joined
from core.checks import Check
from core.language.phrases import Phrase
from core.model import Model
from core.toolkit import Chore, Toolkit
from core.tools.declaration import ToolError

_REFRESH_SECONDS = 900
BLUEPRINTS = {
    name: blueprint
    for scope in (topology, processes, ports, containers, projects, stacks)
    for name, blueprint in vars(scope).items()
    if isinstance(blueprint, Blueprint)
}


def build(
    machine: Machine, filter_model: Model | None = None, embed: Embed | None = None
) -> Toolkit:
    names = ALWAYS + WITH_PROJECTS * bool(machine.roots) + WITH_STACKS * bool(machine.stacks)
    known = KnownNames(machine)
    return Toolkit(
        tools=tuple(BLUEPRINTS[name].on(machine, known) for name in names),
        observers={"container_inspect": partial(observe_container, machine)},
        jobs={"filter": partial(run_filter, machine, Glossary(embed), filter_model)},
        # So that a worker knows the names before its first turn, and after a quiet night.
        chores=(Chore("known names", _REFRESH_SECONDS, known.refresh_soon),),
    )


def check(
    projects: Sequence[Path], stacks: Sequence[StackEntry], environment: Mapping[str, str]
) -> Iterable[Check]:
    with Snapshot(Machine(projects, stacks, environment)) as snapshot:
        return [_docker(snapshot), _projects(snapshot), *_stacks(snapshot)]


def _docker(snapshot: Snapshot) -> Check:
    if not snapshot.machine.environment.get("DOCKER_HOST"):
        return Check("Docker", "ok", "not checked: without DOCKER_HOST, tools try the usual socket")
    try:
        return Check("Docker", "ok", f"engine {snapshot.engine.version()} answers")
    except ToolError as error:
        mend = "Start the engine, or mend DOCKER_HOST. The other tools work without it."
        return Check("Docker", "warn", error.message, mend)


def _projects(snapshot: Snapshot) -> Check:
    if not snapshot.machine.roots:
        return Check("Projects", "ok", "off: folders.projects in sordino.yaml switches them on")
    if missing := joined(str(root) for root in snapshot.machine.roots if not root.is_dir()):
        return Check("Projects", "fail", f"no such folder: {missing}", "Mend folders.projects.")
    found = Phrase("{n} project found", "{n} projects found", n=len(snapshot.projects))
    if broken := [project for project in snapshot.projects if project.problems]:
        first = f"{broken[0].name}: {broken[0].problems[0]}"
        return Check("Projects", "warn", f"{found}, {len(broken)} with errors", first)
    if not snapshot.projects:
        return Check(
            "Projects", "warn", found, "A project has a Compose file, Dockerfile or Makefile."
        )
    return Check("Projects", "ok", found)


def _stacks(snapshot: Snapshot) -> Iterator[Check]:
    for stack in snapshot.machine.stacks:
        name = f"Stack {stack.name}"
        try:
            if sum(other.name == stack.name for other in snapshot.machine.stacks) > 1:
                raise ToolError("Two stacks have this name.")
            for member in stack.members:
                snapshot.project(member.project)
            stages = Phrase("{n} stage", "{n} stages", n=len(member_stages(stack)))
            yield Check(name, "ok", f"starts in {stages}")
        except ToolError as error:
            yield Check(name, "fail", error.message, "Mend its entry in sordino.yaml.")
