"""Files on their way to a worker. They travel in the database, since parts may share no disk."""

import io
from collections.abc import AsyncIterable, Collection
from functools import lru_cache
from typing import BinaryIO

from anyio import to_thread
from sqlalchemy import Connection, delete, insert, select, update

from adapters.seekable import FetchedFile
from adapters.store.columns import NOW
from adapters.store.database import Database, new_id
from adapters.store.tables import upload_chunks, uploads
from core.errors import FileRefused, SordinoError
from core.jsontypes import well_formed
from core.language.phrases import Phrase
from core.messages import Upload

MAX_UPLOAD_BYTES = 200 * 2**20
MAX_FILES = 10
_CHUNK_BYTES = 2**19
_MAX_NAME_CHARS = 200
_UNCLAIMED_SECONDS = 3600


class UploadTooLarge(SordinoError):
    def __init__(self, limit: int) -> None:
        super().__init__(Phrase("A file holds at most {most} MB.", most=limit >> 20))


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def store(
        self,
        content: AsyncIterable[bytes],
        name: str,
        media_type: str = "",
        *,
        is_speech: bool = False,
        is_quoted: bool = False,
        limit: int = MAX_UPLOAD_BYTES,
    ) -> Upload:
        """Put the result in a request's ``files``. What no message claims is deleted later."""
        upload_id, size, held = new_id(), 0, bytearray()
        await to_thread.run_sync(self._begin, upload_id)
        async for piece in content:
            if (size := size + len(piece)) > limit:
                await to_thread.run_sync(self.discard, [upload_id])
                raise UploadTooLarge(limit)
            held += piece
            while len(held) >= _CHUNK_BYTES:
                number = (size - len(held)) // _CHUNK_BYTES
                await to_thread.run_sync(self._add, upload_id, number, bytes(held[:_CHUNK_BYTES]))
                del held[:_CHUNK_BYTES]
        if held:
            await to_thread.run_sync(self._add, upload_id, size // _CHUNK_BYTES, bytes(held))
        return Upload(
            id=upload_id,
            name=_plain_name(name),
            media_type=media_type[:_MAX_NAME_CHARS],
            size=size,
            is_speech=is_speech,
            is_quoted=is_quoted,
        )

    def _begin(self, upload_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(insert(uploads).values(id=upload_id, created_at=NOW))

    def _add(self, upload_id: str, number: int, data: bytes) -> None:
        with self._database.write() as connection:
            row = {"upload_id": upload_id, "number": number, "data": data}
            connection.execute(insert(upload_chunks), row)

    def discard(self, ids: Collection[str]) -> None:
        with self._database.write() as connection:
            connection.execute(delete(uploads).where(uploads.c.id.in_(ids)))

    def discard_unclaimed(self) -> None:
        stale = (uploads.c.run_id.is_(None), uploads.c.created_at < NOW - _UNCLAIMED_SECONDS)
        with self._database.write() as connection:
            connection.execute(delete(uploads).where(*stale))

    def open(self, upload: Upload) -> BinaryIO:
        """The file as a seekable stream, decrypted in memory a chunk at a time."""

        @lru_cache(maxsize=1)
        def chunk(number: int) -> bytes:
            this = select(upload_chunks.c.data).filter_by(upload_id=upload.id, number=number)
            with self._database.read() as connection:
                data: bytes | None = connection.scalar(this)
            if data is None:
                raise FileRefused(Phrase("That file is no longer stored. Please send it again."))
            return data

        def read_at(position: int, count: int) -> bytes:
            number, start = divmod(position, _CHUNK_BYTES)
            return chunk(number)[start : start + count]

        return io.BufferedReader(FetchedFile(read_at, upload.size))


def claim_uploads(connection: Connection, run_id: str, files: Collection[Upload]) -> None:
    if files:
        chosen = uploads.c.id.in_([upload.id for upload in files])
        connection.execute(update(uploads).where(chosen), {"run_id": run_id})


def drop_uploads(connection: Connection, files: Collection[Upload]) -> None:
    if files:
        connection.execute(delete(uploads).where(uploads.c.id.in_([f.id for f in files])))


def _plain_name(name: str) -> str:
    last = well_formed(name).replace("\\", "/").rpartition("/")[2]
    return "".join(filter(str.isprintable, last)).strip()[-_MAX_NAME_CHARS:] or "file"
