"""The ZIP archives of XML that office files and e-books are, unpacked part by part."""

import posixpath
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_UNPACKED_BYTES = 50 * 2**20
LOCKED = Phrase("It is locked with a password or against copying. Save a copy that is not.")

_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
# Deleted under tracked changes, or a second copy for older programs.
_UNREAD = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}tracked-changes")
_NO_MEMORY = 2


class Relation(NamedTuple):
    kind: str
    """Such as "slide" or "hyperlink"."""
    target: str
    """A part's name, or an address outside the file."""


class Package:
    def __init__(self, file: BinaryIO) -> None:
        if file.read(len(_OLD_OR_ENCRYPTED)) == _OLD_OR_ENCRYPTED:
            raise FileRefused(
                Phrase("It needs a password, or is in an old format. Save a plain, new copy.")
            )
        self.archive, self._room = ZipFile(file), MAX_UNPACKED_BYTES
        self.names = set(self.archive.namelist())

    def content(self, name: str) -> bytes:
        size = self.archive.getinfo(name).file_size
        if (room := self._room - size) < 0:
            most = MAX_UNPACKED_BYTES >> 20
            raise FileRefused(Phrase("Unpacked, a file's text holds at most {most} MB.", most=most))
        self._room = room
        # No more than the archive says that it holds, which may be a lie.
        with self.archive.open(name) as part:
            return part.read(size)

    def xml(self, name: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(self.content(name).lstrip(), parser)
        except etree.XMLSyntaxError as error:
            raise MemoryError if getattr(error, "code", 0) == _NO_MEMORY else error from None
        etree.strip_elements(root, *_UNREAD, with_tail=False)
        return root

    def relations(self, part: str = "") -> dict[str, Relation]:
        """What a part of a Microsoft Office file refers to, by id. Without one, the file's own."""
        folder, name = posixpath.split(part)
        if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) not in self.names:
            return {}
        found = {}
        for entry in self.xml(listing):
            target = entry.get("Target", "")
            target = target if entry.get("TargetMode") == "External" else beside(part, target)
            found[entry.get("Id", "")] = Relation(entry.get("Type", "").rpartition("/")[2], target)
        return found

    def main_part(self) -> str:
        return next(r.target for r in self.relations().values() if r.kind == "officeDocument")


def beside(part: str, reference: str) -> str:
    """The name of the part that another refers to."""
    path = posixpath.join("/", posixpath.dirname(part), unquote(reference.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def value_of(element: Element | None, attribute: str = "val") -> str:
    """By its local name: strict and transitional files differ in their namespaces."""
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).endswith(f"}}{attribute}")), "")


def outermost(parent: Element, *names: str) -> Iterator[Element]:
    """Through whatever wraps them, such as groups, content controls and tracked insertions."""
    for child in parent:
        yield from [child] if name_of(child) in names else outermost(child, *names)
