"""A project as Compose would start it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from adapters.toolkits.infrastructure.compose.document import listed
from adapters.toolkits.infrastructure.compose.loader import Loader
from adapters.toolkits.infrastructure.compose.ports import Port, port_of
from adapters.toolkits.infrastructure.compose.variables import Usage
from adapters.toolkits.infrastructure.folders import File, Folders, Unreadable
from core.jsontypes import JsonObject, mapping
from core.language.phrases import Phrase

# Ranges written out. One project cannot hold more than every port in both protocols.
MOST_PORTS = 2**17


@dataclass(frozen=True, slots=True)
class Service:
    name: str
    image: str
    ports: tuple[Port, ...]
    profiles: tuple[str, ...]
    is_active: bool
    """Whether a plain ``docker compose up`` starts it."""
    depends_on: Mapping[str, str]
    """Each service, with the condition that it must meet."""
    dockerfile: Path | None
    env_files: tuple[Path, ...]
    shares_network: bool
    """With the host or another container, so that it publishes nothing itself."""
    definition: JsonObject = field(repr=False)
    """It may hold secrets: it is compared, and never shown."""

    @property
    def published(self) -> tuple[Port, ...]:
        return () if self.shares_network else self.ports


@dataclass(frozen=True, slots=True, eq=False)
class Project:
    name: str
    folder: Path
    compose_name: str
    """As in its containers' labels."""
    services: Mapping[str, Service]
    files: tuple[File, ...]
    usage: Usage
    problems: tuple[str, ...]

    @property
    def active(self) -> list[Service]:
        return [service for service in self.services.values() if service.is_active]

    def shown(self, path: Path) -> str:
        """A file's name as seen from the project."""
        return (
            path.relative_to(self.folder).as_posix() if self.folder in path.parents else str(path)
        )


def load_project(folders: Folders, name: str, folder: Path) -> Project:
    loader = Loader(folders, folder)
    try:
        model = loader.load()
    except RecursionError:
        model = {}
        loader.problems.append(Phrase("Its files are nested too deeply."))
    values = loader.variables.values
    switched_on = {profile.strip() for profile in values.get("COMPOSE_PROFILES", "").split(",")}
    services = {
        key: _service(key, mapping(given), folder, switched_on, loader)
        for key, given in sorted(mapping(model.get("services")).items())
    }
    if sum(len(port.targets) for s in services.values() for port in s.ports) > MOST_PORTS:
        loader.problems.append(Phrase("It publishes more than {most:,} ports.", most=MOST_PORTS))
        services = {}
    for service in services.values():
        _check(service, services, folders, loader)
    own_name = str(values.get("COMPOSE_PROJECT_NAME") or model.get("name") or folder.name)
    return Project(
        name=name,
        folder=folder,
        compose_name=re.sub(r"[^a-z0-9_-]", "", own_name.lower()).lstrip("_-"),
        services=services,
        files=tuple(loader.files.values()),
        usage=loader.usage,
        problems=tuple(dict.fromkeys(loader.problems)),
    )


def _service(
    name: str, given: JsonObject, folder: Path, switched_on: set[str], loader: Loader
) -> Service:
    ports = []
    for number, entry in enumerate(listed(given.get("ports")), 1):
        try:
            ports.append(port_of(entry))
        except ValueError:
            loader.problems.append(
                Phrase(
                    "Entry {number} of the ports of {name} is not a valid port.",
                    number=number,
                    name=name,
                )
            )
    environment = mapping(given.get("environment"))
    loader.usage.named |= {key for key, value in environment.items() if value is None}
    profiles = tuple(map(str, listed(given.get("profiles"))))
    build = mapping(given.get("build"))
    dockerfile = folder / str(build.get("context", "")) / str(build.get("dockerfile", "Dockerfile"))
    return Service(
        name=name,
        image=str(given.get("image") or ""),
        ports=tuple(dict.fromkeys(ports)),
        profiles=profiles,
        is_active=not profiles or not switched_on.isdisjoint(["*", *profiles]),
        depends_on={
            other: str(mapping(how).get("condition", "service_started"))
            for other, how in mapping(given.get("depends_on")).items()
        },
        dockerfile=dockerfile if build else None,
        env_files=tuple(entry["path"] for entry in listed(given.get("env_file"))),
        shares_network=str(given.get("network_mode")).startswith(
            ("host", "service:", "container:")
        ),
        definition=given,
    )


def _check(
    service: Service, services: Mapping[str, Service], folders: Folders, loader: Loader
) -> None:
    if not (service.image or service.dockerfile or "provider" in service.definition):
        loader.problems.append(
            Phrase("{name} has neither an image nor a build.", name=service.name)
        )
    for other in service.depends_on:
        if other not in services:
            loader.problems.append(
                Phrase(
                    "{name} depends on {other}, which does not exist.",
                    name=service.name,
                    other=other,
                )
            )
    for entry in listed(service.definition.get("env_file")) if service.is_active else ():
        try:
            is_missing = not folders.exists(entry["path"])
        except Unreadable:
            # It sets nothing that is read here, and whether it exists is not ours to see.
            continue
        if is_missing and str(entry.get("required")).lower() != "false":
            loader.problems.append(
                Phrase(
                    "{file}, which {name} needs, is missing.",
                    file=entry["path"].name,
                    name=service.name,
                )
            )
