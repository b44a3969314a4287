"""A project's services, its faults, its settings and its build files."""

from pathlib import Path

from adapters.toolkits.infrastructure.buildfiles import Stage, dockerfile_stages, make_targets
from adapters.toolkits.infrastructure.compose.project import Project, Service
from adapters.toolkits.infrastructure.diagnosis import drift, findings
from adapters.toolkits.infrastructure.folders import DOCKERFILES, MAKEFILES, Unreadable
from adapters.toolkits.infrastructure.port_moves import PortPlan
from adapters.toolkits.infrastructure.redaction import command_line, redacted
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import declared, hold_to_approval, told
from adapters.toolkits.infrastructure.tools.rules import PROJECT, SHOW, rule
from adapters.toolkits.infrastructure.wording import (
    MOST_LINES,
    bullets,
    clipped,
    code,
    glued,
    joined,
    labelled,
    numbered,
)
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import Tier, ToolError

_MOST_DOCKERFILES = 10
_MOST_DRIFTING = 10


def _service_line(snapshot: Snapshot, project: Project, service: Service) -> str:
    containers = snapshot.containers_of(project, service.name)
    needs, profiles = joined(service.depends_on), joined(service.profiles)
    return labelled(
        code(service.name),
        code(service.image) if service.image else Phrase("built here"),
        joined(c.condition for c in containers),
        not (containers or snapshot.docker_problem) and Phrase("no container"),
        joined(map(str, service.published)),
        needs and Phrase("after {names}", names=needs),
        not service.is_active and Phrase("only in profile {names}", names=profiles),
    )


@declared("projects", rule(f"inspect {PROJECT}, (what|which) services are in {PROJECT}"))
def project_inspect(snapshot: Snapshot, project: str) -> JsonObject:
    """List a Compose project's services."""
    found = snapshot.project_like(project)
    files = joined(code(found.shown(file.path)) for file in found.files)
    lines = [_service_line(snapshot, found, service) for service in found.services.values()]
    heading = Phrase(
        "{name} has {n} service ({files}):",
        "{name} has {n} services ({files}):",
        n=len(lines),
        name=code(found.name),
        files=files or Phrase("no Compose file"),
    )
    return told(
        bullets(heading, lines),
        found.problems and bullets(Phrase("Errors:"), found.problems),
        snapshot.blind_spots(),
    )


@declared(
    "projects",
    rule(f"(diagnose|troubleshoot) {PROJECT}, (what is|what's) wrong with project {{project}}"),
)
def project_diagnose(snapshot: Snapshot, project: str) -> JsonObject:
    """Find what is wrong with a Compose project."""
    found = snapshot.project_like(project)
    lines = [finding.problem for finding in findings(snapshot, found)]
    name = code(found.name)
    heading = Phrase("{name} has {n} problem:", "{name} has {n} problems:", n=len(lines), name=name)
    is_well = Phrase("{name} has no problems that I can see.", name=name)
    return told(bullets(heading, lines) if lines else is_well, snapshot.blind_spots())


@declared(
    "projects",
    rule(f"reconcile {PROJECT}, (show|show me|) (the|) reconciliation plan for {PROJECT}"),
)
def project_reconciliation_plan(snapshot: Snapshot, project: str) -> JsonObject:
    """List the steps that would mend a Compose project."""
    found = snapshot.project_like(project)
    steps = list(dict.fromkeys(finding.remedy for finding in findings(snapshot, found)))
    name, notes = code(found.name), snapshot.blind_spots()
    if not steps:
        return told(Phrase("I see nothing to change in {name}.", name=name), notes)
    heading = Phrase("To bring {name} in line with its files (nothing was changed):", name=name)
    return told(numbered(heading, steps, MOST_LINES), notes)


@declared(
    "config",
    rule(
        "(any|is there any|is there|check|check for|audit|show|) (config|configuration|env) drift",
        "(any|is there any|check|check for) drift",
        f"(any|is there any|check|check for|audit|) (config|env|) drift (in|for|of) {PROJECT}",
        "(any|is there any|check|check for|audit|) config drift (in|for|of) {project}",
    ),
)
def config_drift_audit(snapshot: Snapshot, project: str = "") -> JsonObject:
    """Find missing or unused variables in .env."""
    projects = [snapshot.project_like(project)] if project else snapshot.projects
    found = [(one, lines) for one in projects if (lines := drift(snapshot.folders, one))]
    if not found:
        every = Phrase("{n} project", "{n} projects", n=len(projects))
        where = code(projects[0].name) if project else every
        return told(Phrase("No config drift in {where}.", where=where))
    rest = joined(code(one.name) for one, _ in found[_MOST_DRIFTING:])
    return told(
        *(
            bullets(Phrase("Drift in {name}:", name=code(one.name)), lines)
            for one, lines in found[:_MOST_DRIFTING]
        ),
        rest and Phrase("Also in {names}.", names=rest),
    )


