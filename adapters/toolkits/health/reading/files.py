"""Finding the health data in a file, an archive or a folder, by content and not by name."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from adapters.charsets import encoding_of
from adapters.confinement import confined, seconds_for
from adapters.store.figures import Series, absorb
from adapters.toolkits.health.reading.apple import is_apple, read_apple
from adapters.toolkits.health.reading.fit import FitFiles, is_fit
from adapters.toolkits.health.reading.garmin import GARMIN_NAME, is_garmin, read_garmin
from adapters.toolkits.health.reading.hints import Hints
from adapters.toolkits.health.reading.table import read_table, separator_of
from adapters.toolkits.health.reading.tally import Tally
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_BYTES = 10 * 2**30
MAX_CSV_BYTES = 200 * 2**20
MAX_JSON_BYTES = 20 * 2**20
MAX_FIT_BYTES = 20 * 2**20
MAX_FILES = 20_000
MAX_SECONDS = 1_800

_HEAD_BYTES = 2**16
_TOLD_BYTES = 2**20
_MAX_INDEX_BYTES = 2**23
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
_DATA_SUFFIXES = (".xml", ".json", ".fit", *_TABLE_SUFFIXES)
_DOCUMENT_MARKS = {"[Content_Types].xml", "mimetype"}
_TOO_MANY = Phrase("It holds more than the limit of {most:,} files.", most=MAX_FILES)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError)


@dataclass(slots=True, repr=False)
class Findings:
    series: defaultdict[str, Series] = field(default_factory=lambda: defaultdict(dict))
    notes: list[str] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    """Why entries were skipped, with nothing from the file: an exception may carry these."""
    failures: list[tuple[str, str]] = field(default_factory=list)
    """The name of each file within that could not be read, and why."""
    is_health: bool = False

    def take(self, tally: Tally, name: str = "") -> None:
        self.is_health = True
        for metric, series in tally.close().items():
            absorb(self.series[metric], series)
        self.causes += tally.skipped()
        self.notes += [
            Phrase("{name}: {note}", name=name, note=note) if name else note
            for note in (*tally.remarks, *tally.skipped())
        ]


class _Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


class _Metered(io.BufferedIOBase):
    """Reports progress, and keeps an archive's index, which is read whole, within bounds."""

    def __init__(self, content: IO[bytes], advance: Callable[[int], object]) -> None:
        self._content, self._advance = content, advance

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._content.seek(offset, whence)

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise FileRefused(_TOO_MANY)
        piece = self._content.read(-1 if size is None else size)
        self._advance(len(piece))
        return piece

    def read1(self, size: int = -1) -> bytes:
        return self.read(size)


def read_file(name: str, content: IO[bytes], hints: Hints) -> Findings:
    """An upload, under the caps on memory and time."""
    seconds = seconds_for(content.seek(0, io.SEEK_END), most=MAX_SECONDS)
    return confined(_read_file, name, content, hints, seconds=seconds)


def read_path(path: Path, hints: Hints, progress: Callable[[int, int], object]) -> Findings:
    """The operator's own file or folder, which gets all the time that there is."""
    return confined(_read_path, path.absolute(), hints, progress, seconds=MAX_SECONDS)


def _read_file(name: str, content: IO[bytes], hints: Hints) -> Findings:
    return Reader(hints).stream(name, content)


def _read_path(path: Path, hints: Hints, progress: Callable[[int, int], object]) -> Findings:
    return Reader(hints, progress).path(path)


