"""A project's services, its faults, its settings and its build files."""

from pathlib import Path

from adapters.toolkits.infrastructure.buildfiles import Stage, dockerfile_stages, make_targets
from adapters.toolkits.infrastructure.compose.project import Project, Service
from adapters.toolkits.infrastructure.diagnosis import drift, findings
from adapters.toolkits.infrastructure.folders import DOCKERFILES, MAKEFILES, Unreadable
from adapters.toolkits.infrastructure.port_moves import PortPlan
from adapters.toolkits.infrastructure.redaction import command_line, redacted
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import (
    PROJECT,
    SHOW,
    declared,
    hold_to_approval,
    rule,
    told,
)
from adapters.toolkits.infrastructure.wording import (
    MOST_LINES,
    bullets,
    clipped,
    code,
    counted,
    joined,
    numbered,
)
from core.jsontypes import JsonObject
from core.tools.context import ToolContext
from core.tools.declaration import Tier, ToolError

_MOST_DOCKERFILES = 10
_MOST_DRIFTING = 10


def _service_line(snapshot: Snapshot, project: Project, service: Service) -> str:
    containers = snapshot.containers_of(project, service.name)
    state = joined(c.condition for c in containers) or "no container" * (
        not snapshot.docker_problem
    )
    parts = [
        code(service.image) if service.image else "built here",
        state,
        joined(map(str, service.published)),
        service.depends_on and f"after {joined(service.depends_on)}",
        not service.is_active and f"only in profile {joined(service.profiles)}",
    ]
    return f"{code(service.name)}: {', '.join(str(part) for part in parts if part)}"


@declared(
    "projects",
    """compose (file|project|services|yaml|yml), inspect (the|) project, services (in|of|does)
    (the|) project, (what|which) services (does|are in|make up),
    {project} project, project {project}""",
    rule(f"inspect {PROJECT}, (what|which) services are in {PROJECT}"),
)
def project_inspect(snapshot: Snapshot, project: str) -> JsonObject:
    """The services that one project declares."""
    found = snapshot.project(project)
    files = joined(code(found.shown(file.path)) for file in found.files) or "no Compose file"
    lines = [_service_line(snapshot, found, service) for service in found.services.values()]
    return told(
        bullets(f"{code(found.name)} has {counted(len(lines), 'service')} ({files}):", lines),
        bullets("Errors:", found.problems) if found.problems else "",
        snapshot.blind_spots(),
    )


@declared(
    "projects",
    """(diagnose|troubleshoot|debug) (the|my|) project, project (won't|doesn't|does not|will not|
    fails to) (start|come up|boot), project (not|isn't) (starting|coming up), compose up (fails|
    error), wrong with (project|{project}|the {project}), (diagnose|troubleshoot) {project},
    {project} (won't start|not starting|project start|crash|is down)""",
    rule(f"(diagnose|troubleshoot) {PROJECT}, (what is|what's) wrong with project {{project}}"),
)
def project_diagnose(snapshot: Snapshot, project: str) -> JsonObject:
    """Why a project's containers are not up."""
    found = snapshot.project(project)
    lines = [finding.problem for finding in findings(snapshot, found)]
    count = f"{counted(len(lines), 'problem')}:" if lines else "no problems that I can see."
    return told(bullets(f"{code(found.name)} has {count}", lines), snapshot.blind_spots())


@declared(
    "projects",
    """reconciliation plan, reconcile (the|) (project|containers|compose), (compose|docker) dry run,
    dry run (for|of) (the|) project, (match|in line with|sync with) (its|the) compose,
    reconcile (the|) {project}""",
    rule(f"reconcile {PROJECT}, (show|show me|) (the|) reconciliation plan for {PROJECT}"),
)
def project_reconciliation_plan(snapshot: Snapshot, project: str) -> JsonObject:
    """Dry run: what would bring it in line."""
    found = snapshot.project(project)
    steps = list(dict.fromkeys(finding.remedy for finding in findings(snapshot, found)))
    if not steps:
        return told(f"I see nothing to change in {code(found.name)}.", snapshot.blind_spots())
    heading = f"To bring {code(found.name)} in line with its files (nothing was changed):"
    more = f"And {len(steps) - MOST_LINES} more." * (len(steps) > MOST_LINES)
    return told(numbered(heading, steps[:MOST_LINES]), more, snapshot.blind_spots())


