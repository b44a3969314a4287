"""Workbooks, slides, OpenDocument, e-books, e-mails and scans, as several programs write them."""

import io
import zipfile
from datetime import datetime, timedelta
from email.message import EmailMessage
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.table import Table
from PIL import Image

from adapters.library import readers
from adapters.library.readers.kinds import kind_of
from adapters.library.readers.lines import Line, in_reading_order
from adapters.library.readers.workbook import shown
from core.errors import FileRefused
from tests.adapters.library.samples import pdf
from tests.adapters.library.test_readers import saved, sections

FILES = Path(__file__).parent / "files"


def of(name):
    return dict(sections(kind_of(name), (FILES / name).read_bytes()))


def changed(name, parts):
    with zipfile.ZipFile(FILES / name) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for part, content in ({n: old.read(n) for n in old.namelist()} | parts).items():
            new.writestr(part, content)
    return file.getvalue()


@pytest.mark.parametrize("name", ["budget.xlsx", "budget.ods"])
def test_a_sheets_tables_keep_their_headers_and_cells_what_they_show(name):
    found = of(name)

    assert list(found)[1:] == [
        "sheet Budget 2025, rows 5 to 7",
        "sheet Budget 2025, rows 9 to 12",
        "Do you wrap?",
    ]
    dishwasher, kettle, _ = found["sheet Budget 2025, rows 5 to 7"].split("\n\n")
    assert "Item: [Dishwasher](https://shop.example/dw); Price: 649.00 €; VAT: 19%" in dishwasher
    assert kettle.startswith("Room: Kitchen; Item: Kettle; Price: 0.30 €")
    assert kettle.endswith("Zip: 01067")
    assert "Salary; Jan: 2000; Feb: 2100" in found["sheet Budget 2025, rows 9 to 12"]
    assert "hidden" not in str(found)


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (4111111111111111, "0", "4111111111111111"),
        (-2.5, '0.0" kg"', "-2.5 kg"),
        (0.075, "0.0%", "7.5%"),
        (1234567.0, '#,##0.0,,"M"', "1234567"),
        (datetime.fromisoformat("2025-03-01"), "mmm-yy", "March 2025"),
        (datetime.fromisoformat("2025-03-01 09:30"), "m/d/yy h:mm", "2025-03-01 09:30"),
        (timedelta(hours=37, minutes=5), "[h]:mm", "37:05"),
    ],
)
def test_a_cell_is_read_with_its_unit(value, number_format, text):
    assert shown(value, number_format) == text


def test_a_workbooks_hidden_rows_and_columns_are_left_out_unless_filtered_or_folded():
    sheet = (book := openpyxl.Workbook()).active
    for row in (["Item", "Cost", "Price"], ["Ash", 1, 2], ["Box", 3, 4], ["Elm", 5, "ask"]):
        sheet.append(row)
    sheet.append(["Fir", 7, 8])
    sheet.column_dimensions["B"].hidden = sheet.row_dimensions[3].hidden = True
    sheet.row_dimensions.group(5, 5, hidden=True)
    sheet.auto_filter.ref = "A1:C5"

    def text():
        [(_, found)] = sections("workbook", saved(book))
        return found

    assert text() == "Item: Ash; Price: 2\n\nItem: Elm; Price: ask\n\nItem: Fir; Price: 8"
    sheet.auto_filter.add_filter_column(0, ["Ash", "Elm"])
    assert "Item: Box; Price: 4" in text()
    sheet.add_table(Table(displayName="Trees", ref="A1:C5", autoFilter=sheet.auto_filter))
    sheet.auto_filter = AutoFilter()
    assert "Item: Box; Price: 4" in text()


def test_an_ods_sheets_hidden_rows_and_columns_are_left_out_unless_filtered_or_folded():
    def row(words, visibility="visible"):
        cells = "".join(f"<table-cell><p>{word}</p></table-cell>" for word in words.split())
        return f'<table-row t:visibility="{visibility}">{cells}</table-row>'

    content = f"""<document xmlns:t="table"><body><spreadsheet><table t:name="Trees">
        <table-column t:number-columns-repeated="2"/><table-column t:visibility="collapse"/>
        {row("Item Price Cost")}{row("Ash 1 2", "collapse")}{row("Box 3 4", "filter")}
        <table-row-group>{row("Elm 5 6", "collapse")}</table-row-group>
        </table></spreadsheet></body></document>"""

    [(_, text)] = sections("opendocument", changed("budget.ods", {"content.xml": content}))

    assert text == "Item: Box; Price: 3\n\nItem: Elm; Price: 5"


