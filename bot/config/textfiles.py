"""Reads text files in whichever encoding an editor or a shell saved them, and writes them."""

import os
import sys
import tempfile
from pathlib import Path

from adapters.charsets import WESTERN, encoding_of
from core.errors import SetupError

MAX_FILE_BYTES = 5 * 2**20


def decode(content: bytes, name: str) -> str:
    try:
        return content.decode(encoding_of(content, WESTERN) or "utf-8")
    except UnicodeDecodeError:
        raise SetupError(f"{name} is not a text file. Save it as UTF-8.") from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None
    return _within(limit, content, str(path))


def read_input(file: Path | None, limit: int = MAX_FILE_BYTES) -> str:
    """A command's file, or without one its standard input."""
    if file is not None and str(file) != "-":
        return read_text(file, limit)
    return _within(limit, sys.stdin.buffer.read(limit + 1), "The input")


def _within(limit: int, content: bytes, name: str) -> str:
    if len(content) > limit:
        raise SetupError(f"{name} is larger than the limit of {limit >> 20} MB.")
    return decode(content, name)


def read_typed(path: Path) -> str:
    """A file of settings, without the invisible characters that pasting brings along."""
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    return text.translate({0xA0: " ", 0x200B: None, 0xFEFF: None, 0x1A: None})


def write_private(path: Path, text: str) -> None:
    """Replaces the file in one step, and flushes it to disk. Only its owner can ever read it."""
    handle, name = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
