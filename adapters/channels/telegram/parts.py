"""A run as the messages and documents that carry it."""

import base64
import re
from dataclasses import dataclass

from adapters.channels.telegram.buttons import Buttons
from adapters.channels.telegram.markdown import render
from adapters.channels.telegram.styled import Span, Styled, well_formed
from core.approvals import Approval, visible
from core.runs import Attachment, Run

MAX_DOCUMENT_BYTES = 50_000_000


@dataclass(frozen=True, slots=True, repr=False)
class Document:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True, repr=False)
class Question:
    """The last message of a card: nobody should be able to approve before all of it has come."""

    styled: Styled
    buttons: Buttons


Part = Styled | Question | Document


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
    approval = run.approval
    buttons = Buttons(approval.id, approval.decider == "user") if approval else None
    return [*_messages(reply, buttons), *documents] or [Styled("The answer was empty.")]


def request_parts(approval: Approval) -> list[Part]:
    """The card for an operator who did not ask."""
    # The caller chose the name. As code on one line it is no markup, link, mention or command.
    name = visible(well_formed(approval.requested_by)).replace("\n", "\\n")
    opening, card = "Request from ", render(approval.as_markdown())
    heading = f"{opening}{name}\n\n"
    spans = (
        Span("code", len(opening), len(opening) + len(name)),
        *(span.moved(len(heading)) for span in card.spans),
    )
    return _messages(Styled(heading + card.text, spans), Buttons(approval.id))


def as_plain_text(part: Part) -> list[Part]:
    """The part without its styles. Empty if it has none to lose."""
    match part:
        case Styled() if part.spans:
            return _messages(part.plain(), None)
        case Question(styled, buttons) if styled.spans:
            return _messages(styled.plain(), buttons)
    return []


def _messages(text: Styled, buttons: Buttons | None) -> list[Part]:
    messages = list(text.messages())
    if buttons and messages:
        return [*messages[:-1], Question(messages[-1], buttons)]
    return [*messages]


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
