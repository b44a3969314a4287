"""Shared documents: folders, audiences, the command line, and the quality of a search."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from typer.testing import CliRunner

from adapters.library.index import Library
from adapters.library.readers.reading import ParsedDocument
from adapters.library.recall import recall
from adapters.library.sync import Sync
from adapters.library.vectors import packed
from adapters.store.documents.records import Details, IndexedPiece, Piece, Place
from adapters.toolkits.documents.toolkit import check
from bot.cli.main import app
from core.identity import Role
from core.routing.retrieval import Retriever
from core.tools.context import ToolContext
from core.tools.occasion import Occasion
from tests.adapters.library.samples import FILES, QUESTIONS, UNRELATED
from tests.adapters.toolkits.documents.conftest import CACHE, prompt_for, write
from tests.benchmarks.retrieval import built_in
from tests.fakes.hub import FakeHub
from tests.fakes.model_server import Reply
from tests.understanding import UNDERSTANDING

pytestmark = pytest.mark.models

RETRIEVER = Retriever(TOOLS := built_in())
OPERATOR = {"role": Role.OPERATOR}
WIFI, SHIPPING, RENT = (
    "What is the wifi password?",
    "How long is shipping?",
    "How much is the rent?",
)


def some(*names):
    return {name: FILES[name] for name in names}


def recalled(library, question):
    fits = RETRIEVER.rank(question, TOOLS, UNDERSTANDING)
    wanted = frozenset(fit.tool.name for fit in fits if fit.is_wanted)
    occasion = Occasion(UNDERSTANDING.read(question).kind, wanted)
    context = ToolContext("run", Role.OPERATOR, occasion=occasion)
    return str([passage.text for passage in recall(library, context, question)])


def test_questions_get_their_passage_and_other_requests_none(each_house, start, folder):
    library = start(each_house, documents=write(folder, FILES)).library

    missed = [q for q, answer in QUESTIONS.items() if answer not in recalled(library, q)]
    needless = [request for request in UNRELATED if recalled(library, request) != "[]"]

    # The model's arithmetic differs a little between processors.
    assert len(missed) <= 1
    assert len(needless) <= 3


@pytest.mark.parametrize(
    ("sender", "expected"),
    [
        (OPERATOR, [True, True, True]),
        ({"role": Role.MEMBER}, [True, True, False]),
        ({"role": Role.GUEST}, [True, False, False]),
        ({**OPERATOR, "in_group": True}, [True, False, False]),
    ],
)
def test_each_role_reads_its_audience_and_the_innermost_folder_decides(
    house, start, folder, sender, expected
):
    write(folder, some("faq.html"))
    staff, board = write(folder / "a", some("handbook.md")), write(folder / "b", some("lease.pdf"))
    public = {"path": folder, "audience": "guests"}
    start(house, documents=[public, {"path": staff, "audience": "members"}, board])

    answers = {SHIPPING: "Norway", WIFI: "cellar", RENT: "940"}

    assert [word in prompt_for(house, q, **sender) for q, word in answers.items()] == expected


def test_a_readers_passage_is_found_behind_any_number_of_better_ones(each_house, start):
    library = start(each_house).library
    perfect = IndexedPiece(
        Piece("secret"), library._word_key("wifi"), packed(library.embed([WIFI])[0])
    )
    library.records.put(Place("a", shelf="operators"), Details("a"), [[perfect] * 1600])
    noise = np.random.default_rng(1).normal(size=(1600, 384))
    chaff = [IndexedPiece(Piece("chaff"), "", packed(vector)) for vector in noise]
    library.records.put(Place("b", shelf="guests"), Details("b"), [chaff])
    (reading := ParsedDocument()).add("The key for the wireless network is on the door.")
    library.add(Place("c", shelf="guests"), Details("c"), reading)

    assert library.search(WIFI, ["guests"])[0].stored.title == "c"
    assert library.search(WIFI, ["guests", "operators"])[0].stored.title == "a"


def test_a_change_of_the_configuration_holds_at_once_even_if_the_folder_is_away(
    house, start, folder
):
    start(house, documents={"path": write(folder, some("faq.html")), "audience": "guests"})
    away = folder.rename(folder.with_name("away"))

    start(house, documents=folder)
    assert "Norway" not in prompt_for(house, SHIPPING)
    away.rename(folder)
    start(house, documents=folder)
    assert "Norway" in prompt_for(house, SHIPPING, **OPERATOR)
    start(house)
    assert "Norway" not in prompt_for(house, SHIPPING, **OPERATOR)


def test_only_what_has_changed_is_indexed_again(each_house, start, folder):
    worker = start(each_house, documents=write(folder, FILES))
    assert "marmalade" in recalled(worker.library, WIFI)
    write(folder, {"handbook.md": "The wifi password is quince.", "bad.pdf": "?", "a.mp3": "?"})
    (folder / "lease.pdf").unlink()
    os.utime(folder / "faq.html", (0, 0))

    report = Sync(worker.library).run(folder)

    assert str(report) == "1 indexed, 4 unchanged, 1 removed, 1 not read, 1 of other kinds skipped"
    assert recalled(worker.library, WIFI) == "['The wifi password is quince.']"
    assert "940" not in recalled(worker.library, RENT)


def test_a_folder_that_is_not_mounted_keeps_its_index_and_an_emptied_one_does_not(
    house, start, folder
):
    worker = start(house, documents=write(folder, some("faq.html")))

    disk = folder.rename(folder.with_name("disk"))
    worker.do_chores()
    folder.mkdir()
    worker.do_chores()
    assert worker.titles == ["faq.html"]

    folder.rmdir()
    (disk.rename(folder) / "faq.html").unlink()
    worker.do_chores()
    assert worker.titles == []


def test_hidden_files_and_links_that_lead_out_are_not_read(house, start, folder):
    outside = write(folder.with_name("outside"), {"secret.txt": "secret"})
    write(folder, {"a.txt": "one", ".trash/b.md": "two", "~$c.docx": "three"})
    (folder / "link.txt").symlink_to(outside / "secret.txt")
    (folder / "linked").symlink_to(outside)

    assert start(house, documents=folder).titles == ["a.txt"]


def test_workers_that_sync_at_once_leave_one_copy(each_house, start, folder):
    worker = start(each_house, documents=folder)
    write(folder, FILES)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: Sync(worker.library).run(folder), range(3)))

    assert worker.titles == sorted(FILES)


def test_the_import_tool_stays_within_the_folders(house, start, folder):
    worker = start(house, documents=folder)
    write(
        folder.parent, {"secret.txt": "secret", "papers/new.txt": "new", "papers/.env.txt": "key"}
    )

    for path in ("../secret.txt", str(folder.parent), ".env.txt", "a\0", "new.txt"):
        house.model.script(Reply(calls=[("import_documents", {"path": path})]), Reply("Done"))
        house.say("Import the file", session=repr(path), **OPERATOR)

    assert worker.titles == ["new.txt"]
    assert house.sent.count("no such file") == 4


def test_without_the_model_words_are_searched_and_vectors_follow(
    each_house, start, folder, tmp_path, monkeypatch
):
    with FakeHub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "none"))
        start(each_house, cache=tmp_path / "cache", documents=write(folder, FILES))

        assert "cellar" in prompt_for(each_house, WIFI, **OPERATOR)
        assert "Cats" not in prompt_for(each_house, "Can I keep a pet?", **OPERATOR)
    monkeypatch.delenv("HF_ENDPOINT")
    assert [c.verdict for c in check([], tmp_path / "cache") if "words" in c.finding] == ["warn"]

    start(each_house, documents=folder)

    assert "Cats" in prompt_for(each_house, "Can I keep a pet?", **OPERATOR)


def test_without_documents_the_model_is_never_fetched(house, start, tmp_path):
    start(house, cache=tmp_path / "cache")

    house.say(WIFI)

    assert not (tmp_path / "cache").exists()


def test_another_script_is_searched_by_its_words(house, start, folder):
    files = {"a.txt": "Срок уведомления составляет три месяца.", "b.txt": "租金是每月九百元。"}
    library = start(house, documents=write(folder, files)).library

    assert "три" in recalled(library, "срок уведомления?")
    assert "九百" in recalled(library, "每月租金")
    assert recalled(library, "Какая сегодня погода?") == "[]"


def test_a_running_worker_follows_the_command_line(house, start, folder, monkeypatch):
    monkeypatch.chdir(write(folder, some("faq.html", "lease.pdf") | {"bad.docx": "?"}))
    monkeypatch.setattr("bot.cli.main.configure_logging", lambda *_, **__: None)
    monkeypatch.setattr("bot.cli.documents._library", lambda _: Library(house.database, CACHE))
    start(house)
    house.say(files=[house.upload("bread.txt", FILES["bread.txt"])])

    def docs(*arguments):
        return CliRunner().invoke(app, ["docs", *arguments])

    added = docs("add", "missing", ".")
    assert (added.exit_code, added.stdout) == (1, f"{folder}: 2 indexed, 1 not read\n")
    assert "bad.docx: The file is damaged" in added.stderr
    assert "missing: There is no such file" in added.stderr
    assert "Norway" not in prompt_for(house, SHIPPING)

    docs("add", "faq.html", "--audience", "guests")
    docs("add", ".")
    assert [line.split()[0] for line in docs("list").stdout.splitlines()] == ["guests", "operators"]
    assert "Norway" in prompt_for(house, SHIPPING)

    assert docs("remove", "faq.html").exit_code == 0
    assert docs("remove", "bread.txt").exit_code == 1
    assert "Norway" not in prompt_for(house, SHIPPING)
