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
from adapters.toolkits.infrastructure.naming import (
    NoneSuch,
    all_named,
    has_part,
    is_distinctive,
    mistyped,
    named,
    parts_of,
    which_of,
)
from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.infrastructure.wording import code, glued, joined
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

_SEARCH_ENDED = Phrase(
    "The search for projects ended at {projects} or at {folders:,} folders.",
    projects=MOST_PROJECTS,
    folders=MOST_FOLDERS,
)
_SHORTEST_ID = 6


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

    def project(self, wanted: str, *looser: Callable[[str, str], bool]) -> Project:
        def is_its_folder(name: str, word: str) -> bool:
            return self._search[0][name].as_posix().casefold().endswith(f"/{word.strip('/')}")

        def is_its_label(name: str, word: str) -> bool:
            return self._project(name).compose_name == word

        tests = (is_its_folder, is_its_label, *looser)
        return self._project(named("project", wanted, self._search[0], str, *tests))

    def project_like(self, wanted: str) -> Project:
        """Also by one of its services, by a part of its name, or with a typing error."""
        return self.project(
            wanted, lambda name, word: word in self._project(name).services, has_part, _is_mistyped
        )

    def stack(self, wanted: str) -> StackEntry:
        """The stack of that name. If there is only one, it need not be named."""
        stacks = self.machine.stacks
        if wanted:
            return named("stack", wanted, stacks, lambda stack: stack.name)
        if len(stacks) != 1:
            raise which_of(stack.name for stack in stacks)
        return stacks[0]

    def stack_or_project(self, wanted: str) -> StackEntry | Project:
        try:
            return self.stack(wanted)
        except NoneSuch as no_stack:
            try:
                return self.project(wanted)
            except NoneSuch:
                raise no_stack from None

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

    def _containers_named(
        self, wanted: str, *looser: Callable[[Container, str], bool]
    ) -> list[Container]:
        self.require_docker()
        tests = (_is_its_service, _is_its_id, *looser)
        return all_named("container", wanted, self.containers, lambda c: c.name, *tests)

    def container(self, wanted: str) -> Container:
        """By its name, its service or its id."""
        return _only(self._containers_named(wanted))

    def containers_like(self, wanted: str) -> list[Container]:
        """Also by a part of a name or of an image, or with a typing error."""
        return self._containers_named(
            wanted,
            lambda c, word: has_part(c.name, word),
            lambda c, word: has_part(c.image, word),
            lambda c, word: word in c.name.casefold() or word in c.image,
            lambda c, word: _is_mistyped(c.name, word),
        )

    def container_like(self, wanted: str) -> Container:
        return _only(self.containers_like(wanted))

    def container_to_change(self, wanted: str) -> Container:
        """Also by a telling part of its name. Anything looser is a guess, so it asks back."""
        try:
            return _only(
                self._containers_named(
                    wanted, lambda c, word: is_distinctive(word) and has_part(c.name, word)
                )
            )
        except NoneSuch:
            names = joined(container.name for container in self.containers_like(wanted))
            question = Phrase(
                "There is no container named {name}. Do you mean {names}?", name=wanted, names=names
            )
            raise ToolError(question) from None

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
        notes = [self.docker_problem, self.docker_problem and Phrase("Containers are left out.")]
        if projects and (broken := joined(code(p.name) for p in self.projects if p.problems)):
            notes.append(Phrase("Errors in the files of {names} may hide ports.", names=broken))
        return glued(" ", *notes, projects and self._search[1] and _SEARCH_ENDED)


def _is_its_service(container: Container, word: str) -> bool:
    return word in (container.service.casefold(), f"{container.compose_name}/{container.service}")


def _is_its_id(container: Container, word: str) -> bool:
    return len(word) >= _SHORTEST_ID and container.id.startswith(word)


def _is_mistyped(name: str, word: str) -> bool:
    return bool(mistyped(word, [name.casefold(), *parts_of(name)]))


def _only(containers: list[Container]) -> Container:
    if len(containers) > 1:
        raise which_of(container.name for container in containers)
    return containers[0]
