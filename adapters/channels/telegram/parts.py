"""A run as the messages and documents that carry it."""

import base64
import re
from dataclasses import dataclass, replace

from adapters.channels.telegram.buttons import Buttons, CloseButton
from adapters.channels.telegram.footers import details_of, sources_of
from adapters.channels.telegram.markdown import render
from adapters.channels.telegram.styled import Styled
from adapters.language.catalogues import language_for
from core.approvals import Approval, visible
from core.jsontypes import well_formed
from core.language.phrases import Phrase
from core.language.ports import Language
from core.runs import Attachment, Run

MAX_DOCUMENT_BYTES = 50_000_000
MAX_PHOTO_BYTES = 10_000_000


@dataclass(frozen=True, slots=True, repr=False)
class Document:
    name: str
    content: bytes
    is_photo: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Question:
    """The last message of a card: nobody should be able to approve before all of it has come."""

    styled: Styled
    buttons: Buttons


@dataclass(frozen=True, slots=True, repr=False)
class DeskNotice:
    """A message to an operator about a visitor. A reply to it goes to that visitor."""

    styled: Styled
    buttons: CloseButton


Part = Styled | Question | DeskNotice | Document


def parts_of(run: Run) -> list[Part]:
    notices, language = list(run.notices), language_for(run.metadata.language)
    documents = []
    for attachment in run.attachments:
        if document := _document(attachment):
            documents.append(document)
        else:
            why = Phrase(
                "{name} was not sent: it is empty, damaged or over 50 MB.", name=attachment.name
            )
            notices.append(language.say(why))
    # Joined after rendering, so that no unclosed markup in the answer can take the rest in.
    paragraphs = [
        render(run.response),
        *(Styled(f"⚠ {well_formed(notice)}") for notice in notices),
        sources_of(run.metadata, language),
        details_of(run.metadata, language),
    ]
    reply = Styled.joined(paragraphs, "\n\n")
    approval = run.approval
    buttons = Buttons(approval.id, language, approval.decider == "user") if approval else None
    parts = [*_messages(reply, buttons), *documents]
    return parts or [Styled(language.say(Phrase("The answer was empty.")))]


def request_parts(approval: Approval, asker: str, language: Language) -> list[Part]:
    """The card for an operator who did not ask."""
    # The caller chose the name. As code on one line it is no markup, link, mention or command.
    name = visible(well_formed(asker)).replace("\n", "\\n")
    label = Styled(language.say(Phrase("Request from")))
    heading = Styled.joined([label, Styled.all_in("code", name)], " ")
    card = Styled.joined([heading, render(approval.as_markdown())], "\n\n")
    return _messages(card, Buttons(approval.id, language))


def plainer(part: Part) -> list[Part]:
    """The part without its styles, or a photo as a file. Empty if it is plain already."""
    match part:
        case Document(is_photo=True):
            return [replace(part, is_photo=False)]
        case Styled() if part.spans:
            return _messages(part.plain(), None)
        case Question(styled, buttons) if styled.spans:
            return _messages(styled.plain(), buttons)
        case DeskNotice(styled, button) if styled.spans:
            return [DeskNotice(piece, button) for piece in styled.plain().messages()]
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
    is_image = attachment.media_type in ("image/png", "image/jpeg")
    return Document(name or "file", content, is_image and len(content) <= MAX_PHOTO_BYTES)
