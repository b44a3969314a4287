"""Where a project differs from what its files declare, and what would mend each difference."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from adapters.toolkits.infrastructure.claims import conflicts
from adapters.toolkits.infrastructure.compose.project import Project, Service
from adapters.toolkits.infrastructure.compose.variables import entries_of
from adapters.toolkits.infrastructure.engine import Container
from adapters.toolkits.infrastructure.folders import Folders, Unreadable
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.wording import code, joined, labelled
from core.language.phrases import Phrase

_EXAMPLES = (".env.example", ".env.sample", ".env.template", ".env.dist", "example.env")
_FOR_COMPOSE = ("COMPOSE_", "DOCKER_")
# The last line of a key that was pasted without quotes reads as NAME=.
_PART_OF_A_KEY = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z0-9]{12,}")


@dataclass(frozen=True, slots=True)
class Finding:
    problem: str
    remedy: str


def findings(snapshot: Snapshot, project: Project) -> Iterator[Finding]:
    for problem in project.problems:
        yield Finding(problem, Phrase("Mend the files: {problem}", problem=problem))
    if unset := joined(map(code, sorted(project.usage.unset))):
        yield Finding(
            Phrase("Not set, and without a default: {names}", names=unset),
            Phrase("Set {names} in `.env`.", names=unset),
        )
    for conflict in conflicts(snapshot):
        if conflict.involves(project):
            port = conflict.claims[0].binding.label
            yield Finding(
                Phrase("Conflict on port {conflict}", conflict=conflict.line),
                Phrase("Move off port {port}: `prepare_project`.", port=port),
            )
    if snapshot.docker_problem:
        return
    for service in project.active:
        containers = snapshot.containers_of(project, service.name)
        if not containers:
            name = code(service.name)
            yield Finding(
                Phrase("{name} has no container", name=name),
                Phrase("Create {name}: {command}.", name=name, command=_up(service)),
            )
        for container in containers:
            yield from _of_container(container, service, project)
    for container in snapshot.containers_of(project):
        if container.service not in project.services and not project.problems:
            name = code(container.name)
            yield Finding(
                Phrase("{name} belongs to a service that is no longer declared", name=name),
                Phrase("Remove {name}: `docker compose up -d --remove-orphans`.", name=name),
            )


def is_one_shot(project: Project, service: str) -> bool:
    """Whether a service is meant to run once and end, as a migration is."""
    own = project.services.get(service)
    if own and own.definition.get("restart") == "no" and not own.ports:
        return True
    conditions = (other.depends_on.get(service) for other in project.services.values())
    return "service_completed_successfully" in conditions


def has_finished(project: Project, container: Container) -> bool:
    return container.exit_code == 0 and is_one_shot(project, container.service)


def _up(service: Service) -> str:
    return code(f"docker compose up -d {service.name}")


def _of_container(container: Container, service: Service, project: Project) -> Iterator[Finding]:
    name, state = code(container.name), container.condition
    recreate = Phrase("Recreate {name}: {command}.", name=name, command=_up(service))
    if container.state == "restarting" or container.health == "unhealthy":
        yield Finding(
            Phrase("{name} is {state}", name=name, state=state),
            Phrase("Read the logs of {name}; restart it.", name=name),
        )
    elif not (container.is_running or has_finished(project, container)):
        yield Finding(
            Phrase("{name} is not running: {state}", name=name, state=state),
            Phrase("Start {name}.", name=name),
        )
    if container.is_running:
        wanted = (binding for port in service.published for binding in port.bindings)
        published = {binding.label for binding in container.ports}
        if missing := joined(binding.label for binding in wanted if binding.label not in published):
            problem = Phrase("{name} does not publish port {ports}", name=name, ports=missing)
            yield Finding(problem, recreate)
    is_outdated = service.image and _plain_image(container.image) != _plain_image(service.image)
    if is_outdated and not container.image.startswith("sha256:"):
        images = {"image": code(container.image), "wanted": code(service.image)}
        yield Finding(Phrase("{name} runs {image}, not {wanted}", name=name, **images), recreate)


def _plain_image(name: str) -> str:
    name = name.partition("@")[0].removeprefix("docker.io/").removeprefix("library/")
    return name.removesuffix(":latest")


def drift(folders: Folders, project: Project) -> list[str]:
    """How ``.env`` differs from its example and from what Compose uses. No value is shown."""
    problems: list[str] = []
    own = _names(folders, project, (".env",), problems)
    example = _names(folders, project, _EXAMPLES, problems)
    named, handed_over = project.usage.named, project.folder / ".env"
    is_all_used = not project.services or any(
        handed_over in service.env_files for service in project.services.values()
    )
    given = own[1].keys()
    differences = {
        Phrase("Needed by Compose, but not set"): project.usage.unset,
        Phrase("Empty in `.env`"): {name for name, has_value in own[1].items() if not has_value},
    }
    if file := example[0]:
        listed = example[1].keys()
        differences |= {
            Phrase("In {file}, but not in `.env`", file=file): listed - given,
            Phrase("In `.env`, but not in {file}", file=file): given - listed,
            Phrase("Used by Compose, but not in {file}", file=file): named - {*listed, *given},
        }
    if not is_all_used:
        differences[Phrase("In `.env`, but not used by Compose")] = given - named
    lines = []
    for label, names in differences.items():
        if shown := sorted(name for name in names if not name.startswith(_FOR_COMPOSE)):
            lines.append(labelled(label, joined(map(code, shown), 40)))
    return [*lines, *dict.fromkeys([*project.problems, *problems])]


def _names(
    folders: Folders, project: Project, candidates: tuple[str, ...], problems: list[str]
) -> tuple[str, dict[str, bool]]:
    """The file that was found, and whether each of its names has a value."""
    if not (path := folders.first(project.folder, candidates)):
        return "", {}
    try:
        entries = list(entries_of(folders.read(path), problems))
    except Unreadable as error:
        problems.append(error.message)
        return "", {}
    names = {e.name: bool(e.value) for e in entries if not _PART_OF_A_KEY.fullmatch(e.name)}
    return code(path.name), names