def test_an_empty_row_within_a_list_begins_no_new_table():
    book = openpyxl.Workbook()
    for row in (["Who", "Where"], ["A", "1 Way"], [], ["B", "2 Way"], ["C", "3 Way"]):
        book.active.append(row)

    assert "Who: C; Where: 3 Way" in sections("workbook", saved(book))[0][1]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Item,2024,,2025,|,Net,Tax,Net,Tax", "Item,2024 Net,2024 Tax,2025 Net,2025 Tax"),
        (",Jan,,Feb,|Item,Net,Tax,Net,Tax", "Item,Jan Net,Jan Tax,Feb Net,Feb Tax"),
        ("Item,Box,Row,Price,|Item,,,Net,Gross", "Item,Box,Row,Price Net,Price Gross"),
        ("Stock,,,,|Item,Box,Row,Net,Tax", "Item,Box,Row,Net,Tax"),
        ("Stock,,,,March|Item,Box,Row,Net,Tax", "Item,Box,Row,Net,Tax"),
    ],
)
def test_a_header_of_two_rows_names_each_column_and_a_title_names_none(header, names):
    book, values = openpyxl.Workbook(), ["Fern", 1, 2, 3, 4]
    for row in [*(line.split(",") for line in header.split("|")), values]:
        book.active.append(row)

    [(_, text)] = sections("workbook", saved(book))

    pairs = zip(names.split(","), values, strict=True)
    assert text.split("\n")[-1] == "; ".join(f"{name}: {value}" for name, value in pairs)


def test_a_chapter_is_xml_whose_empty_tags_close_themselves():
    chapter = '<html><head><title/><script src="a.js"/></head><body><a id="p"/><p>Salt&nbsp;it.</p>'

    found = sections("epub", changed("bread.epub", {"EPUB/text/ch001.xhtml": chapter}))

    assert ("part 2", "Salt it.") in found


def test_formulas_without_results_are_mentioned():
    (book := openpyxl.Workbook()).active.append(["Total", "=1+1"])

    assert "no result yet" in readers.read("workbook", saved(book)).caveats[0]


@pytest.mark.parametrize("name", ["plan.pptx", "plan.odp"])
def test_slides_give_their_text_links_tables_and_notes_unless_hidden(name):
    first, second = (found := of(name)).values()

    assert list(found) == ["slide 1", "slide 2"]
    assert first.startswith("Plan\n\nFirst\nbroken") and first.endswith("Mention the lift.")
    assert "[see site](https://x.example/)" in first
    assert "Item: Van; Cost: 300" in second and "Grouped" in second


@pytest.mark.parametrize("name", ["bread.odt", "bread.epub"])
def test_a_text_is_read_under_its_headings(name):
    found = of(name)

    assert "[tips](https://t.example)" in found["Rye"] and "At 200 °C." in found["Rye"]
    assert "Loaf: Rye; Time: 70; Heat: 200" in found["Rye"]
    assert "two back" in found["Wheat"]


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("bread.odt", {"META-INF/manifest.xml": "<m><encryption-data/></m>"}),
        (
            "bread.epub",
            {"META-INF/encryption.xml": '<e><CipherReference URI="EPUB/text/ch001.xhtml"/></e>'},
        ),
    ],
)
def test_a_locked_file_is_named_as_such(name, parts):
    with pytest.raises(FileRefused, match="locked"):
        readers.read(kind_of(name), changed(name, parts))


def mail(subject, text):
    message = EmailMessage()
    message["Subject"], message["From"] = subject, "Åsa Berg <asa@example.com>"
    message.set_content(text, charset="iso-8859-1", cte="quoted-printable")
    return message


