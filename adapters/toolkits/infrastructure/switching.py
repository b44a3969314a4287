"""Stopping one stack and starting another, through the containers that they already have."""

import time
from dataclasses import dataclass, replace

from adapters.toolkits.infrastructure.boot_order import member_stages, service_stages
from adapters.toolkits.infrastructure.compose.project import Project
from adapters.toolkits.infrastructure.diagnosis import is_one_shot
from adapters.toolkits.infrastructure.engine import Container
from adapters.toolkits.infrastructure.gates import (
    described,
    gates_of,
    is_ready,
    is_remote,
    read_gates,
)
from adapters.toolkits.infrastructure.options import Gate, Member, StackEntry
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.wording import (
    card,
    cause_of,
    code,
    glued,
    joined,
    labelled,
    numbered,
)
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

POLL_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Step:
    """Starts containers, or waits: for members' gates, or for one container."""

    start: tuple[Container, ...] = ()
    members: tuple[Member, ...] = ()
    awaited: Container | None = None
    until_done: bool = False


class Switch:
    def __init__(self, snapshot: Snapshot, stack: str, from_stack: str = "") -> None:
        snapshot.require_docker()
        self._snapshot, self._target = snapshot, snapshot.stack(stack)
        self._kept = {snapshot.project(member.project).name for member in self._target.members}
        self._source = snapshot.stack(from_stack) if from_stack else self._running_stack()
        self._stops = self._up_in(self._source)[::-1] if self._source else []
        self._steps = [s for stage in member_stages(self._target) for s in self._starting(stage)]
        if not (self._stops or any(step.start for step in self._steps)):
            raise ToolError(
                Phrase(
                    "{name} is running already. There is nothing to switch.", name=self._target.name
                )
            )

    def _up_in(self, stack: StackEntry) -> list[Container]:
        """In boot order. A project that both stacks have is left alone."""
        containers = []
        for member in (member for stage in member_stages(stack) for member in stage):
            if (project := self._snapshot.project(member.project)).name not in self._kept:
                order = [name for stage in service_stages(project) for name in stage]
                rank = {name: index for index, name in enumerate(order)}
                up = [c for c in self._snapshot.containers_of(project) if c.is_up]
                containers += sorted(up, key=lambda c: rank.get(c.service, len(rank)))
        return containers

    def _running_stack(self) -> StackEntry | None:
        snapshot = self._snapshot
        up = {p.name for c in snapshot.containers if c.is_up and (p := snapshot.project_of(c))}

        def is_up(member: Member) -> bool:
            try:
                return snapshot.project(member.project).name in up - self._kept
            except ToolError:
                return False

        running = [stack for stack in snapshot.machine.stacks if any(map(is_up, stack.members))]
        if len(running) > 1:
            names = joined(stack.name for stack in running)
            raise ToolError(
                Phrase(
                    "Several stacks are running: {names}. Which one is to be stopped?", names=names
                )
            )
        return running[0] if running else None

    def _starting(self, stage: list[Member]) -> list[Step]:
        steps = [s for m in stage for s in self._starts(self._snapshot.project(m.project))]
        return [*steps, Step(members=tuple(stage))]

    def _starts(self, project: Project) -> list[Step]:
        own = {s.name: self._snapshot.containers_of(project, s.name) for s in project.active}
        if project.problems or not own:
            fault = next(iter(project.problems), Phrase("It declares no services."))
            raise ToolError(
                Phrase(
                    "Mend the files of {name} first: {problem}", name=project.name, problem=fault
                )
            )
        if missing := joined(name for name in own if not own[name]):
            raise ToolError(
                Phrase(
                    "{name} has no container for {services}: it has never been created, or `docker "
                    "compose down` removed it. Run `docker compose up --no-start` there once.",
                    name=project.name,
                    services=missing,
                )
            )
        lasting = [c for name in own for c in own[name] if not is_one_shot(project, name)]
        if lasting and all(container.is_running for container in lasting):
            # Its migrations and the like must not run again.
            return []
        steps = []
        for stage in service_stages(project):
            stopped = [name for name in stage if not all(c.is_running for c in own[name])]
            needs = [pair for name in stopped for pair in project.services[name].depends_on.items()]
            steps += [
                Step(awaited=container, until_done=condition != "service_healthy")
                for other, condition in dict.fromkeys(needs)
                if condition != "service_started"
                for container in own.get(other, ())
            ]
            if starts := tuple(c for name in stopped for c in own[name] if not c.is_running):
                steps.append(Step(start=starts))
        return steps

    def preview(self) -> str:
        lines = [Phrase("Stop {names}", names=_with_ids(self._stops))] if self._stops else []
        for step in self._steps:
            if step.start:
                lines.append(Phrase("Start {names}", names=_with_ids(list(step.start))))
            elif step.awaited and step.until_done:
                lines.append(Phrase("Wait until {name} has finished", name=step.awaited.name))
            elif step.awaited:
                lines.append(Phrase("Wait until {name} is healthy", name=step.awaited.name))
            lines += [self._wait_for(m, gate) for m in step.members for gate in gates_of(m)]
        target = self._target
        heading = Phrase("Start {name}:", name=target.name)
        if self._source:
            heading = Phrase("From {source} to {name}:", source=self._source.name, name=target.name)
        undo = Phrase(
            "If it is not ready within {seconds:g} s, all is put back.", seconds=target.wait_seconds
        )
        return glued("\n", numbered(heading, lines), undo)

    def _wait_for(self, member: Member, gate: Gate) -> Phrase:
        values = {"name": member.project, "gate": described(gate)}
        if is_remote(self._snapshot, gate):
            return Phrase("Wait for {name}: {gate} (beyond this machine)", **values)
        return Phrase("Wait for {name}: {gate}", **values)

    def apply(self, *, may_leave: bool) -> str:
        engine, stopped, started = self._snapshot.engine, [], []
        try:
            # Noted first: a call that fails may have taken effect all the same.
            for container in self._stops:
                stopped.append(container)
                engine.stop(container)
            deadline = time.monotonic() + self._target.wait_seconds
            for step in self._steps:
                for container in step.start:
                    started.append(container)
                    engine.start(container)
                if not step.start:
                    self._wait(step, started, deadline, may_leave)
        except Exception as error:
            raise ToolError(glued(" ", cause_of(error), self._undo(stopped, started))) from None
        return self._report(started, may_leave)

    def _wait(self, step: Step, started: list[Container], deadline: float, may_leave: bool) -> None:
        while True:
            with Snapshot(self._snapshot.machine) as now:
                fault = _unsettled(now, started) or _fault(now, step, may_leave)
            if not fault:
                return
            if time.monotonic() >= deadline:
                raise ToolError(
                    Phrase(
                        "{name} was not ready within {seconds:g} s: {fault}.",
                        name=self._target.name,
                        seconds=self._target.wait_seconds,
                        fault=fault,
                    )
                )
            time.sleep(POLL_SECONDS)

    def _undo(self, stopped: list[Container], started: list[Container]) -> str:
        engine, failed = self._snapshot.engine, []
        undoing = [(engine.stop, container) for container in started[::-1]]
        undoing += [(engine.start, replace(c, state="exited")) for c in stopped[::-1]]
        for act, container in undoing:
            try:
                act(container)
            except ToolError:
                failed.append(container.name)
        if failed:
            return Phrase(
                "The switch was undone, but not for {names}: look at those.", names=joined(failed)
            )
        return Phrase("The switch was rolled back.")

    def _report(self, started: list[Container], may_leave: bool) -> str:
        gates = [gate for member in self._target.members for gate in member.gates]
        skipped = [g for g in gates if is_remote(self._snapshot, g) and not may_leave]
        facts: dict[str, object] = {
            Phrase("Stopped"): joined(code(container.name) for container in self._stops),
            Phrase("Started"): joined(code(container.name) for container in started),
            Phrase("Not probed without an approval"): joined(map(described, skipped)),
        }
        name = code(self._target.name)
        if skipped:
            return card(Phrase("{name} is up:", name=name), facts)
        return card(Phrase("{name} is up, and ready:", name=name), facts)


def _with_ids(containers: list[Container]) -> str:
    """Names with ids, so that a container recreated since the proposal is noticed."""
    return ", ".join(f"{container.name} ({container.id[:6]})" for container in containers)


def _unsettled(now: Snapshot, started: list[Container]) -> str:
    """One that has crashed ends the wait. One that is restarting may yet recover."""
    ids = {container.id for container in started}
    ended = [c for c in now.containers if c.id in ids and not c.is_running and c.exit_code != 0]
    faults = joined(
        Phrase("{name} did not stay up: {state}", name=c.name, state=c.condition) for c in ended
    )
    if any(container.exit_code for container in ended):
        raise ToolError(glued("", faults, "."))
    return faults or (now.docker_problem and Phrase("Docker does not answer"))


def _fault(now: Snapshot, step: Step, may_leave: bool) -> str:
    """What the step still waits for."""
    if step.awaited:
        found = next((c for c in now.containers if c.id == step.awaited.id), None)
        if found and (found.exit_code == 0 if step.until_done else is_ready(found)):
            return ""
        return labelled(step.awaited.name, found.condition if found else Phrase("gone"))
    readings = read_gates(now, list(step.members), may_leave=may_leave)
    return joined(reading.line for reading in readings if reading.passed is False)
