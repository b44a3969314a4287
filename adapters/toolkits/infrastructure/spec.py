"""The infrastructure toolkit: this machine's ports, processes, containers and projects."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from adapters.fields import Folder, InYaml, OneOrMore, Options
from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit

ALWAYS = (
    *("topology_get", "resource_inspect", "processes_list", "process_inspect"),
    *("list_ports", "find_port_owner", "find_free_port", "detect_port_conflicts"),
    *("containers_list", "container_inspect", "container_logs", "container_restart"),
    *("volume_inspect", "network_inspect"),
)
WITH_PROJECTS = (
    # The first rule that fits answers, and "inspect the ... project" would fit a Dockerfile's too.
    *("make_targets_list", "dockerfile_inspect", "config_drift_audit", "prepare_project"),
    *("project_inspect", "project_diagnose", "project_reconciliation_plan"),
)
WITH_STACKS = (
    *("stacks_list", "stack_inspect", "stack_boot_order", "stack_readiness_check"),
    *("stack_readiness_request_access", "stack_switch"),
)
_SCOPES = ("topology", "processes", "ports", "docker", "storage", "projects", "config", "files")


class InfrastructureOptions(Options):
    projects: Annotated[tuple[Folder, ...], OneOrMore, InYaml("folders.projects")] = ()
    stacks: Annotated[tuple[StackEntry, ...], InYaml("stacks")] = ()
    environment: Mapping[str, str] = Field(repr=False)


def _build(options: InfrastructureOptions, services: Services) -> Toolkit:
    from adapters.toolkits.infrastructure.snapshot import Machine
    from adapters.toolkits.infrastructure.toolkit import build

    machine = Machine(options.projects, options.stacks, options.environment)
    return build(machine, services.filter_model, services.library.embed)


def _check(options: InfrastructureOptions) -> Iterable[Check]:
    from adapters.toolkits.infrastructure.toolkit import check

    return check(options.projects, options.stacks, options.environment)


SPEC = ToolkitSpec(
    name="infrastructure",
    options=InfrastructureOptions,
    build=_build,
    check=_check,
    tools=(*ALWAYS, *WITH_PROJECTS, *WITH_STACKS),
    specialist=Specialist(
        name="infrastructure",
        description="This machine's ports, processes, Docker containers, Compose projects, stacks.",
        groups=("infrastructure", *(f"infra_{scope}" for scope in (*_SCOPES, "stacks"))),
    ),
)
