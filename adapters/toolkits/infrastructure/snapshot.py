"""The machine at one moment. Each source is read once, and only if a tool asks for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from adapters.toolkits.infrastructure import host
from adapters.toolkits.infrastructure.compose.project import Project, load_project
from adapters.toolkits.infrastructure.engine import Container, Engine
from adapters.toolkits.infrastructure.folders import MOST_FOLDERS, MOST_PROJECTS, Folders
from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.infrastructure.wording import code, joined, named
from core.tools.declaration import ToolError

SEARCH_ENDED = f"The search for projects ended at {MOST_PROJECTS} or at {MOST_FOLDERS:,} folders."


@dataclass(frozen=True, slots=True)
class Machine:
    roots: Sequence[Path]
    stacks: Sequence[StackEntry]
    environment: Mapping[str, str] = field(repr=False)
    is_local: Callable[[str], bool] = host.is_this_machine


class Snapshot:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.folders, self.engine = Folders(machine.roots), Engine(machine.environment)
        self._loaded: dict[str, Project] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.close()

    @cached_property
    def _search(self) -> tuple[dict[str, Path], bool]:
        return self.folders.search()

    @property
    def projects(self) -> list[Project]:
        return [self._project(name) for name in self._search[0]]

    def _project(self, name: str) -> Project:
        if name not in self._loaded:
            self._loaded[name] = load_project(self.folders, name, self._search[0][name])
        return self._loaded[name]

    def project(self, wanted: str) -> Project:
        def is_its_folder(name: str, word: str) -> bool:
            return self._search[0][name].as_posix().casefold().endswith(f"/{word.strip('/')}")

        def is_its_label(name: str, word: str) -> bool:
            return self._project(name).compose_name == word

        names = self._search[0]
        return self._project(named("project", wanted, names, str, is_its_folder, is_its_label))

    def stack(self, wanted: str) -> StackEntry:
        """The stack of that name. If there is only one, it need not be named."""
        stacks = self.machine.stacks
        if wanted:
            return named("stack", wanted, stacks, lambda stack: stack.name)
        if len(stacks) != 1:
            raise ToolError(f"Which stack is meant: {joined(stack.name for stack in stacks)}?")
        return stacks[0]

    @cached_property
    def _docker(self) -> tuple[list[Container], str]:
        try:
            return self.engine.containers(), ""
        except ToolError as error:
            return [], error.message

    @property
    def containers(self) -> list[Container]:
        """Empty if Docker does not answer."""
        return self._docker[0]

    @property
    def docker_problem(self) -> str:
        return self._docker[1]

    def require_docker(self) -> None:
        if self.docker_problem:
            raise ToolError(self.docker_problem)

    def container(self, wanted: str, *, loosely: bool = True) -> Container:
        """By name, service or id; ``loosely`` also by a part of its name or image."""
        self.require_docker()
        tests: list[Callable[[Container, str], bool]] = [
            lambda c, word: word in (c.service.casefold(), f"{c.compose_name}/{c.service}"),
            lambda c, word: len(word) >= 6 and c.id.startswith(word),
        ]
        if loosely:
            tests += [lambda c, word: word in c.name.casefold(), lambda c, word: word in c.image]
        return named("container", wanted, self.containers, lambda c: c.name, *tests)

    @cached_property
    def _owners(self) -> dict[str, Project]:
        """Each container's project: by folder, else by name, as mounts may differ."""
        owners = {}
        projects = self.projects if any(c.service for c in self.containers) else []
        for container in (c for c in self.containers if c.service):
            by_folder = [p for p in projects if str(p.folder) == container.working_dir]
            by_name = [p for p in projects if p.compose_name == container.compose_name]
            if len(found := by_folder or [p for p in by_name if p.services]) == 1:
                owners[container.id] = found[0]
        return owners

    def project_of(self, container: Container) -> Project | None:
        return self._owners.get(container.id)

    def containers_of(self, project: Project, service: str = "") -> list[Container]:
        own = (c for c in self.containers if self.project_of(c) is project)
        return [container for container in own if service in ("", container.service)]

    @cached_property
    def listeners(self) -> list[host.Listener]:
        return host.listeners()

    @cached_property
    def processes(self) -> list[host.Process]:
        return host.processes()

    def blind_spots(self, *, projects: bool = False) -> str:
        """What an answer leaves out, as a note for its end."""
        notes = [f"{self.docker_problem} Containers are left out."] if self.docker_problem else []
        if projects and (broken := [code(p.name) for p in self.projects if p.problems]):
            notes.append(f"Errors in the files of {joined(broken)} may hide ports.")
        if projects and self._search[1]:
            notes.append(SEARCH_ENDED)
        return " ".join(notes)
