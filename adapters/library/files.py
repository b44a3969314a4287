"""Finding the documents in a folder."""

import os
import stat
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from adapters.library.readers.kinds import kind_of

MAX_FILES = 100_000
# Hidden files, Office's lock files, and what archivers and package managers leave.
_UNREAD = (".", "~$", "__MACOSX", "node_modules", "$RECYCLE.BIN", "@eaDir")


@dataclass(slots=True, repr=False)
class Survey:
    stamps: dict[Path, str] = field(default_factory=dict)
    unseen: dict[Path, str] = field(default_factory=dict)
    """Why a place could not be looked into. What was there may be there still."""
    other_kinds: int = 0

    def has_lost(self, path: Path) -> bool:
        return path not in self.stamps and not any(map(path.is_relative_to, self.unseen))


def why_unreadable(error: OSError) -> str:
    return f"It cannot be read: {error.strerror}."


def survey(top: Path, *, root: Path, skipping: Collection[Path] = ()) -> Survey:
    """Lists the documents. No link to a folder is followed, nor one that leaves ``root``."""
    found = Survey()

    def note(error: OSError) -> None:
        found.unseen[Path(error.filename)] = why_unreadable(error)

    if top.is_file():
        _take(top, root, found)
        return found
    for folder, folders, names in os.walk(top, onerror=note):
        folders[:] = sorted(
            n for n in folders if not n.startswith(_UNREAD) and Path(folder, n) not in skipping
        )
        for name in sorted(names):
            if not name.startswith(_UNREAD):
                _take(Path(folder, name), root, found, skipping)
        if len(found.stamps) > MAX_FILES:
            return Survey(unseen={top: f"A folder holds at most {MAX_FILES:,} documents."})
    return found


def _take(path: Path, root: Path, found: Survey, skipping: Collection[Path] = ()) -> None:
    if kind_of(path.name) is None:
        found.other_kinds += 1
        return
    try:
        status = path.stat()
        if path.is_symlink():
            target = path.resolve()
            if not target.is_relative_to(root) or any(map(target.is_relative_to, skipping)):
                return
    except FileNotFoundError:
        return
    except OSError as error:
        found.unseen[path] = why_unreadable(error)
        return
    if stat.S_ISREG(status.st_mode):
        found.stamps[path] = f"{status.st_size} {status.st_mtime_ns}"


def identity_of(folder: Path) -> str:
    status = folder.stat()
    return f"{status.st_dev} {status.st_ino}"
