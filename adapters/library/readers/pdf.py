"""PDF, page by page. PDFium puts the pieces of a line in the order in which they stand."""

import ctypes
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from typing import TYPE_CHECKING, Any, BinaryIO

import pypdfium2 as pdfium
from pypdfium2 import raw

from adapters.library.readers.reading import SCAN_PIXELS, ParsedDocument, linked
from core.errors import FileRefused
from core.language.phrases import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PAGES = 5_000
_LONGEST_STAMP = 150
_LEAST_SCAN_PIXELS = 700_000
_MOST_LINKS = 100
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
        reading.page_count = count
        for number in range(count):
            with closing(pdf[number]) as page:
                text = _BROKEN_WORD.sub("", _printed(page, _links(pdf, page)))
                reading.add("\n".join([text, *_added(form, page)]), f"page {number + 1}")
                reading.scans += [number] * _is_scan(page, text)
    return reading


def scan(file: BinaryIO, index: int) -> "Image":
    with closing(pdfium.PdfDocument(file)) as pdf, closing(pdf[index]) as page:
        scale = (SCAN_PIXELS / page.get_width() / page.get_height()) ** 0.5
        picture: Image = page.render(scale=scale, grayscale=True).to_pil()
        return picture.convert("L")


def _is_scan(page: Any, text: str) -> bool:
    """A scanner may stamp a few words on its picture, and a printer draws letters as curves."""
    if len(text := text.strip()) > _LONGEST_STAMP:
        return False
    if not text:
        return bool(raw.FPDFPage_CountObjects(page))
    sizes = (picture.get_px_size() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return any(width * height > _LEAST_SCAN_PIXELS for width, height in sizes)


@contextmanager
def _form_of(pdf: Any) -> Iterator[Any]:
    """Even if it declares none: merging two PDFs loses the form, and keeps its fields."""
    settings = raw.FPDF_FORMFILLINFO(version=1)
    form = raw.FPDFDOC_InitFormFillEnvironment(pdf, settings)
    try:
        yield form
    finally:
        raw.FPDFDOC_ExitFormFillEnvironment(form)


def _links(pdf: Any, page: Any) -> list[tuple[Any, str]]:
    """The rectangle and the address of each link that leaves the document."""
    links: list[tuple[Any, str]] = []
    position, link = ctypes.c_int(0), raw.FPDF_LINK()
    while len(links) < _MOST_LINKS and raw.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        action, area = raw.FPDFLink_GetAction(link), raw.FS_RECTF()
        size = raw.FPDFAction_GetURIPath(pdf, action, None, 0) if action else 0
        if size > 1 and raw.FPDFLink_GetAnnotRect(link, area):
            raw.FPDFAction_GetURIPath(
                pdf, action, buffer := ctypes.create_string_buffer(size), size
            )
            links.append((area, buffer.value.decode(errors="replace")))
    return links


def _address_at(links: list[tuple[Any, str]], box: Any) -> str:
    x, y = (box.left + box.right) / 2, (box.bottom + box.top) / 2
    for area, address in links:
        if area.left <= x <= area.right and (y - area.bottom) * (y - area.top) <= 0:
            return address
    return ""


def _printed(page: Any, links: list[tuple[Any, str]]) -> str:
    """With a space wherever two letters stand well apart, however the gap was written."""
    with closing(page.get_textpage()) as letters:
        handle, signs, box, last = letters.raw, list[str](), raw.FS_RECTF(), None
        stretches = [(0, "")]  # Where each begins, and what it links to.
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
                if links and (address := _address_at(links, box)) != stretches[-1][1]:
                    stretches.append((len(signs), address))
            signs.append(sign)
    text = "".join(
        linked("".join(signs[start:end]), address)
        for (start, address), (end, _) in pairwise([*stretches, (len(signs), "")])
    )
    # A letter beyond the first 65,536 may come in two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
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
