"""A run as the messages and documents that carry it."""

import base64
import re
from dataclasses import dataclass

from adapters.channels.telegram.markdown import render
from adapters.channels.telegram.styled import Styled, well_formed
from core.runs import Attachment, Run

MAX_DOCUMENT_BYTES = 50_000_000


@dataclass(frozen=True, slots=True, repr=False)
class Document:
    name: str
    content: bytes


Part = Styled | Document


def parts_of(run: Run) -> list[Part]:
    notices = list(run.notices)
    documents = []
    for attachment in run.attachments:
        if document := _document(attachment):
            documents.append(document)
        else:
            notices.append(f"{attachment.name} was not sent: it is empty, damaged or over 50 MB.")
    # Notices are added after rendering, so that no unclosed markup in the answer can take them in.
    answer = render(run.response)
    paragraphs = [answer.text, *(f"⚠ {well_formed(notice)}" for notice in notices)]
    reply = Styled("\n\n".join(filter(None, paragraphs)), answer.spans)
    return [*reply.messages(), *documents] or [Styled("The answer was empty.")]


def _document(attachment: Attachment) -> Document | None:
    try:
        content = base64.b64decode(attachment.data)
    except ValueError:
        return None
    if not 0 < len(content) <= MAX_DOCUMENT_BYTES:
        return None
    # The name travels in a header of the upload.
    name = re.sub(r'[\x00-\x1f\x7f"/\\]', "_", well_formed(attachment.name))
    return Document(name or "file", content)
