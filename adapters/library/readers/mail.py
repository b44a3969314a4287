"""An e-mail, as mail programs save one. Its attachments are read afterwards, each by its kind."""

import email
import email.policy
import io
import mimetypes
import re
from collections.abc import Callable, Iterator
from email.message import EmailMessage, MIMEPart
from typing import BinaryIO, TypeAlias

from lxml.etree import _Element as Element

from adapters.library.readers import html
from adapters.library.readers.plain import decode
from adapters.library.readers.reading import Enclosed, ParsedDocument, one_line
from core.errors import FileRefused
from core.language.phrases import Phrase

_HEADERS = ("Subject", "From", "To", "Cc", "Date")
_SIGNATURES = ("pgp-signature", "pkcs7-signature", "x-pkcs7-signature")
# Mail servers may pad a line, and Python then misses its mark for a soft break.
_PADDED_BREAK = re.compile(rb"=[ \t]+\r?\n")
# A smaller picture within the text is a logo or a button.
_LEAST_PICTURE_BYTES = 30_000


Prune: TypeAlias = Callable[[Element], object]
"""Changes the HTML of a mail before it is read."""


def parse(content: bytes) -> EmailMessage:
    # Editors add a byte order mark and blank lines, and may save as UTF-16.
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        content = content.decode("utf-16").encode()
    content = content.removeprefix(b"\xef\xbb\xbf").lstrip()
    content = _PADDED_BREAK.sub(
        b"=\n", content if b"\n" in content else content.replace(b"\r", b"\n")
    )
    message = email.message_from_bytes(content, policy=email.policy.default)
    if not any(name in message for name in _HEADERS):
        raise ValueError("no e-mail")
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise FileRefused(Phrase("The e-mail is encrypted. Save its text from your mail program."))
    return message


def contents(
    message: EmailMessage, prune: Prune = lambda _root: None
) -> tuple[list[ParsedDocument], list[Enclosed]]:
    """Its texts and its attachments."""
    bodies, enclosed = [], []
    for part in _leaves(message):
        name, kind, content = part.get_filename(), part.get_content_type(), _content(part)
        if kind in ("text/plain", "text/html") and not (name or part.is_attachment()):
            bodies.append(_body(part, content, prune))
        elif not _is_trimming(part, content):
            name = name or f"attachment{mimetypes.guess_extension(kind) or ''}"
            enclosed.append(Enclosed(one_line(name), kind, content))
    return bodies, enclosed


def read(file: BinaryIO) -> ParsedDocument:
    message = parse(file.read())
    reading = ParsedDocument(aliases=[one_line(str(message.get("Subject", "")))[:100]])
    lines = [f"{name}: {message[name]}" for name in _HEADERS if name in message]
    bodies, reading.enclosed = contents(message)
    # With the first words, since a question about the sender or the date is about those too.
    first = next(
        (b.sections.pop(0).text for b in bodies[:1] if b.sections and not b.sections[0].location),
        "",
    )
    reading.add("\n".join([*lines, "", first]))
    for body in bodies:
        reading.extend(body)
    return reading


def _leaves(part: MIMEPart) -> Iterator[MIMEPart]:
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
    elif part.get_content_subtype() == "alternative":
        # The last is the richest: the plain one often only says to open the other.
        choices = [list(_leaves(choice)) for choice in part.iter_parts()]
        texts = ("text/plain", "text/html")
        readable = (c for c in choices[::-1] if any(p.get_content_type() in texts for p in c))
        yield from next(readable, [])
    else:
        for inner in part.iter_parts():
            yield from _leaves(inner)


def _content(part: MIMEPart) -> bytes:
    if part.is_multipart():
        return b"".join(
            inner.as_bytes() for inner in part.get_payload() if not isinstance(inner, str)
        )
    return content if isinstance(content := part.get_payload(decode=True), bytes) else b""


def _is_trimming(part: MIMEPart, content: bytes) -> bool:
    is_shown = part.get_content_maintype() == "image" and "Content-ID" in part
    is_logo = is_shown and not part.is_attachment() and len(content) < _LEAST_PICTURE_BYTES
    return is_logo or part.get_content_subtype() in _SIGNATURES


def _body(part: MIMEPart, content: bytes, prune: Prune) -> ParsedDocument:
    file, body, charset = io.BytesIO(content), ParsedDocument(), part.get_content_charset()
    if not content.strip():
        return body
    if part.get_content_subtype() == "html":
        if (root := html.parsed(file, charset)) is None:
            return body
        prune(root)
        return html.document(root)
    text = decode(file, charset)
    if str(part.get_param("format")).lower() == "flowed":
        text = text.replace(" \n", "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    body.add(text)
    return body
