import io
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.library import readers
from adapters.library.readers.reading import PASSAGE_CHARACTERS, ParsedDocument
from adapters.library.splitting import split
from core.errors import FileRefused
from tests.adapters.library.samples import LEASE, pdf

KINDS = ("plain", "markdown", "html", "delimited", "pdf", "word")


def sections(kind, content):
    content = content.encode() if isinstance(content, str) else content
    return [(s.location, s.text) for s in readers.read(kind, content).sections]


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings_and_line_ends_make_no_difference(encoding, line_end):
    text = "---\ntags: a\n---\n# Café\nThe tenant’s deposit is £500.\n".replace("\n", line_end)

    assert sections("markdown", text.encode(encoding)) == [
        ("Café", "Café\n\nThe tenant’s deposit is £500.")
    ]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Срок уведомления составляет три месяца с момента получения письма."),
        ("cp1250", "Umowa najmu została zawarta na czas określony, zażółć gęślą jaźń."),
        ("shift_jis", "契約の解約は三ヶ月前までに通知してください。"),
    ],
)
def test_other_code_pages(encoding, text):
    assert sections("plain", text.encode(encoding)) == [("", text)]


def test_padding_and_terminal_colours_are_dropped():
    assert sections("plain", "Grüße,\0 \x1b[32m940 €\x1b[0m.\x1a") == [("", "Grüße, 940 €.")]


def test_obsidians_markup_is_read_as_its_reader_sees_it():
    note = (
        "---\ntags: [home, garden]\naliases:\n  - Allotment\nstatus: planted\n---\n"
        "Beds\n====\nSee [[Seeds#Basil]] and [[2026/Plan|the plan]]. %%draft%% <!-- old -->\n"
        "```sh\n# no heading\necho 100%% 5%%\n```\n"
    )

    reading = readers.read("markdown", note.encode())

    assert (reading.tags, reading.aliases) == (["home", "garden"], ["Allotment"])
    assert sections("markdown", note) == [
        ("", "status: planted"),
        ("Beds", "Beds\n\nSee Seeds Basil and the plan.\n```sh\n# no heading\necho 100%% 5%%\n```"),
    ]


def test_broken_front_matter_loses_neither_text_nor_privacy():
    reading = readers.read("markdown", b"---\ntitle: a: [b\nsordino-private: n12\n---\nBody")

    assert reading.mark == "n12"
    assert "a: [b" in str([section.text for section in reading.sections])


@pytest.mark.parametrize(
    "table",
    [
        'item,price,due\nTea,"1,50",01/02/2026\nJam,"2,75",03/04/2026\n',
        "item;price;due\nTea;1,50;01/02/2026\n\nJam;2,75;03/04/2026\n;;\n",
        "item\tprice\tdue\t\nTea\t1,50\t01/02/2026\t\nJam\t2,75\t03/04/2026\t",
        "sep=|\nitem|price|due\nTea|1,50|01/02/2026\nJam|2,75|03/04/2026\n",
        "Prices, spring;;\n\nitem;price;due\nTea;1,50;01/02/2026\nJam;2,75;03/04/2026\n",
    ],
)
def test_each_row_carries_its_columns_names_and_its_values_as_written(table):
    [(_, text)] = sections("delimited", table)

    assert text.endswith(
        "item: Tea; price: 1,50; due: 01/02/2026\n\nitem: Jam; price: 2,75; due: 03/04/2026"
    )


def test_a_first_row_of_values_is_no_header():
    assert sections("delimited", "Tea,1.50\nJam,2.75") == [
        ("rows 1 to 2", "Tea | 1.50\n\nJam | 2.75")
    ]


def test_html_keeps_its_prose_and_tables_and_drops_the_rest():
    page = (
        "<title>Shop</title><nav>Menu</nav><script>spy()</script><h2>Re<i>turns</i></h2>Within "
        "<b>45</b>\n days &amp; unworn.<ul><li>One<li>Two</ul><table><tr><th>Size<th>Price"
        "<tr><td>S<td rowspan=2>9<tr><td>M</table>The end"
    )

    assert sections("html", page) == [
        (
            "Returns",
            "Returns\n\nWithin 45 days & unworn.\n\nOne\nTwo\n\n"
            "Size: S; Price: 9\n\nSize: M; Price: 9\n\nThe end",
        )
    ]


def test_docx_gives_headings_tables_and_margins_in_order():
    document = docx.Document()
    document.add_heading("Rooms", 1)
    table = document.add_table(2, 3)
    for cell, text in zip(table._cells, ("Room", "Floor", "Seats", "Oak", "2", "8"), strict=True):
        cell.text = text
    document.add_paragraph("Book ahead.")
    document.sections[0].footer.paragraphs[0].text = "Valid until May"

    assert sections("word", saved(document)) == [
        ("Rooms", "Rooms\n\nRoom: Oak; Floor: 2; Seats: 8\n\nBook ahead."),
        ("margins", "Valid until May"),
    ]


