"""Reading a form with files, each stored as it arrives."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import BodyPartReader, web
from pydantic import Field

from adapters.channels.credentials import Caller
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import MAX_BODY_BYTES, Call, LimitedText, validated
from adapters.channels.spec import GatewayParts
from adapters.store.uploads import MAX_FILES, MAX_UPLOAD_BYTES, Uploads, UploadTooLarge
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.messages import Upload

_PIECE_BYTES = 2**16
_MOST_FIELDS = 20


class FileCall(Call):
    text: LimitedText = Field("", description="A question about the files.")
    purpose: str | None = Field(None, description="What the files are for, if the caller knows.")


async def read_form(
    request: web.Request, caller: Caller, gateway: GatewayParts
) -> tuple[FileCall, tuple[Upload, ...]]:
    """The fields may also be given in the query."""
    if caller.role == Role.GUEST:
        raise HttpError(403, "forbidden", Phrase("Guests cannot send files."))
    if request.content_type != "multipart/form-data":
        raise HttpError(415, "not_a_form", "Send multipart/form-data, as curl -F file=@a.pdf does.")
    if (request.content_length or 0) > MAX_UPLOAD_BYTES + MAX_BODY_BYTES:
        raise UploadTooLarge(MAX_UPLOAD_BYTES)
    fields: JsonObject = dict(request.query)
    files: list[Upload] = []
    uploads, purposes = gateway.exchange.uploads, gateway.upload_purposes
    try:
        await _read_parts(request, uploads, fields, files)
        if not files:
            raise HttpError(400, "invalid_request", "The form holds no file.")
        call = validated(FileCall, fields)
        if call.purpose not in (None, *purposes):
            raise HttpError(400, "invalid_request", f"purpose: give {' or '.join(purposes)}")
    except Exception as error:
        await asyncio.to_thread(uploads.discard, [upload.id for upload in files])
        if isinstance(error, ValueError | AssertionError | web.RequestPayloadError):
            raise HttpError(400, "invalid_body", "The form is broken, or not UTF-8.") from None
        raise
    return call, tuple(upload.model_copy(update={"purpose": call.purpose}) for upload in files)


async def _read_parts(
    request: web.Request, uploads: Uploads, fields: JsonObject, files: list[Upload]
) -> None:
    count = 0
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader) or (count := count + 1) > MAX_FILES + _MOST_FIELDS:
            raise HttpError(400, "invalid_body", "The form has nested parts, or too many.")
        if part.filename is None:
            fields[part.name or ""] = await _text_of(part)
        elif len(files) == MAX_FILES:
            raise HttpError(
                413, "too_large", Phrase("Send at most {count} files at once.", count=MAX_FILES)
            )
        else:
            media_type = part.headers.get("Content-Type", "")
            files.append(await uploads.store(_pieces(part), part.filename, media_type))
            if sum(upload.size for upload in files) > MAX_UPLOAD_BYTES:
                raise UploadTooLarge(MAX_UPLOAD_BYTES)


async def _pieces(part: BodyPartReader) -> AsyncIterator[bytes]:
    while piece := await part.read_chunk(_PIECE_BYTES):
        yield piece


async def _text_of(part: BodyPartReader) -> str:
    content = bytearray()
    async for piece in _pieces(part):
        if len(content := content + piece) > MAX_BODY_BYTES:
            raise HttpError(413, "too_large", f"A field holds at most {MAX_BODY_BYTES:,} bytes.")
    return content.decode()
