"""What calls these toolkits up, how they are configured, and the manual."""

from pathlib import Path

import pytest
from pydantic import ValidationError

from adapters.library.index import Library
from adapters.store.database import Database
from adapters.store.keyring import Keyring, new_key
from adapters.toolkits.documents import toolkit as documents
from adapters.toolkits.manual import toolkit as manual
from adapters.toolkits.manual.index import Manual, names_a_setting, page_files
from adapters.toolkits.obsidian import toolkit as obsidian
from adapters.toolkits.obsidian.writing import file_stem
from bot.wiring.specs import TOOLKITS
from core.toolkit import Toolkit
from tests.adapters.library.samples import UNRELATED
from tests.configured import folders_of
from tests.understanding import picker


@pytest.fixture(scope="module")
def tools():
    (database := Database("sqlite:///never-opened.db")).use(Keyring({0: new_key(), 1: new_key()}))
    library, folders = Library(database, Path()), folders_of(documents="papers", obsidian="vault")
    kits = (
        documents.build(library, folders.documents),
        obsidian.build(library, folders.obsidian),
        manual.build(),
    )
    return Toolkit.joined(kits).tools


def test_the_specs_name_every_tool_and_its_group(tools):
    specs = [spec for spec in TOOLKITS if spec.name in ("documents", "obsidian", "manual")]

    assert {(tool.name, tool.group) for tool in tools} == {
        (name, *spec.specialist.groups) for spec in specs for name in spec.tools
    }


@pytest.mark.models
@pytest.mark.parametrize(
    ("request_", "tool"),
    [
        ("Search my documents for the warranty", "search_documents"),
        ("How many documents are in the index?", "document_stats"),
        ("Import the file report.pdf", "import_documents"),
        ("Is there anything in my notes on bees?", "search_notes"),
        ("Open my note about bees", "read_note"),
        ("Make a note that the bees swarmed", "create_note"),
        ("Save this conversation to Obsidian", "save_conversation_summary"),
        ("How do I connect Sordino to Telegram?", "search_manual"),
        ("What does LLM_TOOL_MODE do?", "search_manual"),
    ],
)
def test_a_request_calls_up_its_tool(tools, request_, tool):
    assert picker(tools)(request_)[0] == tool


@pytest.mark.models
def test_other_requests_seldom_call_up_one(tools):
    small_talk = (Path(__file__).parents[2] / "benchmarks/small_talk.txt").read_text().splitlines()
    others = [text for text in UNRELATED if "Sordino" not in text and "note" not in text]
    others += ["Sordino, what's the weather?", "This report is important", "Import my health data"]
    pick, texts = picker(tools), (*small_talk, *others)

    assert len([text for text in texts if pick(text)]) <= 0.03 * len(texts)


def test_a_folder_is_a_path_or_a_mapping():
    folders = folders_of(documents=["~/papers", {"path": "/srv/faq", "audience": "Guest"}])

    assert [(folder.path, folder.audience) for folder in folders.documents] == [
        (Path.home() / "papers", "operators"),
        (Path("/srv/faq"), "guests"),
    ]


@pytest.mark.parametrize("entry", ["", {"path": "a", "audience": "all"}, {"audience": "guests"}])
def test_a_folder_that_is_unclear_is_refused(entry):
    with pytest.raises(ValidationError):
        folders_of(documents=[entry])


def test_the_doctor_names_a_missing_folder(tmp_path):
    folders = folders_of(documents=[tmp_path, tmp_path / "gone"])

    there, gone, embeddings = documents.check(folders.documents, tmp_path)

    assert (there.verdict, gone.verdict) == ("ok", "warn")
    assert "when first needed" in embeddings.finding
    assert "folders.obsidian" in next(obsidian.check(None)).finding


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../../etc/passwd", "etc passwd"),
        ("C:\\boot.md", "C boot"),
        ("nul", "Note nul"),
        ("COM1.txt", "Note COM1.txt"),
        (" .. ", "Note"),
        ("a\0b\nc?", "ab c"),
        ("é" * 300, "é" * 75),
    ],
)
def test_a_title_becomes_a_name_that_is_safe_everywhere(title, stem):
    assert file_stem(title) == stem


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How do I connect Sordino to Telegram?", "BotFather"),
        ("What does WORKER_CONCURRENCY do?", "WORKER_CONCURRENCY"),
        ("Which audiences can a document have in Sordino?", "guests"),
        ("What is Sordino?", "agent"),
    ],
)
def test_the_manual_finds_its_page(question, answer):
    assert answer in " ".join(excerpt.text for excerpt in manual._manual().search(question))


def test_only_the_exact_name_of_a_setting_of_sordinos_calls_up_the_manual():
    asked = ("what is LLM_MODEL", "what is an llm model", "what is JAVA_HOME")

    assert list(map(names_a_setting, asked)) == [True, False, False]


def test_the_manual_gives_nothing_for_what_it_does_not_cover():
    assert Manual(page_files()[:2]).search("quokka marmalade") == []