def test_docx_with_tracked_changes_reads_as_if_they_were_accepted():
    document = docx.Document()
    paragraph = document.add_paragraph("The fee is ")._p
    for change, run in (("del", "<w:delText>5</w:delText>"), ("ins", "<w:t>7</w:t>")):
        xml = f"<w:{change} {docx.oxml.ns.nsdecls('w')}><w:r>{run}</w:r></w:{change}>"
        paragraph.append(docx.oxml.parse_xml(xml))

    assert sections("word", saved(document)) == [("", "The fee is 7")]


def test_a_pdf_is_read_by_page_and_says_what_it_could_not_read():
    content = pdf("The agree-\nment ends in May.", "", "Grüße", password="")

    assert sections("pdf", content) == [
        ("page 1", "The agreement ends in May."),
        ("page 3", "Grüße"),
    ]
    assert readers.read("pdf", content).caveats == ["No text could be read on 1 of its 3 pages."]


def bomb():
    with zipfile.ZipFile(
        packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as file:
        file.writestr("word/document.xml", b" " * (51 * 2**20))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("kind", "make", "cause"),
    [
        ("pdf", lambda: pdf("", ""), "no text"),
        ("pdf", lambda: pdf(*LEASE, password="secret"), "password"),
        ("pdf", lambda: pdf(*LEASE)[:300], "damaged"),
        ("word", bomb, "at most 50 MB"),
        ("word", lambda: b"\xd0\xcf\x11\xe0" + bytes(100), "password"),
        ("word", lambda: b"plain words", "damaged"),
        ("plain", lambda: bytes(range(256)) * 4, "not a text file"),
        ("html", lambda: b"<div>a" * 3000, "nest too deeply"),
        ("plain", lambda: b" \n", "no text"),
        ("plain", lambda: b"word " * 1_000_100, "5,000,000 characters"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(kind, make, cause):
    with pytest.raises(FileRefused, match=cause):
        readers.read(kind, make())


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*'\n,;"|#`<>[]-=\t é', "%%", "---\n", "<td>", "<table>", "<h1>"])))
@pytest.mark.parametrize("kind", KINDS[:4])
def test_no_markup_breaks_a_reader_of_text(kind, signs):
    found = sections(kind, "The first words.\n" + "".join(signs))

    assert "first words" in str(found)


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(["word ", "End. ", "\n", "\n\n", "x" * 300, "字" * 90]))))
def test_splitting_loses_nothing_and_margins_adjoin(parts):
    reading = ParsedDocument()
    for words in parts:
        reading.add("".join(words * 4))
    whole = "\n\n".join(section.text for section in reading.sections)

    pieces = split(reading.sections)

    assert "".join("".join(piece.text for piece in pieces).split()) == "".join(whole.split())
    assert all(0 < len(piece.text) <= PASSAGE_CHARACTERS for piece in pieces)
    assert all(piece.before + piece.text + piece.after in whole for piece in pieces)


@pytest.mark.parametrize("margin", ["", "> ", "  "])
def test_each_row_of_a_markdown_table_names_its_columns(margin):
    table = (
        "Prices:\n| | **2** | 4 |\n|:--|--|--:|\n| [[Tent|Dome]] | £9 | |\n| A\\|B | 1<br>2 | 3 | x"
    )
    note = "".join(f"{margin}{line}\n" for line in [*table.split("\n"), "No pets."])

    [(_, text)] = sections("markdown", note)

    assert text.replace("> ", "").split("\n\n") == [
        "Prices:",
        "Dome; 2: £9",
        "A|B; 2: 1 2; 4: 3; x",
        "No pets.",
    ]


def test_no_passage_has_a_markdown_row_without_its_header():
    rows = "".join(f"E{n} | Reset the boiler {n} times\n" for n in range(60))

    pieces = split(readers.read("markdown", f"Code | Cure\n--- | ---\n{rows}".encode()).sections)

    lines = [line for piece in pieces for line in piece.text.split("\n\n")]
    assert len(pieces) > 3
    assert lines == [f"Code: E{n}; Cure: Reset the boiler {n} times" for n in range(60)]


@pytest.mark.parametrize("around", ["```\n{}\n```", "## Which sizes are there?\n\n{}"])
def test_a_markdown_table_stays_as_written_in_code_and_in_an_answer(around):
    table = "| Size | Chest |\n|---|---|\n| S | 90 |"

    assert table in sections("markdown", around.format(table))[0][1]


def test_a_markdown_table_of_questions_is_an_faq():
    faq = b"| Question | Answer |\n|---|---|\n| Do you ship? | Yes. |\n| Returns | In 30 days. |"

    pieces = split(readers.read("markdown", faq).sections)

    assert [(p.question, p.answer) for p in pieces] == [
        ("Do you ship?", "Yes."),
        ("Returns", "In 30 days."),
    ]


def test_words_hidden_text_is_left_out():
    document = docx.Document()
    cell = document.add_table(1, 1).cell(0, 0)
    for part in (document, cell, document.sections[0].footer):
        paragraph = part.add_paragraph("It costs ")
        paragraph.add_run("(we pay £2) ").font.hidden = True
        paragraph.add_run("£9.").font.hidden = False

    text = str(sections("word", saved(document)))

    assert (text.count("It costs £9."), text.count("we pay")) == (3, 0)