@declared(
    "files",
    rule(f"(list|show|show me|) (the|) make targets (of|for|in) ({PROJECT[1:-1]}|{{project}})"),
)
def make_targets_list(snapshot: Snapshot, project: str) -> JsonObject:
    """List a project's make targets."""
    found = snapshot.project_like(project)
    if not (path := snapshot.folders.first(found.folder, MAKEFILES)):
        return told(Phrase("{name} has no Makefile.", name=code(found.name)))
    lines = [
        labelled(code(name), clipped(redacted(comment), 120))
        for name, comment in make_targets(snapshot.folders.read(path)).items()
    ]
    if not lines:
        return told(Phrase("{name} has no make targets.", name=code(found.name)))
    heading = Phrase(
        "{name} has {n} make target:",
        "{name} has {n} make targets:",
        n=len(lines),
        name=code(found.name),
    )
    return told(bullets(heading, lines, 2 * MOST_LINES))


def _stage_line(stage: Stage, *, is_last: bool) -> str:
    base = Phrase("from {image}", image=code(stage.base))
    parts = [glued(" ", stage.name and code(stage.name), base)]
    parts += [Phrase("exposes {ports}", ports=joined(stage.ports))] if stage.ports else []
    if is_last:
        command = clipped(command_line([*stage.entrypoint, *stage.command]), 160)
        parts += [
            Phrase("user {name}", name=code(stage.user)) if stage.user else Phrase("sets no user"),
            command and Phrase("runs {command}", command=code(command)),
            Phrase("has a health check") if stage.has_healthcheck else "",
        ]
    return glued(", ", *parts)


def _dockerfile(snapshot: Snapshot, project: Project, path: Path) -> str:
    try:
        file = snapshot.folders.read(path)
    except Unreadable as error:
        return error.message
    stages = dockerfile_stages(file)
    lines = [_stage_line(stage, is_last=stage is stages[-1]) for stage in stages[-MOST_LINES:]]
    name = code(project.shown(file.path))
    heading = Phrase("{name} has {n} stage:", "{name} has {n} stages:", n=len(stages), name=name)
    return numbered(heading, lines)


@declared(
    "files",
    rule(f"(inspect|{SHOW[1:-1]}) (the|) dockerfile (of|for|in) ({PROJECT[1:-1]}|{{project}})"),
)
def dockerfile_inspect(snapshot: Snapshot, project: str) -> JsonObject:
    """Show a project's Dockerfile."""
    found = snapshot.project_like(project)
    paths = [snapshot.folders.first(found.folder, DOCKERFILES)]
    paths += [service.dockerfile for service in found.services.values()]
    distinct = list(dict.fromkeys(filter(None, paths)))[:_MOST_DOCKERFILES]
    texts = dict.fromkeys(_dockerfile(snapshot, found, path) for path in distinct)
    return told(*texts or [Phrase("{name} has no Dockerfile.", name=code(found.name))])


def _port_plan(snapshot: Snapshot, project: str) -> PortPlan:
    return PortPlan(snapshot, snapshot.project_like(project))


@declared(
    "ports",
    rule(
        f"(fix|resolve) (the|) (ports|port conflict|port conflicts) (of|in|for) {PROJECT}",
        "(fix|resolve) (the|) (ports|port conflict|port conflicts) (of|in|for) {project}",
    ),
    tier=Tier.CRITICAL,
    preview=lambda snapshot, project: _port_plan(snapshot, project).preview(),
    question=Phrase("Move this project's conflicting ports to free ones?"),
)
def prepare_project(snapshot: Snapshot, context: ToolContext, project: str) -> JsonObject:
    """Move a project's conflicting ports to free ones."""
    try:
        plan = _port_plan(snapshot, project)
    except ToolError as error:
        raise ToolError(glued(" ", Phrase("Nothing was changed."), error.message)) from None
    hold_to_approval(context, plan.preview())
    return told(plan.apply())
