"""Writes a new note: never outside the vault, never over another, and once for each run."""

import hashlib
import re
from pathlib import Path

from adapters.library import readers
from adapters.library.index import Library
from adapters.library.readers import kinds
from adapters.library.readers.reading import MARK, one_line
from adapters.library.sync import real
from adapters.store.documents.records import Details, Place
from core.errors import FileRefused
from core.jsontypes import well_formed
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

FOLDER = "Sordino"

# What Windows refuses in a name, and what would break a wikilink to it.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*#^\[\]]')
_DEVICE = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)", re.I)
# Obsidian would fetch an image's address, with whatever values a model has put into it.
_FETCHES = re.compile(r"(?<!\\)\\*(!(?=\[)(?!\[\[[^\[\]]*\]\](?![(\[]))|<(?=[A-Za-z%]))")
_LONGEST_NAME_BYTES = 150
_MOST_NAMESAKES = 1_000


def file_stem(title: str) -> str:
    words = one_line(_FORBIDDEN.sub(" ", re.sub(r"(?i)\.md$", "", title.strip())))
    stem = words.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").lstrip(". ~$").rstrip(". ")
    return f"Note {stem}".strip() if not stem or _DEVICE.match(stem) else stem


def write_note(library: Library, vault: Path, context: ToolContext, title: str, text: str) -> str:
    """Returns its path within the vault. Only its author finds it through Sordino."""
    body = _FETCHES.sub(r"\\\1", well_formed(text).strip())
    mark = library.key("mark", f"{context.run_id} {body}")[:20]
    content = f"---\n{MARK}: n{mark}\n---\n{body}\n".encode()
    try:
        reading = readers.read("markdown", content)
        path = _create(_folder_in(vault), file_stem(title), content)
        checksum = hashlib.sha256(content).hexdigest()
        details = Details(
            path.name, path=str(path), checksum=checksum, edition=kinds.edition_for(path.name)
        )
        library.add(Place(library.key("note", reading.mark), context.person), details, reading)
    except FileRefused as refusal:
        raise ToolError(refusal.message) from None
    except OSError as error:
        why = Phrase("The vault cannot be written to: {cause}.", cause=error.strerror)
        raise ToolError(why) from None
    return f"{FOLDER}/{path.name}"


def _folder_in(vault: Path) -> Path:
    folder = real(vault) / FOLDER
    # Without its parents: a vault that is not mounted must not be made anew.
    folder.mkdir(exist_ok=True)
    if real(folder) != folder:
        raise ToolError(
            Phrase("The vault's folder {name} is a link, so nothing is written there.", name=FOLDER)
        )
    return folder


def _create(folder: Path, stem: str, content: bytes) -> Path:
    for number in range(1, _MOST_NAMESAKES):
        path = folder / (f"{stem}.md" if number == 1 else f"{stem} {number}.md")
        try:
            # Fails for a link too, even one that leads nowhere.
            with path.open("xb") as file:
                file.write(content)
        except FileExistsError:
            if path.is_symlink() or not path.is_file() or path.read_bytes() != content:
                continue
        return path
    raise ToolError(Phrase("There are too many notes of that title. Choose another."))
