"""An FAQ's entries are found however its owner wrote it. The shop is model-written."""

import csv
import io

import docx
import pytest
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from pypdf import PdfWriter
from pypdf.annotations import Link

from adapters.library import readers
from adapters.library.readers import kinds
from adapters.library.splitting import split
from tests.adapters.library.samples import FILES, pdf
from tests.adapters.library.test_readers import saved

ENTRIES = [
    ("Can I send something back?", "Yes, within 45 days. Live plants are excluded."),
    ("How much is postage?", "It is 4.90 euros, and free above 60."),
    ("Do you wrap gifts?", "No."),
]


def each(form):
    return "".join(form.format(q=q, a=a, n=n) for n, (q, a) in enumerate(ENTRIES, 1))


def pieces(name, content):
    content = content.encode() if isinstance(content, str) else content
    return split(readers.read(kinds.kind_of(name), content).sections, name)


def entries(name, content):
    return [(p.question, p.answer) for p in pieces(name, content) if p.question]


def word(add):
    document = docx.Document()
    document.add_heading("Fern & Co", 0)
    for question, answer in ENTRIES:
        add(document, question, answer)
    return saved(document)


def headed(document, question, answer):
    document.add_heading(question, 2)
    document.add_paragraph(answer)


def bold(document, question, answer):
    document.add_paragraph().add_run(question).bold = True
    document.add_paragraph(answer)


def run_in(document, question, answer):
    paragraph = document.add_paragraph()
    paragraph.add_run(question).bold = True
    paragraph.add_run(f" {answer}")


def tabled(document, question, answer):
    table = document.tables[0] if document.tables else document.add_table(0, 2)
    left, right = table.add_row().cells
    left.text, right.text = question, answer


WRITTEN = {
    "headings.md": "# Help\n\n" + each("## {q}\n{a}\n\n"),
    "topics.md": "# Help\n\nWe are glad to help.\n\n"
    + each("## Topic\n### {n}. {q}\n{a}\n\n---\n\n"),
    "bold.md": "# Help\n\n" + each("**{q}**\n{a}\n\n"),
    "bold run in.md": each("- **{q}** {a}\n"),
    "labels.md": "# Help\n" + each("**Q: {q}**\n\n**A:** {a}\n\n"),
    "labelled headings.md": each("### Q{n}. {q}\nA: {a}\n"),
    "details.md": each("<details>\n<summary><b>{q}</b></summary>\n\n{a}\n</details>\n"),
    "labels.txt": each("Q: {q}\nA: {a}\n"),
    "one line.txt": each("Q: {q} A: {a}\n"),
    "german.txt": each("Frage {n}: {q}\nAntwort: {a}\n\n"),
    "russian.txt": each("В: {q}\nО: {a}\n\n"),
    "chinese.txt": each("问：{q}\n答：{a}\n"),
    "lines.txt": "Fern & Co\n\n" + each("{q}\n{a}\n\n"),
    "topics.txt": each("OUR SHOP\n--------\n\n{n}) {q}\n\n{a}\n\n"),
    "run in.txt": each("{q} {a}\n"),
    "lines.pdf": pdf(each("{q}\n{a}\n")),
    "pages.pdf": pdf(*each("{q}\f{a}\n").replace("send ", "send\n").split("\f")),
    "headings.html": "<main>" + each("<h3>{q}</h3><p>{a}</p>") + "</main><footer>Imprint</footer>",
    "details.html": each("<details><summary>{q}</summary>{a}</details>") + "<p>Imprint</p>",
    "terms.html": "<dl>" + each("<dt>{q}</dt><dd>{a}</dd>") + "</dl>Imprint",
    "bold.html": "<h1>Help</h1>" + each("<p><b>{q}</b><br>{a}</p>"),
    "accordion.html": each('<div><a href="#{n}">{q}</a><div hidden>{a}</div></div>'),
    "table.html": "<table>" + each("<tr><td>{q}</td><td>{a}</td></tr>") + "</table>",
    "named.csv": "id,Question,Answer\n" + each('{n},{q},"{a}"\n'),
    "exported.csv": "question,answer\n" + each('<b>{q}</b>&nbsp;,"<p>{a}</p>"\n'),
    "hard spaces.md": each("##\xa0{q}\n{a}\n"),
    "polish.csv": "Odpowiedź;Pytanie\n" + each("{a};{q}\n"),
    "bare.tsv": each("{q}\t{a}\n"),
    **{f"{add.__name__}.docx": word(add) for add in (headed, bold, run_in, tabled)},
}


