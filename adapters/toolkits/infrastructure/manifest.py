"""The infrastructure tools, and their specialist."""

from adapters.toolkits.manifest import Manifest
from core.routing.specialists import Specialist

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
# Small groups, because a keyword brings its tool's whole group into the prompt.
_SCOPES = ("topology", "processes", "ports", "docker", "storage", "projects", "config", "files")

MANIFEST = Manifest(
    (*ALWAYS, *WITH_PROJECTS, *WITH_STACKS),
    Specialist(
        name="infrastructure",
        description="This machine's ports, processes, Docker containers, Compose projects, stacks.",
        groups=("infrastructure", *(f"infra_{scope}" for scope in (*_SCOPES, "stacks"))),
    ),
)