class Reader:
    """Nothing is unpacked to a disk."""

    def __init__(
        self, hints: Hints, progress: Callable[[int, int], object] = lambda _done, _of: None
    ) -> None:
        self._hints, self._progress = hints, progress
        self._done = self._told = self._total = 0
        self._fit = FitFiles(hints)

    def path(self, path: Path) -> Findings:
        if not path.is_dir():
            with path.open("rb") as content:
                return self.stream(path.name, content)
        paths = list(islice(path.rglob("*"), MAX_FILES + 1))
        if len(paths) > MAX_FILES:
            raise FileRefused(_TOO_MANY)
        return self._members(
            [
                _Member(
                    file.relative_to(path).as_posix(), file.stat().st_size, partial(_open, file)
                )
                for file in paths
                if file.is_file()
            ]
        )

    def stream(self, name: str, content: IO[bytes]) -> Findings:
        self._total = content.seek(0, io.SEEK_END)
        content.seek(0)
        if content.read(4) == b"PK\x03\x04":
            return self._archive(name, content)
        findings = Findings()
        if tally := self._file(name, self._total, content):
            findings.take(tally)
        return self._with_fit(findings)

    def _with_fit(self, findings: Findings) -> Findings:
        try:
            if self._fit.were_seen:
                findings.take(self._fit.close())
        except FileRefused:
            # Workouts beside daily figures are no fault.
            if not findings.series:
                raise
        return findings

    def _archive(self, name: str, content: IO[bytes]) -> Findings:
        try:
            archive = zipfile.ZipFile(_Metered(content, lambda _count: None))
        except (*_DAMAGE, NotImplementedError, ValueError, OSError):
            if self._hints.is_health or name.lower().endswith(".zip"):
                raise FileRefused(
                    Phrase("The archive is damaged or incomplete. Copy it again.")
                ) from None
            return Findings()
        if _DOCUMENT_MARKS.intersection(archive.namelist()):
            return Findings()
        if len(entries := archive.infolist()) > MAX_FILES:
            raise FileRefused(_TOO_MANY)
        return self._members(
            [_Member(e.filename, e.file_size, partial(_unpack, archive, e)) for e in entries]
        )

    def _members(self, members: list[_Member]) -> Findings:
        wanted = sorted((m for m in members if _may_hold_data(m.name)), key=lambda m: m.name)
        self._total = sum(member.size for member in wanted)
        _check_size(self._total, MAX_BYTES, Phrase("Unpacked, it"))
        findings = Findings()
        for member in wanted:
            name = "".join(filter(str.isprintable, PurePosixPath(member.name).name))[-80:]
            done = self._done + member.size
            try:
                with member.open() as content:
                    if tally := self._file(name, member.size, content):
                        findings.take(tally, name)
            except FileRefused as refusal:
                findings.failures.append((name, refusal.args[0]))
            except (*_DAMAGE, OSError):
                findings.failures.append((name, Phrase("It is damaged, or cannot be opened.")))
            self._advance(done - self._done)
        return self._with_fit(findings)

    def _file(self, name: str, size: int, content: IO[bytes]) -> Tally | None:
        content.seek(0)
        start = content.read(_HEAD_BYTES)
        if is_fit(start):
            _check_size(size, MAX_FIT_BYTES, Phrase("It"))
            self._fit.add(io.BytesIO(start + content.read()))
            return None
        encoding = encoding_of(start) or "utf-8"
        head = start.decode(encoding, "replace")
        content.seek(0)
        text = io.TextIOWrapper(_Metered(content, self._advance), encoding, "replace")  # type: ignore[type-var]
        if is_apple(head):
            _check_size(size, MAX_BYTES, Phrase("It"))
            return read_apple(text, self._hints)
        if is_garmin(name, head) or (GARMIN_NAME.search(name) and size <= MAX_JSON_BYTES):
            _check_size(size, MAX_JSON_BYTES, Phrase("A JSON file"))
            return read_garmin(text, self._hints)
        may_be_table = (
            self._hints.is_health or "." not in name or name.lower().endswith(_TABLE_SUFFIXES)
        )
        if may_be_table and (separator := separator_of(head, self._hints, name)):
            _check_size(size, MAX_CSV_BYTES, Phrase("A CSV file"))
            # It is read twice.
            self._total += size
            return read_table(text, separator, self._hints, name)
        return None

    def _advance(self, count: int) -> None:
        self._done += count
        if self._done - self._told >= _TOLD_BYTES:
            self._told = self._done
            self._progress(self._done, self._total)


def _may_hold_data(name: str) -> bool:
    return name.lower().endswith(_DATA_SUFFIXES) and not PurePosixPath(name).name.startswith(".")


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # Other methods are unpacked without a bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FileRefused(Phrase("It is packed by an unusual method. Unpack the archive first."))
    try:
        return archive.open(entry)
    except (RuntimeError, ValueError):
        raise FileRefused(
            Phrase("It is locked with a password, or damaged. Unpack it first.")
        ) from None


def _check_size(size: int, limit: int, what: Phrase) -> None:
    if size > limit:
        amount = f"{limit >> 30} GB" if limit >= 2**30 else f"{limit >> 20} MB"
        raise FileRefused(Phrase("{what} may hold at most {amount}.", what=what, amount=amount))
