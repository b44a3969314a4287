"""Replaces files atomically, with backups, and rolls back on failure."""

import os
import shutil
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from adapters.toolkits.infrastructure.folders import File, Folders
from adapters.toolkits.infrastructure.wording import cause_of, glued
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

BACKUPS = ".sordino-backups"


def rewrite(
    folders: Folders, home: Path, drafts: Mapping[File, bytes], verify: Callable[[], str]
) -> list[Path]:
    """Gives the backups, kept under ``home``. ``verify`` says what is wrong, if anything is."""
    written: list[File] = []
    backups: list[Path] = []
    try:
        for file in drafts:
            if not os.access(file.path, os.W_OK):
                raise ToolError(Phrase("{file} is read-only.", file=file.path.name))
        backups = [_back_up(home, file) for file in drafts]
        for file, content in drafts.items():
            if folders.read(file.path).content != file.content:
                raise ToolError(
                    Phrase("{file} has changed since the proposal.", file=file.path.name)
                )
            _replace(file.path, content)
            written.append(file)
        if fault := verify():
            raise ToolError(fault)
    except Exception as error:
        raise ToolError(glued(" ", cause_of(error), _undo(written, drafts, backups))) from None
    return backups


def _undo(written: list[File], drafts: Mapping[File, bytes], backups: list[Path]) -> str:
    left = []
    for file in written:
        try:
            # Somebody's edit since ours is not ours to undo.
            if file.path.read_bytes() == drafts[file]:
                _replace(file.path, file.content)
            else:
                left.append(file.path.name)
        except OSError:
            left.append(file.path.name)
    if left:
        return Phrase(
            "{files} could not be put back. The backup is in {folder}.",
            files=", ".join(left),
            folder=backups[0].parent,
        )
    return Phrase("The change was rolled back.") if written else Phrase("Nothing was changed.")


def _back_up(home: Path, file: File) -> Path:
    if (folder := home / BACKUPS).is_symlink():
        raise ToolError(Phrase("{folder} is a link. Remove it.", folder=BACKUPS))
    folder.mkdir(mode=0o700, exist_ok=True)
    # A copy of .env must not end up in a commit.
    with suppress(FileExistsError), (folder / ".gitignore").open("x") as ignored:
        ignored.write("*\n")
    prefix = f"{file.path.name}.{datetime.now(UTC):%Y%m%d-%H%M%S}."
    backup = _written(folder, prefix, file.content)
    for path in (folder, folder / ".gitignore", backup):
        _give_to_owner_of(file.path, path)
    return backup


def _written(folder: Path, prefix: str, content: bytes) -> Path:
    descriptor, name = tempfile.mkstemp(".bak", prefix, folder)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        Path(name).unlink()
        raise
    return Path(name)


def _give_to_owner_of(model: Path, path: Path) -> None:
    """Or a worker that runs as root would take the file from its owner."""
    if hasattr(os, "chown"):
        owner = model.stat()
        with suppress(PermissionError):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _replace(path: Path, content: bytes) -> None:
    draft = _written(path.parent, f".{path.name}.", content)
    try:
        shutil.copymode(path, draft)
        _give_to_owner_of(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
