"""Text that a file keeps apart from its prose, or draws in another order than it is read."""

import io

import docx
import pytest
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from tests.adapters.library.samples import pdf
from tests.adapters.library.test_readers import saved, sections


@pytest.mark.parametrize(
    ("commands", "line"),
    [
        (b"(Ashdow) Tj 76 Tc (n) Tj 0 Tc (Nort) Tj 85 Tc (h) Tj 0 Tc (85) Tj", "Ashdown North 85"),
        (b"(Ashdow) Tj 60 Tc (n7N) Tj 0 Tc -60 Tw [60000] TJ", "Ashdown 7 N"),
        (b"200 0 Td (480) Tj -100 0 Td (16) Tj -100 0 Td (Floor board) Tj", "Floor board 16 480"),
        (b"[(16) -9000 (480)] TJ", "16 480"),
        (b"2 Tc (SPACED) Tj", "SPACED"),
    ],
)
def test_the_cells_of_a_pdfs_row_are_read_apart_and_from_the_left(commands, line):
    assert sections("pdf", pdf(commands)) == [("page 1", line)]


def as_pdf(value):
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{k}"): as_pdf(v) for k, v in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(as_pdf, value))
    if isinstance(value, str):
        return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return NumberObject(value) if isinstance(value, int) else value


@pytest.mark.parametrize("is_listed", [True, False], ids=["in the form", "lost by a merge"])
def test_a_pdf_form_gives_what_was_typed_chosen_and_ticked(is_listed):
    writer = PdfWriter(clone_from=io.BytesIO(pdf("Application")))

    def add(**entries):
        return writer._add_object(as_pdf(entries))

    def widget(**entries):
        return add(Type="/Annot", Subtype="/Widget", Rect=[9, 9, 99, 30], **entries)

    def box(name, state):
        return widget(FT="/Btn", T=name, V=state, AS=state, AP={"N": {"Yes": {}, "Off": {}}})

    parent = add(FT="/Tx", T="vehicle", TU="Vehicle", V="green camper van")
    child = widget(Parent=parent)
    parent.get_object().update(as_pdf({"Kids": [child]}))
    others = [
        widget(FT="/Ch", Ff=1 << 17, T="Length", V="18", Opt=[["6", "half"], ["18", "eighteen"]]),
        widget(FT="/Tx", T="Empty"),
        box("Resident", "/Yes"),
        box("Trailer", "/Off"),
    ]
    note = add(Type="/Annot", Subtype="/FreeText", Rect=[9, 9, 99, 30], Contents="Urgent")
    writer.pages[0].update(as_pdf({"Annots": [child, *others, note]}))
    if is_listed:
        writer.root_object.update(as_pdf({"AcroForm": {"Fields": [parent, *others]}}))
    writer.write(file := io.BytesIO())

    [(_, text)] = sections("pdf", file.getvalue())

    assert text == (
        "Application\nVehicle: green camper van\nLength: eighteen\nResident: Yes\nUrgent"
    )


def test_a_docx_comment_follows_what_it_is_about():
    document = docx.Document()
    deposit = document.add_paragraph("The deposit is due on signing.")
    document.add_paragraph("Drinks are extra.")
    document.add_comment(deposit.runs, "Lower it to fifteen percent.", author="Mara")
    document.comments.add_comment("Agreed.", author="")

    assert sections("word", saved(document)) == [
        (
            "",
            "The deposit is due on signing.\n\nComment by Mara: Lower it to fifteen percent.\n\n"
            "Drinks are extra.",
        ),
        ("comments", "Comment: Agreed."),
    ]


def test_blank_lines_in_a_csv_count_only_for_the_numbers_of_its_rows():
    assert sections("delimited", "\n" * 99 + "item,price\nTea,2") == [
        ("row 101", "item: Tea; price: 2")
    ]