@declared(
    "config",
    """(config|configuration|env|environment|any|for) drift, env (file|example|vars|variables),
    (missing|unset|unused) (env|environment variables), dotenv, the env, my env""",
    rule(
        "(any|is there any|is there|check|check for|audit|show|) (config|configuration|env) drift",
        "(any|is there any|check|check for) drift",
        f"(any|is there any|check|check for|audit|) (config|env|) drift (in|for|of) {PROJECT}",
        "(any|is there any|check|check for|audit|) config drift (in|for|of) {project}",
    ),
)
def config_drift_audit(snapshot: Snapshot, project: str = "") -> JsonObject:
    """Compare .env with Compose and .env.example."""
    projects = [snapshot.project(project)] if project else snapshot.projects
    found = [(one, lines) for one in projects if (lines := drift(snapshot.folders, one))]
    if not found:
        where = code(projects[0].name) if project else counted(len(projects), "project")
        return told(f"No config drift in {where}.")
    rest = joined(code(one.name) for one, _ in found[_MOST_DRIFTING:])
    return told(
        *(bullets(f"Drift in {code(one.name)}:", lines) for one, lines in found[:_MOST_DRIFTING]),
        rest and f"Also in {rest}.",
    )


@declared(
    "files",
    "makefile, make (targets|commands), (can|could) (i|we) run with make",
    rule(f"(list|show|show me|) (the|) make targets (of|for|in) ({PROJECT[1:-1]}|{{project}})"),
    by_name="never",
)
def make_targets_list(snapshot: Snapshot, project: str) -> JsonObject:
    """What a Makefile offers."""
    found = snapshot.project(project)
    if not (path := snapshot.folders.first(found.folder, MAKEFILES)):
        return told(f"{code(found.name)} has no Makefile.")
    lines = [
        code(name) + (f": {clipped(redacted(comment), 120)}" if comment else "")
        for name, comment in make_targets(snapshot.folders.read(path)).items()
    ]
    heading = f"{code(found.name)} has {counted(len(lines), 'make target')}{':' if lines else '.'}"
    return told(bullets(heading, lines, 2 * MOST_LINES))


def _stage_line(stage: Stage, *, is_last: bool) -> str:
    parts = [f"{code(stage.name) + ' ' if stage.name else ''}from {code(stage.base)}"]
    parts += [f"exposes {joined(stage.ports)}"] if stage.ports else []
    if is_last:
        started = command_line([*stage.entrypoint, *stage.command])
        parts += [f"user {code(stage.user)}" if stage.user else "sets no user"]
        parts += [f"runs {code(clipped(started, 160))}"] if started else []
        parts += ["has a health check"] if stage.has_healthcheck else []
    return ", ".join(parts)


def _dockerfile(snapshot: Snapshot, project: Project, path: Path) -> str:
    try:
        file = snapshot.folders.read(path)
    except Unreadable as error:
        return error.message
    stages = dockerfile_stages(file)
    lines = [_stage_line(stage, is_last=stage is stages[-1]) for stage in stages[-MOST_LINES:]]
    return numbered(f"{code(project.shown(file.path))} has {counted(len(stages), 'stage')}:", lines)


@declared(
    "files",
    "dockerfile, containerfile, docker file, base image, build stages",
    rule(f"(inspect|{SHOW[1:-1]}) (the|) dockerfile (of|for|in) ({PROJECT[1:-1]}|{{project}})"),
)
def dockerfile_inspect(snapshot: Snapshot, project: str) -> JsonObject:
    """A Dockerfile's stages and what it exposes."""
    found = snapshot.project(project)
    paths = [snapshot.folders.first(found.folder, DOCKERFILES)]
    paths += [service.dockerfile for service in found.services.values()]
    distinct = list(dict.fromkeys(filter(None, paths)))[:_MOST_DOCKERFILES]
    texts = dict.fromkeys(_dockerfile(snapshot, found, path) for path in distinct)
    return told(*texts or [f"{code(found.name)} has no Dockerfile."])


def _port_plan(snapshot: Snapshot, project: str) -> PortPlan:
    return PortPlan(snapshot, snapshot.project(project))


@declared(
    "ports",
    """(fix|resolve|solve|mend|sort out) (the|that|this|its|my|those|) (port|ports|port conflict|
    port clash), (move|switch) (it|project|) (to|off) (a free|another|a different|that) port,
    (another|a different) port, reassign (the|its|) ports, prepare (the|my|) (project|)
    {project}""",
    rule(
        f"(fix|resolve) (the|) (ports|port conflict|port conflicts) (of|in|for) {PROJECT}",
        "(fix|resolve) (the|) (ports|port conflict|port conflicts) (of|in|for) {project}",
    ),
    by_name="never",
    tier=Tier.CRITICAL,
    preview=lambda snapshot, project: _port_plan(snapshot, project).preview(),
)
def prepare_project(snapshot: Snapshot, context: ToolContext, project: str) -> JsonObject:
    """Rewrite its clashing ports to unused ones."""
    try:
        plan = _port_plan(snapshot, project)
    except ToolError as error:
        raise ToolError(f"Nothing was changed. {error.message}") from None
    hold_to_approval(context, plan.preview())
    return told(plan.apply())