@pytest.mark.parametrize("name", WRITTEN)
def test_each_entry_is_one_passage_that_its_question_names(name):
    assert entries(name, WRITTEN[name]) == ENTRIES
    named = [piece.location for piece in pieces(name, WRITTEN[name]) if piece.question]
    assert named == [question for question, _ in ENTRIES]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("gifts.md", "# Do you wrap gifts?\nNo."),
        ("gifts.md", "---\ntitle: Do you wrap gifts?\nweight: 3\n---\nNo."),
        ("gifts.txt", "Do you wrap gifts?\n\nNo."),
        ("gifts.txt", "Question: Do you wrap gifts?\nAnswer: No."),
        ("Do you wrap gifts?.txt", "No."),
    ],
)
def test_a_small_file_is_one_entry(name, content):
    assert entries(name, content) == ENTRIES[2:]


def test_in_a_folder_called_faq_a_files_name_is_its_question():
    assert entries("shop/faq/gift-wrapping.txt", "We have none.") == [
        ("gift wrapping", "We have none.")
    ]


@pytest.mark.parametrize("form", ["## {}\n{}\n", "**{}**\n{}\n\n", "Q: {}\nA: {}\n"])
def test_among_questions_a_complaint_is_one_too_and_an_answer_may_ask(form):
    more = [*ENTRIES, ("My pot arrived broken", "Sorry.\nHave you got a photo?\nThen send it.")]
    assert entries("help.md", "".join(form.format(*entry) for entry in more)) == more


def test_a_long_answer_stays_whole_with_its_lists_and_subheadings():
    steps = "\n".join(f"{n}. Fold the box along line number {n}." for n in range(1, 30))
    [(_, answer)] = entries(
        "help.md", f"## How do I pack it?\nLike so:\n\n{steps}\n### Abroad\nAsk."
    )
    assert answer == f"Like so:\n\n{steps}\n\nAbroad\n\nAsk."


def test_a_cell_keeps_its_lines_and_needs_no_question_mark():
    csv.writer(written := io.StringIO()).writerows([("Frage", "Antwort"), ("Porto", "4,90\nEU: 9")])
    assert entries("hilfe.csv", written.getvalue()) == [("Porto", "4,90\nEU: 9")]


def test_a_manual_with_one_page_of_questions_keeps_its_other_pages():
    page = "Turn the dial to the left, and wait.\n" * 10
    found = pieces("manual.pdf", pdf(page, each("Q: {q}\nA: {a}\n"), page))

    assert [piece.location for piece in found] == ["page 1", *dict(ENTRIES), "page 3"]


def test_other_documents_have_no_entries():
    story = 'She came in.\n"Where were you?"\nHe said nothing.\n"Why not?"\nIt rained.'
    essay = "Prices rose again last year. " * 30 + "\nWhy?\nNobody knows.\nWho pays?\nWe do."
    others = {name: content for name, content in FILES.items() if name != "faq.html"}
    for name, content in (others | {"story.txt": story, "essay.txt": essay}).items():
        assert entries(name, content) == []


FORM = "https://shop.example/returns?form=1"


def linking_word():
    document = docx.Document()
    paragraph = document.add_paragraph("Use ")
    link = OxmlElement("w:hyperlink")
    kind = docx.opc.constants.RELATIONSHIP_TYPE.HYPERLINK
    link.set(qn("r:id"), document.part.relate_to(FORM, kind, is_external=True))
    link.extend(paragraph.add_run(words)._r for words in ("the ", "form"))
    paragraph._p.append(link)
    paragraph.add_run(" today.")
    return saved(document)


def linking_pdf():
    writer = PdfWriter(io.BytesIO(pdf("Use the form today.")))
    writer.add_annotation(0, Link(rect=(57, 796, 92, 810), url=FORM))
    writer.write(written := io.BytesIO())
    return written.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("inline.md", f"Use [the form]({FORM}) today."),
        ("reference.md", f"Use [the form][1] today.\n\n[1]: {FORM}"),
        ("page.html", f'<p>Use <a href="{FORM}">the <b>form</b> </a><a href="#top">today</a>.'),
        ("word.docx", linking_word()),
        ("print.pdf", linking_pdf()),
    ],
    ids=lambda value: value if "." in str(value)[-5:-2] else "",
)
def test_a_link_keeps_its_address(name, content):
    assert [piece.text for piece in pieces(name, content)] == [f"Use [the form]({FORM}) today."]
