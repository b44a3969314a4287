"""Resolves a project's port conflicts by editing each port where it is written."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from adapters.toolkits.infrastructure.claims import Claim, conflicts, free_ports, owners, rivals_of
from adapters.toolkits.infrastructure.compose.ports import written
from adapters.toolkits.infrastructure.compose.project import Project, Service, load_project
from adapters.toolkits.infrastructure.compose.traced import Place
from adapters.toolkits.infrastructure.folders import File, Folders, Unreadable
from adapters.toolkits.infrastructure.rewriting import rewrite
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.wording import bullets, code, glued, joined
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MOST_MOVES = 20
_FIRST_UNPRIVILEGED = 1024


@dataclass(frozen=True, slots=True)
class Move:
    service: str
    place: Place
    old: range
    new: range
    rivals: str

    def __str__(self) -> str:
        return f"{written(self.old)} → {written(self.new)}"


class PortPlan:
    """The edits that resolve the conflicts, tried in memory before approval is asked."""

    def __init__(self, snapshot: Snapshot, project: Project) -> None:
        if project.problems:
            raise ToolError(
                Phrase(
                    "Mend the files of {name} first: {problem}",
                    name=project.name,
                    problem=project.problems[0],
                )
            )
        self._snapshot, self._project = snapshot, project
        self._moves = _moves(snapshot, project)
        if not self._moves:
            raise ToolError(
                Phrase(
                    "{name} has no port conflict. There is nothing to change.", name=project.name
                )
            )
        self._drafts = _drafts(self._moves)
        drafted = {file.path: content for file, content in self._drafts.items()}
        folders = Folders(snapshot.folders.roots, drafted)
        self._expected = {
            reader.name: load_project(folders, reader.name, reader.folder)
            for reader in snapshot.projects
            if any(file.path in drafted for file in reader.files)
        }
        if left := _left(snapshot, project, self._expected.values()):
            raise ToolError(
                Phrase(
                    "No one value would do, as its rivals use it too. Mend by hand: {left}",
                    left=left,
                )
            )

    def preview(self) -> str:
        lines: list[str] = []
        for move in self._moves:
            place, new = move.place, written(move.new)
            text, (start, end) = place.file.text, place.entry
            lines += [
                Phrase(
                    "{name}: {move}, away from {rivals}",
                    name=move.service,
                    move=move,
                    rivals=move.rivals,
                ),
                Phrase(
                    "--- {file}, line {line}",
                    file=self._project.shown(place.file.path),
                    line=place.file.line_at(start),
                ),
                # The value alone: its line, or the next, could hold a secret.
                f"- {text[start:end]}",
                f"+ {text[start : place.start]}{new}{text[place.end : end]}",
            ]
        if effects := glued(", ", *dict.fromkeys(self._side_effects())):
            lines.append(Phrase("The same value also sets: {effects}", effects=effects))
        prints = (f"{self._project.shown(f.path)} {_fingerprint(f)}" for f in self._project.files)
        return glued("\n", *lines, Phrase("As of: {files}", files=", ".join(prints)))

    def _side_effects(self) -> Iterator[str]:
        moved = {move.service for move in self._moves}
        for project in sorted(self._snapshot.projects, key=lambda p: p is not self._project):
            is_own = project is self._project
            for name, after in self._expected.get(project.name, project).services.items():
                before = project.services.get(name, after)
                shown = name if is_own else f"{project.name}/{name}"
                for key, value in after.definition.items():
                    is_the_move = key == "ports" and is_own and name in moved
                    if value != before.definition.get(key) and not is_the_move:
                        yield Phrase("{key} of {name}", key=key, name=shown)
                if {port.targets for port in after.ports} != {p.targets for p in before.ports}:
                    yield Phrase("the port inside {name}", name=shown)
                for file in self._handed_to(after):
                    yield Phrase(
                        "environment of {name} (env_file {file})",
                        name=shown,
                        file=project.shown(file.path),
                    )

    def _handed_to(self, service: Service) -> list[File]:
        """The changed files whose variables its container gets."""
        paths = set()
        for path in service.env_files:
            with suppress(Unreadable):
                paths.add(self._snapshot.folders.within(path))
        return [file for file in self._drafts if file.path in paths]

    def apply(self) -> str:
        project = self._project
        backups = rewrite(self._snapshot.folders, project.folder, self._drafts, self._verify)
        lines = [
            Phrase(
                "{name}: {move}, in {file}",
                name=code(move.service),
                move=move,
                file=code(project.shown(move.place.file.path)),
            )
            for move in self._moves
        ]
        heading = Phrase("{name} has no port conflict any more:", name=code(project.name))
        return glued(
            "\n\n",
            bullets(heading, lines),
            Phrase("Backup: {files}", files=joined(code(project.shown(path)) for path in backups)),
            Phrase("Run `docker compose up -d` there for its containers to take the change."),
        )

    def _verify(self) -> str:
        with Snapshot(self._snapshot.machine) as now:
            project = now.project(self._project.name)
            if project.services != self._expected[project.name].services:
                return Phrase("The files did not read back as planned.")
            left = _left(now, project)
            return left and Phrase("A conflict remained after the change: {left}.", left=left)


def _left(snapshot: Snapshot, project: Project, changed: Iterable[Project] = ()) -> str:
    return joined(c.line for c in conflicts(snapshot, changed) if c.involves(project))


def _fingerprint(file: File) -> str:
    return hashlib.sha256(file.content).hexdigest()[:8]


def _moves(snapshot: Snapshot, project: Project) -> list[Move]:
    moves: dict[Place, Move] = {}

    def stays(claim: Claim) -> bool:
        return not (claim.project == project.name and claim.port and claim.port.place in moves)

    for conflict in conflicts(snapshot):
        # Of two services of its own, the one that runs keeps the port, else the first.
        for claim in sorted(conflict.claims, key=lambda claim: not claim.is_held)[::-1]:
            if claim.project != project.name or not claim.port or not stays(claim):
                continue
            if not (rivals := owners(filter(stays, rivals_of(claim, conflict.claims)))):
                continue
            if not (place := claim.port.place):
                raise ToolError(
                    Phrase(
                        "Port {port} of {name} is put together from several values. "
                        "Change it by hand.",
                        port=claim.binding.label,
                        name=claim.service,
                    )
                )
            if len(moves) == MOST_MOVES:
                raise ToolError(
                    Phrase(
                        "More than {most} ports would move. Change them by hand.", most=MOST_MOVES
                    )
                )
            old, promised = claim.port.hosts, {port for m in moves.values() for port in m.new}
            # As is the custom: 80 becomes 8080.
            start = old.stop if old.start >= _FIRST_UNPRIVILEGED else old.start + 8000
            new = free_ports(snapshot, start, len(old), claim.binding.protocol, promised)
            moves[place] = Move(claim.service, place, old, new, rivals)
    return list(moves.values())


def _drafts(moves: list[Move]) -> dict[File, bytes]:
    texts: dict[File, str] = {}
    for move in sorted(moves, key=lambda move: -move.place.start):
        file = move.place.file
        text = texts.get(file, file.text)
        texts[file] = text[: move.place.start] + written(move.new) + text[move.place.end :]
    for file in texts:
        if file.text.encode(file.encoding, "surrogateescape") != file.content:
            raise ToolError(
                Phrase("{file} cannot be rewritten exactly. Save it as UTF-8.", file=file.path.name)
            )
    return {file: text.encode(file.encoding, "surrogateescape") for file, text in texts.items()}
