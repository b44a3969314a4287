"""PDF, page by page."""

import io
import re
import time

from pypdf import PageObject, PdfReader

from adapters.library.readers.reading import Reading
from core.errors import FileRefused

MAX_PAGES = 5_000
MAX_SECONDS = 300
# Drawing commands, unpacked. A page of text has a hundredth of it.
_MAX_PAGE_BYTES = 8 * 2**20
_BROKEN_WORD = re.compile(r"(?<=[a-zß-ÿ]{2})[-\xad] ?\n(?=[a-zß-ÿ]{2,30}(?:[\s,;:)]|\.\s|\.?$))")


def read(content: bytes) -> Reading:
    pdf = PdfReader(io.BytesIO(content))
    # Many are encrypted only against printing or editing, and open without a password.
    if pdf.is_encrypted and not pdf.decrypt(""):
        raise FileRefused("The PDF needs a password. Save a copy without one.")
    if len(pdf.pages) > MAX_PAGES:
        raise FileRefused(f"A PDF holds at most {MAX_PAGES:,} pages. Split it.")
    deadline = time.monotonic() + MAX_SECONDS

    def keep_time(*_: object) -> None:
        if time.monotonic() > deadline:
            raise FileRefused(f"The PDF takes over {MAX_SECONDS} seconds to read. Split it.")

    reading = Reading()
    for number, page in enumerate(pdf.pages, start=1):
        commands = page.get_contents()
        if commands is not None and len(commands.get_data()) <= _MAX_PAGE_BYTES:
            text = _BROKEN_WORD.sub("", page.extract_text(visitor_operand_before=keep_time))
            reading.add("\n".join([text, *_filled_in(page)]), f"page {number}")
    if not reading.sections:
        raise FileRefused("The PDF holds no text, as with a scan. Run it through OCR first.")
    if unread := len(pdf.pages) - len(reading.sections):
        reading.caveat = f"No text could be read on {unread} of its {len(pdf.pages)} pages."
    return reading


def _filled_in(page: PageObject) -> list[str]:
    """What was typed into a form is no part of the page's own text."""
    fields = (annotation.get_object() for annotation in page.annotations or ())
    return [
        f"{field.get('/TU') or field.get('/T', '')}: {field['/V']}"
        for field in fields
        if isinstance(field, dict) and field.get("/FT") == "/Tx" and field.get("/V")
    ]