def test_a_mail_is_read_with_its_attachments_and_a_scan_among_them():
    inner, outer = mail("Rückfrage", "Größe zwölf."), mail("Water", "Open the other version.")
    outer.add_alternative("<p>See <a href='https://a.example'>this</a>.</p>", subtype="html")
    outer.get_payload()[1].add_related(b"logo", "image", "png", cid="<logo>", disposition="inline")
    scan = (FILES / "scanned-notice.pdf").read_bytes()
    outer.add_attachment(scan, "application", "octet-stream", filename="notice.pdf")
    outer.add_attachment(inner)
    outer.add_attachment(b"?", "application", "zip", filename="other.zip")

    reading = readers.read_file("mail", io.BytesIO(outer.as_bytes()))

    body, notice, forwarded = reading.sections
    assert body.text == (
        "Subject: Water\nFrom: Åsa Berg <asa@example.com>\n\nSee [this](https://a.example)."
    )
    assert notice.location == "notice.pdf, page 1" and "shut off for six hours" in notice.text
    assert "Rückfrage" in forwarded.text and "Größe zwölf." in forwarded.text
    assert reading.caveats == ["other.zip was not read. I cannot read that kind of file."]


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b"  \n"])
def test_a_mails_line_ends_make_no_difference(line_end):
    content = mail("Stove", text := "Größe " * 30).as_bytes()
    head, _, body = content.partition(b"\n\n")
    content = (head + b"\n\n").replace(b"\n", line_end.strip(b" ")) + body.replace(b"\n", line_end)

    assert sections("mail", content)[0][1].endswith(text.strip())


@pytest.mark.parametrize(
    ("declared", "used", "text"),
    [
        ("gb2312", "gbk", "朱镕基"),
        ("ks_c_5601-1987", "cp949", "똠방각하"),
        ("shift_jis", "cp932", "①髙橋"),
        ("iso-8859-1", "cp1252", "“5 €”"),
        ("koi8-r", "koi8-r", "Счёт"),
        ("unknown-8bit", "utf-8", "Größe zwölf"),
    ],
)
def test_a_mail_is_read_in_the_charset_that_its_program_meant(declared, used, text):
    content = f"Subject: A\nContent-Type: text/plain; charset={declared}\n\n{text}".encode(used)

    assert sections("mail", content)[0][1].endswith(text)


def test_a_scan_in_other_scripts_is_refused_and_not_read_as_garbage():
    with (
        (FILES / "other-scripts.png").open("rb") as file,
        pytest.raises(FileRefused, match="Latin, Chinese or Japanese"),
    ):
        readers.read_file("picture", file)


def test_a_tilted_photo_on_its_side_keeps_its_accents_and_rows():
    with (FILES / "sideways.jpg").open("rb") as file:
        [section] = readers.read_file("picture", file).sections

    assert section.text == (
        "Größere Schäden, ¿qué año? Reçu à Noël\n\nDachlatte 24 315,00 €\nBodenbrett 16 480,00 €"
    )


def test_two_columns_of_prose_are_read_one_after_the_other():
    lines = [
        Line(f"{side} {number} " + "word " * 6, left, left + 400, 20 * number, 18)
        for number in range(3)
        for side, left in (("left", 0), ("right", 450))
    ]

    starts = [line[:6] for line in in_reading_order(lines).split("\n") if line]

    assert starts == ["left 0", "left 1", "left 2", "right ", "right ", "right "]


def test_too_many_scanned_pages_are_refused_before_any_is_read():
    page, shares = Image.new("1", (30, 30)), []
    page.save(fax := io.BytesIO(), "TIFF", save_all=True, append_images=[page] * readers.MAX_SCANS)

    with pytest.raises(FileRefused, match="at most 100 scanned pages"):
        readers.read_file("picture", fax, shares.append)
    assert shares == []


def test_a_page_with_text_of_its_own_needs_no_ocr():
    assert readers.read("pdf", pdf("The rent is due.", "")).scans == []


@settings(max_examples=15)
@given(st.data())
@pytest.mark.parametrize("name", ["budget.xlsx", "plan.pptx", "bread.odt", "bread.epub"])
def test_a_damaged_part_gives_text_or_a_refusal(name, data):
    archive = zipfile.ZipFile(FILES / name)
    part = data.draw(st.sampled_from([n for n in archive.namelist() if "Layout" not in n]))
    content = archive.read(part)[: data.draw(st.integers(0, 2000))]

    try:
        assert readers.read(kind_of(name), changed(name, {part: content})).sections
    except FileRefused as refusal:
        assert "damaged" in refusal.message or "no text" in refusal.message
