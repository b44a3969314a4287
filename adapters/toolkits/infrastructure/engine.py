"""The Docker Engine API. Only what the tools show leaves this module, with its secrets out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from adapters.toolkits.infrastructure.bindings import Binding, plain_address
from adapters.toolkits.infrastructure.redaction import command_line, redacted, secrets_in
from adapters.toolkits.infrastructure.wording import clipped, glued, state_in_words
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.declaration import OutcomeUnknown, ToolError

if TYPE_CHECKING:
    from docker import APIClient

READ_SECONDS = 8
ACT_SECONDS = 90
MOST_LOG_BYTES = 2**17

_USUAL_GRACE = 10
_LABEL = "com.docker.compose."
_HEALTH = re.compile(r"\((?:health: )?(healthy|unhealthy|starting)\)")
_EXIT_CODE = re.compile(r"Exited \((-?\d+)\)")
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@dataclass(frozen=True, slots=True)
class Container:
    id: str
    name: str
    image: str
    image_id: str
    state: str
    status: str
    """In Docker's words, such as "Up 2 hours (healthy)"."""
    ports: Mapping[Binding, int]
    """Each one on the host, with the container's own. Empty unless it runs."""
    volumes: tuple[str, ...]
    networks: Mapping[str, str]
    """With its address in each."""
    compose_name: str
    service: str
    """Empty for the container of a ``compose run`` too."""
    working_dir: str
    """From a label, which anyone can set: it is compared, and never opened."""

    @property
    def is_running(self) -> bool:
        return self.state == "running"

    @property
    def is_up(self) -> bool:
        """Whether there is anything to stop."""
        return self.state in ("running", "restarting", "paused")

    @property
    def health(self) -> str:
        return found[1] if (found := _HEALTH.search(self.status)) else ""

    @property
    def exit_code(self) -> int | None:
        return int(found[1]) if (found := _EXIT_CODE.match(self.status)) else None

    @property
    def condition(self) -> str:
        if self.exit_code is not None:
            return Phrase("exited with code {code}", code=self.exit_code)
        return glued(", ", state_in_words(self.state), state_in_words(self.health))


def _container(row: JsonObject) -> Container:
    labels = row.get("Labels") or {}
    networks = (row.get("NetworkSettings") or {}).get("Networks") or {}
    is_one_off = labels.get(f"{_LABEL}oneoff") == "True"
    return Container(
        id=row["Id"],
        # A legacy link gives it further names, such as /web/db.
        name=min(row.get("Names") or [row["Id"][:12]], key=lambda n: n.count("/")).lstrip("/"),
        image=row.get("Image", ""),
        image_id=row.get("ImageID", ""),
        state=row.get("State", ""),
        status=row.get("Status", ""),
        ports={
            Binding(p["PublicPort"], p["Type"], plain_address(p.get("IP", ""))): p["PrivatePort"]
            for p in row.get("Ports") or ()
            if p.get("PublicPort")
        },
        volumes=tuple(mount["Name"] for mount in row.get("Mounts") or () if mount.get("Name")),
        networks={name: (link or {}).get("IPAddress", "") for name, link in networks.items()},
        compose_name=labels.get(f"{_LABEL}project", ""),
        service="" if is_one_off else labels.get(f"{_LABEL}service", ""),
        working_dir=labels.get(f"{_LABEL}project.working_dir", ""),
    )


