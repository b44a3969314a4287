"""Keeps the index in line with the files on disk. Several workers may do so at once."""

import hashlib
import os
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import structlog

from adapters.confinement import FILE_SLOTS
from adapters.library import readers
from adapters.library.files import Survey, identity_of, survey, why_unreadable
from adapters.library.folders import Shelved
from adapters.library.index import Library
from adapters.library.readers import kinds
from adapters.library.readers.reading import ParsedDocument
from adapters.store.documents.records import Details, Document, Place
from core.errors import Erased, FileRefused, NoTextInPicture
from core.identity import Audience
from core.jsontypes import well_formed

log = structlog.get_logger()

OnProgress = Callable[[str, float], None]
"""The name of the file or page at hand, and the share of all that is done."""


@dataclass(slots=True, repr=False)
class Report:
    indexed: int = 0
    unchanged: int = 0
    removed: int = 0
    other_kinds: int = 0
    skipped: int = 0
    """Pictures and pages that hold no text, and pages that may not be read."""
    refused: dict[Path | str, str] = field(default_factory=dict)
    caveats: dict[Path | str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        counts = {
            "indexed": self.indexed,
            "unchanged": self.unchanged,
            "removed": self.removed,
            "not read": len(self.refused),
            "of other kinds skipped": self.other_kinds,
            "skipped": self.skipped,
        }
        return ", ".join(f"{n:,} {what}" for what, n in counts.items() if n) or "no documents"


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


class Sync:
    def __init__(self, library: Library) -> None:
        self._library, self._records = library, library.records
        self._refused: dict[Path, tuple[str, str]] = {}
        """The stamp of each bad file, and why, so that it is not read again in every round."""
        self._problems: dict[str, int] = {}

    def configured(self, path: Path) -> Shelved | None:
        """The innermost folder around a path decides who reads it, and of two the stricter."""
        around = [s for s in self._library.folders if path.is_relative_to(real(s.folder.path))]
        strictness = list(Audience).index
        return min(
            around,
            key=lambda s: (-len(real(s.folder.path).parts), strictness(s.folder.audience)),
            default=None,
        )

    def keep_up(self) -> None:
        """Syncs every configured folder. File names may be personal, so only counts are logged."""
        for shelved in self._library.folders:
            if self.configured(top := real(shelved.folder.path)) is shelved:
                report = self.run(top, shuffled=True)
                problems = len(report.refused)
                if report.indexed or report.removed:
                    log.info("folder_synced", folder=str(top), result=str(report))
                if problems > self._problems.get(shelved.shelf, 0):
                    mend = "`sordino docs add` with this folder says which, and why"
                    log.warning("files_not_indexed", folder=str(top), count=problems, mend=mend)
                self._problems[shelved.shelf] = problems
        for document in self._records.on(list(Audience)):
            # Added by hand, and read by a reader that has been mended since.
            path, details = Path(document.details.path), document.details
            with suppress(OSError):
                if (
                    not details.url
                    and details.edition < kinds.edition_for(path.name)
                    and path.is_file()
                ):
                    self.run(path)

    def run(
        self,
        top: Path,
        audience: Audience | None = None,
        on_progress: OnProgress = lambda _name, _share: None,
        *,
        shuffled: bool = False,
    ) -> Report:
        """Syncs the real path ``top``, except the configured folders within it."""
        shelved = self.configured(top)
        shelf = shelved.shelf if shelved else audience
        root = real(shelved.folder.path) if shelved else top
        inner = {real(s.folder.path) for s in self._library.folders}
        inner = {path for path in inner if path != top and path.is_relative_to(top)}
        everything = [d for d in self._records.all() if not d.details.url]
        elsewhere = defaultdict[str, list[Document]](list)
        for other in everything:
            if other.place.shelf and not Path(other.details.path).is_relative_to(top):
                elsewhere[other.details.title].append(other)
        known = {
            path: document
            for document in everything
            if (path := Path(document.details.path)).is_relative_to(top)
            and not any(map(path.is_relative_to, inner))
        }
        found = survey(top, root=root, skipping=inner)
        report = Report(other_kinds=found.other_kinds, refused=dict(found.unseen.items()))
        if top in found.unseen:
            return report

        due, identity = [], identity_of(root)
        for path, stamp in found.stamps.items():
            if (document := known.get(path)) and _is_current(document, stamp, shelf):
                report.unchanged += 1
            else:
                due.append(path)
        if shuffled:
            # Workers that start together then share the work.
            random.shuffle(due)
        for number, path in enumerate(due):

            def tell(share: float, number: int = number, path: Path = path) -> None:
                on_progress(path.name, (number + share) / len(due))

            title, edition = well_formed(path.name), kinds.edition_for(path.name)
            details = Details(title, (), str(path), found.stamps[path], "", identity, edition)
            former = known.get(path) or self._moved(path, elsewhere[title])
            stamp, reason = self._refused.get(path, ("", ""))
            if stamp == details.stamp:
                report.refused[path] = reason
                continue
            try:
                tell(0)
                with FILE_SLOTS.held(), suppress(Erased):
                    self._index(details, shelf, former, report, tell)
            except OSError as error:
                report.refused[path] = why_unreadable(error)
            except FileRefused as refusal:
                report.refused[path] = str(refusal)
                self._refused[path] = (details.stamp, str(refusal))
                # Its old text is no longer what the file says.
                self._records.remove([former] if former else [])
        self._drop_lost(top, found, known, identity, report)
        return report

    def _moved(self, path: Path, namesakes: list[Document]) -> Document | None:
        """The same file's entry from a place that it has left, or that is no longer configured."""
        configured = {shelved.shelf for shelved in self._library.folders}

        def is_stray(document: Document) -> bool:
            if document.place.shelf in list(Audience):
                return not Path(document.details.path).exists()
            return document.place.shelf not in configured

        with suppress(OSError, FileRefused):
            strays = list(filter(is_stray, namesakes))
            checksum = strays and _checksum(path)
            if moved := next((d for d in strays if d.details.checksum == checksum), None):
                namesakes.remove(moved)
                return moved
        return None

    def _index(
        self,
        details: Details,
        shelf: str | None,
        former: Document | None,
        report: Report,
        tell: Callable[[float], None],
    ) -> None:
        path, name_key = Path(details.path), self._library.key("file", details.path)
        details = replace(details, checksum=_checksum(path))
        # Asked anew: another worker may have come first.
        former = self._records.named(name_key) or former
        shelf = shelf or _kept_audience(former)
        is_same = former and former.details.checksum == details.checksum
        if former and is_same and former.details.edition == details.edition:
            kept = replace(details, aliases=former.details.aliases, tags=former.details.tags)
            kept = replace(kept, entry_count=former.details.entry_count)
            shelved = former.place if former.place.person else Place(name_key, None, shelf)
            self._records.amend(former, shelved, kept)
            report.unchanged += 1
            return

        with path.open("rb") as file:
            try:
                kind = kinds.kind_of(path.name) or "plain"
                reading = readers.read_file(kind, file, lambda share: tell(share / 2))
            except NoTextInPicture:
                # Stored without passages, so that a photo is looked at only once.
                reading = ParsedDocument()
        place = (
            self._owners_place(reading.mark, path) if reading.mark else Place(name_key, None, shelf)
        )
        if former and former.place.name_key != (place and place.name_key):
            self._records.remove([former])
        if place:
            self._library.add(place, details, reading, lambda done, of: tell((1 + done / of) / 2))
            report.indexed += bool(reading.sections)
            report.skipped += not reading.sections
        if reading.caveats:
            report.caveats[path] = " ".join(reading.caveats)

    def _owners_place(self, mark: str, path: Path) -> Place | None:
        """A note from a chat stays its owner's. A copy, or an erased person's, is nobody's."""
        note = self._records.named(self._library.key("note", mark))
        if note and (note.details.path == str(path) or not Path(note.details.path).exists()):
            return note.place
        return None

    def _drop_lost(
        self, top: Path, found: Survey, known: dict[Path, Document], identity: str, report: Report
    ) -> None:
        lost = [document for path, document in known.items() if found.has_lost(path)]
        if lost and not found.stamps and all(d.details.root != identity for d in lost):
            report.refused[top] = "It is empty and seems not to be mounted, so its index is kept."
            return
        self._records.remove(lost)
        report.removed = len(lost)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        readers.size_of(file)
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_current(document: Document, stamp: str, shelf: str | None) -> bool:
    place, details = document.place, document.details
    is_shelved = place.person or place.shelf == (shelf or _kept_audience(document))
    is_read_well = details.edition >= kinds.edition_for(details.path)
    return bool(is_shelved) and details.stamp == stamp and is_read_well


def _kept_audience(document: Document | None) -> str:
    shelf = document.place.shelf if document else None
    return shelf if shelf in list(Audience) else Audience.OPERATORS
