"""PDF, page by page. PDFium puts the pieces of a line in the order in which they stand."""

import ctypes
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import pypdfium2 as pdfium
from pypdfium2 import raw

from adapters.library.readers.reading import ParsedDocument
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_PAGES = 5_000
_BROKEN_WORD = re.compile(r"(?<=[a-zß-ÿ]{2})[-\xad] ?\n(?=[a-zß-ÿ]{2,30}(?:[\s,;:)]|\.\s|\.?$))")
# PDFium's signs for a hyphen at the end of a line.
_SIGNS = {2: "-\n", 0xFFFE: "-\n", ord("\r"): ""}
# A gap of this share of a letter's size is more than the spacing of a heading.
_APART = 0.6
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_CHOSEN = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


def read(file: BinaryIO) -> ParsedDocument:
    try:
        pdf = pdfium.PdfDocument(file)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise FileRefused(
                Phrase("The PDF needs a password. Save a copy without one.")
            ) from None
        raise
    reading = ParsedDocument()
    with closing(pdf), _form_of(pdf) as form:
        if (count := len(pdf)) > MAX_PAGES:
            raise FileRefused(
                Phrase("A PDF holds at most {most:,} pages. Split it.", most=MAX_PAGES)
            )
        for number in range(count):
            with closing(pdf[number]) as page:
                text = _BROKEN_WORD.sub("", _printed(page))
                reading.add("\n".join([text, *_added(form, page)]), f"page {number + 1}")
    if not reading.sections:
        raise FileRefused(
            Phrase("The PDF holds no text, as with a scan. Run it through OCR first.")
        )
    if unread := count - len(reading.sections):
        reading.caveat = Phrase(
            "No text could be read on {unread} of its {count} pages.", unread=unread, count=count
        )
    return reading


@contextmanager
def _form_of(pdf: Any) -> Iterator[Any]:
    """Even if it declares none: merging two PDFs loses the form, and keeps its fields."""
    settings = raw.FPDF_FORMFILLINFO(version=1)
    form = raw.FPDFDOC_InitFormFillEnvironment(pdf, settings)
    try:
        yield form
    finally:
        raw.FPDFDOC_ExitFormFillEnvironment(form)


def _printed(page: Any) -> str:
    """With a space wherever two letters stand well apart, however the gap was written."""
    with closing(page.get_textpage()) as letters:
        handle, signs, box, last = letters.raw, [], raw.FS_RECTF(), None
        for index in range(letters.count_chars()):
            sign = chr(raw.FPDFText_GetUnicode(handle, index))
            if sign.isspace() or not raw.FPDFText_GetLooseCharBox(handle, index, box):
                last = None
            else:
                left, right, bottom, top = here = box.left, box.right, box.bottom, box.top
                if last:
                    gap = max(left - last[1], last[0] - right, bottom - last[3], last[2] - top)
                    if gap > _APART * max(right - left, top - bottom) > 0:
                        signs.append(" ")
                last = None if ord(sign) in _SIGNS else here
            signs.append(sign)
    # A letter beyond the first 65,536 may come in two halves.
    text = "".join(signs).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.translate(_SIGNS)


def _added(form: Any, page: Any) -> list[str]:
    """What was filled into a form, or typed or noted on the page, is no part of its own text."""
    lines = []
    raw.FORM_OnAfterLoadPage(page, form)
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_TEXT):
            lines.append(_string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents"))
        elif kind == raw.FPDF_ANNOT_WIDGET and (value := ", ".join(_values(form, annotation))):
            label = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, annotation)
            label = label or _string(raw.FPDFAnnot_GetFormFieldName, form, annotation)
            lines.append(f"{label}: {value}")
        raw.FPDFPage_CloseAnnot(annotation)
    raw.FORM_OnBeforeClosePage(page, form)
    return list(dict.fromkeys(lines))


def _values(form: Any, field: Any) -> Iterator[str]:
    kind = raw.FPDFAnnot_GetFormFieldType(form, field)
    options = range(raw.FPDFAnnot_GetOptionCount(form, field) if kind in _CHOSEN else 0)
    if kind in _TICKED:
        if raw.FPDFAnnot_IsChecked(form, field):
            yield _string(raw.FPDFAnnot_GetFormFieldExportValue, form, field)
    elif chosen := [n for n in options if raw.FPDFAnnot_IsOptionSelected(form, field, n)]:
        # What the list shows, and not the code that stands for it.
        yield from (_string(raw.FPDFAnnot_GetOptionLabel, form, field, n) for n in chosen)
    else:
        yield _string(raw.FPDFAnnot_GetFormFieldValue, form, field)


def _string(get: Callable[..., int], *subject: object) -> str:
    size = get(*subject, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    get(*subject, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")