class Engine:
    """Connects when it is first asked. Every failure is a ToolError."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        # Never empty, or the SDK would read the process's own.
        self._environment = {"DOCKER_HOST": "", **environment}
        self._api: APIClient | None = None

    def close(self) -> None:
        if self._api:
            self._api.close()

    def _ask(self, method: str, *arguments: str, seconds: int = READ_SECONDS, **more: Any) -> Any:
        import docker

        try:
            if self._api is None:
                self._api = docker.from_env(environment=self._environment, timeout=READ_SECONDS).api
            self._api.timeout = seconds
            return getattr(self._api, method)(*arguments, **more)
        except docker.errors.APIError as error:
            why = clipped(redacted(str(error.explanation or error.status_code)), 300)
            raise ToolError(Phrase("Docker refused: {why}.", why=why.rstrip("."))) from None
        except (docker.errors.DockerException, OSError, ValueError) as error:
            if seconds == ACT_SECONDS and self._api:
                raise OutcomeUnknown(Phrase("Docker took the order, and gave no answer.")) from None
            if "Permission denied" in str(error):
                raise ToolError(Phrase("Docker is not reachable: permission denied.")) from None
            raise ToolError(Phrase("Docker is not reachable: no engine answers.")) from None

    def version(self) -> str:
        return str(self._ask("version").get("Version", ""))

    def containers(self) -> list[Container]:
        return sorted(map(_container, self._ask("containers", all=True)), key=lambda c: c.name)

    def images(self) -> list[JsonObject]:
        return [
            {"id": row["Id"], "tags": row.get("RepoTags") or [], "size": row.get("Size", 0)}
            for row in self._ask("images")
        ]

    def volumes(self) -> list[JsonObject]:
        """Without their options, which hold the passwords of network shares."""
        return [
            {"name": row["Name"], "driver": row.get("Driver"), "path": row.get("Mountpoint")}
            for row in self._ask("volumes").get("Volumes") or ()
        ]

    def networks(self) -> list[JsonObject]:
        return [
            {
                "name": row["Name"],
                "driver": row.get("Driver"),
                "internal": row.get("Internal", False),
                "subnets": [c.get("Subnet") for c in (row.get("IPAM") or {}).get("Config") or ()],
            }
            for row in self._ask("networks")
        ]

    def _inspect(self, container: Container) -> tuple[JsonObject, dict[str, str]]:
        about = self._ask("inspect_container", container.id)
        pairs = (pair.partition("=") for pair in about["Config"].get("Env") or ())
        return about, {name: value for name, _, value in pairs}

    def details(self, container: Container) -> JsonObject:
        about, environment = self._inspect(container)
        state, secrets = about["State"], secrets_in(environment)
        checks = (state.get("Health") or {}).get("Log") or [{}]
        complaint = checks[-1].get("Output", "") if container.health == "unhealthy" else ""
        arguments = [about.get("Path", ""), *(about.get("Args") or ())]
        return {
            "command": clipped(command_line(arguments, secrets), 300),
            "restarts": about.get("RestartCount"),
            "restart_policy": (about["HostConfig"].get("RestartPolicy") or {}).get("Name"),
            "out_of_memory": state.get("OOMKilled"),
            "failure": clipped(redacted(state.get("Error") or complaint, secrets), 300),
            "mounts": [
                f"{mount.get('Name') or mount.get('Source')}:{mount['Destination']}"
                for mount in about.get("Mounts") or ()
            ],
            "variables": sorted(environment),
        }

    def logs(self, container: Container, lines: int) -> list[str]:
        secrets = secrets_in(self._inspect(container)[1])
        content = self._ask("logs", container.id, tail=lines)
        if len(content) > MOST_LOG_BYTES:
            # From a whole line on: the end of a secret would be recognised by nothing.
            content = content[-MOST_LOG_BYTES:].partition(b"\n")[2] or b"(one overlong line)"
        text = _COLOUR.sub("", content.decode(errors="replace"))
        return redacted(text, secrets).splitlines()[-lines:]

    def start(self, container: Container) -> None:
        method = "unpause" if container.state == "paused" else "start"
        self._ask(method, container.id, seconds=ACT_SECONDS)

    def stop(self, container: Container) -> None:
        self._ask("stop", container.id, seconds=ACT_SECONDS)

    def restart(self, container: Container) -> None:
        # Or the SDK would give it ten seconds, whatever it was created with.
        grace = self._inspect(container)[0]["Config"].get("StopTimeout") or _USUAL_GRACE
        self._ask("restart", container.id, seconds=ACT_SECONDS, timeout=max(grace, _USUAL_GRACE))
