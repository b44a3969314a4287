"""From a file's bytes to its text. Each reader is imported when its kind of file turns up."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any, BinaryIO, TypeVar

from adapters.confinement import confined, seconds_for
from adapters.library.readers.kinds import kind_of
from adapters.library.readers.reading import ParsedDocument
from core.errors import FileRefused, NoTextInPicture
from core.language.phrases import Phrase

MAX_FILE_BYTES = 100 * 2**20
MAX_SECONDS = 300
MAX_SCANS = 100
MAX_ATTACHMENTS = 50
_SECONDS_FOR_A_SCAN = 60
_SCANS_IN_A_CHAT = 10
_MOST_NAMED = 5
_SCRIPTS = Phrase("In pictures I read only printed text, in Latin, Chinese or Japanese script.")

_Result = TypeVar("_Result")
OnProgress = Callable[[float], object]
"""Takes the share that is done."""


@dataclass(slots=True)
class _Allowance:
    """What is left for one file, with all that is attached to it."""

    scans: int = MAX_SCANS
    attachments: int = MAX_ATTACHMENTS


def size_of(file: BinaryIO) -> int:
    if (size := file.seek(0, io.SEEK_END)) > MAX_FILE_BYTES:
        raise FileRefused(Phrase("A document holds at most {most} MB.", most=MAX_FILE_BYTES >> 20))
    file.seek(0)
    return size


def read_file(kind: str, file: BinaryIO, on_progress: OnProgress = lambda _: 0) -> ParsedDocument:
    """Reads a user's file, under the caps on memory and time. Raises FileRefused."""
    return _read_whole(kind, file, on_progress, _Allowance())


def read_attachments(reading: ParsedDocument) -> None:
    """Adds the text of the files that it encloses, or a caveat for each that cannot be read."""
    _read_attachments(reading, lambda _: 0, _Allowance(scans=_SCANS_IN_A_CHAT))


def confined_read(read: Callable[..., _Result], file: BinaryIO, *arguments: object) -> _Result:
    return confined(read, file, *arguments, seconds=seconds_for(size_of(file), most=MAX_SECONDS))


def read(kind: str, content: bytes) -> ParsedDocument:
    """Reads without limits or OCR, so it is only for what Sordino has written itself."""
    return _with_text(_read(io.BytesIO(content), kind, lambda _: None), kind)


def _read_whole(
    kind: str, file: BinaryIO, on_progress: OnProgress, left: _Allowance
) -> ParsedDocument:
    reading = confined_read(_read, file, kind, on_progress)
    _read_scans(reading, kind, file, on_progress, left)
    _read_attachments(reading, on_progress, left)
    return _with_text(reading, kind)


def _read_scans(
    reading: ParsedDocument, kind: str, file: BinaryIO, on_progress: OnProgress, left: _Allowance
) -> None:
    """Each page has the caps to itself, since a page's cost does not show in the file's size."""
    if len(reading.scans) > left.scans and 2 * len(reading.scans) > reading.page_count:
        raise FileRefused(
            Phrase("A file holds at most {most} scanned pages. Split it.", most=MAX_SCANS)
        )
    scans, is_partly_read = reading.scans[: left.scans], False
    left.scans -= len(scans)
    for done, index in enumerate(scans):
        on_progress(done / len(scans))
        scan = confined(_scan, file, kind, index, seconds=_SECONDS_FOR_A_SCAN)
        text, has_more = confined(_recognise, scan, seconds=_SECONDS_FOR_A_SCAN, is_fresh=True)
        reading.add_scanned(text, index)
        is_partly_read |= has_more
    if is_partly_read:
        unread = Phrase("Some of its writing could not be read.")
        reading.caveats.append(Phrase("{fault} {cause}", fault=unread, cause=_SCRIPTS))


def _read_attachments(reading: ParsedDocument, on_progress: OnProgress, left: _Allowance) -> None:
    enclosed, reading.enclosed, unread = reading.enclosed, [], []
    for done, (name, media_type, content) in enumerate(enclosed):

        def tell(share: float, done: int = done) -> None:
            on_progress((done + share) / len(enclosed))

        try:
            if (kind := kind_of(name, media_type)) is None:
                raise FileRefused(Phrase("I cannot read that kind of file."))
            if not left.attachments:
                raise FileRefused(
                    Phrase("I read {most} attachments at most.", most=MAX_ATTACHMENTS)
                )
            left.attachments -= 1
            inner = _read_whole(kind, io.BytesIO(content), tell, left)
        except FileRefused as refusal:
            unread.append(Phrase("{name} was not read. {why}", name=name[:80], why=refusal.message))
        else:
            reading.extend(inner, within=name)
            unread += [Phrase("{name}: {note}", name=name[:80], note=c) for c in inner.caveats]
    reading.caveats += unread[:_MOST_NAMED]
    if more := len(unread[_MOST_NAMED:]):
        reading.caveats.append(Phrase("There are {count} more such notes.", count=more))


def _with_text(reading: ParsedDocument, kind: str) -> ParsedDocument:
    if not reading.sections and (reading.scans or kind == "picture"):
        why = Phrase("{fault} {cause}", fault=Phrase("I found no text in it."), cause=_SCRIPTS)
        raise (NoTextInPicture if kind == "picture" else FileRefused)(why)
    if not reading.sections:
        raise FileRefused(Phrase("There is no text in the file."))
    if (unread := reading.page_count - len({s.location for s in reading.sections})) > 0:
        reading.caveats.append(
            Phrase(
                "No text could be read on {unread} of its {count} pages.",
                unread=unread,
                count=reading.page_count,
            )
        )
    return reading


def _read(file: BinaryIO, kind: str, on_progress: OnProgress) -> ParsedDocument:
    reader = import_module(f"{__name__}.{kind}")
    with refusing_damage():
        # Only a workbook takes long enough to report its progress.
        reading: ParsedDocument = reader.read(file, *[on_progress] * (kind == "workbook"))
    return reading


def _scan(file: BinaryIO, kind: str, index: int) -> Any:
    reader = import_module(f"{__name__}.{kind}")
    with refusing_damage():
        return reader.scan(file, index)


def _recognise(scan: Any) -> tuple[str, bool]:
    from adapters.library.readers import ocr

    return ocr.read(scan)


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (FileRefused, MemoryError):
        raise
    except Exception:  # The parsers raise all sorts, with the file's own words in the message.
        raise FileRefused(
            Phrase("The file is damaged, or not of the kind that its name says.")
        ) from None
