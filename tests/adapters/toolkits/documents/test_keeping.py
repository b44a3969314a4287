"""Nothing that was sent is lost or silently left unread, and nothing is listed twice."""

import io
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from adapters.confinement import FILE_SLOTS
from adapters.library import readers
from adapters.library.readers.reading import ParsedDocument
from adapters.library.sync import Sync
from adapters.shares import ON_BEHALF_OF, Share
from bot.cli.main import app
from core.identity import Audience, Role
from core.messages import Upload
from core.tools.context import ToolContext
from tests.adapters.library.samples import FILES
from tests.adapters.toolkits.documents.conftest import prompt_for, write
from tests.adapters.toolkits.documents.test_uploads import NOTICE, send
from tests.servers import eventually

pytestmark = pytest.mark.models

GAS, DENTIST = b"The gas bill is due in May.", b"The dentist expects you in June."


def expenses(rows):
    lines = (f"R{n},{'new boiler' if n >= rows - 2 else 'books'},{n % 90}" for n in range(rows))
    return "\n".join(["Receipt,Category,Amount", *lines]).encode()


def test_a_second_file_of_one_name_is_kept_too_until_it_is_told_to_replace(each_house, start):
    worker = start(each_house)
    send(each_house, "scan.txt", GAS)

    second = send(each_house, "scan.txt", DENTIST).response
    again = send(each_house, "scan.txt", DENTIST).response

    assert "`/vault replace scan (2).txt`" in second
    assert "already" in again
    assert worker.titles == ["scan (2).txt", "scan.txt"]
    assert "in May" in prompt_for(each_house, "When is the gas bill due?")
    assert "numbered copy" in each_house.say("/vault replace scan.txt").response

    each_house.say("/vault replace scan (2).txt")

    assert worker.titles == ["scan.txt"]
    assert "in June" in each_house.decrypted()
    assert "in May" not in prompt_for(each_house, "When is the gas bill due?")


@pytest.mark.parametrize(
    "question", ["Summarise this file", "Give me an overview of expenses.csv", "Total of the CSV?"]
)
def test_a_question_about_all_of_a_file_reads_all_of_it_or_says_so(house, start, question):
    start(house)
    send(house, "expenses.csv", expenses(60))
    whole = house.say(question)
    assert "new boiler" in house.sent
    assert (whole.metadata.truncated, len(whole.metadata.sources)) == (False, 1)

    send(house, "expenses.csv", expenses(700), user="bob")
    part = house.say(question, user="bob")

    assert part.metadata.truncated
    assert "only a part" in str(part.notices)


def test_a_long_upload_is_found_by_its_words_at_once_and_gets_its_vectors_later(
    each_house, start, monkeypatch
):
    monkeypatch.setattr("adapters.library.index.MOST_EMBEDDED_AT_ONCE", 2)
    monkeypatch.setattr("adapters.store.documents.records._REMOVED_AT_ONCE", 2)
    worker = start(each_house)
    send(each_house)
    assert "eleven" in prompt_for(each_house, NOTICE)
    assert worker.library.records.without_vectors()

    worker.do_chores()

    assert "Cats" in prompt_for(each_house, "Can I keep a pet in the flat?")
    each_house.say("/vault remove lease")
    assert worker.library.records.pieces(1, 9) == []


def test_one_credentials_files_wait_for_each_other_and_not_anybody_elses(house, start, monkeypatch):
    take_in, may_go_on = start(house).documents.intakes["documents"], threading.Event()

    def read_slowly(kind, file, _progress):
        assert ON_BEHALF_OF.get().credential != "flood" or may_go_on.wait(60)
        return readers.read(kind, file.read())

    def upload(credential, user):
        ON_BEHALF_OF.set(Share(credential, person := house.person(user)))
        context = ToolContext(user, Role.MEMBER, person=person)
        return take_in(context, Upload(id=user, name="gas.txt", size=1), io.BytesIO(GAS)).report

    monkeypatch.setattr(readers, "read_file", read_slowly)
    with ThreadPoolExecutor(7) as pool:
        flood = [pool.submit(upload, "flood", f"user {number}") for number in range(6)]
        eventually(lambda: len(FILE_SLOTS.seats.waiting) == 4)
        assert "saved" in pool.submit(upload, "other", "bob").result()
        may_go_on.set()
    assert all("saved" in sent.result() for sent in flood)


def test_customers_read_what_is_for_them_and_for_guests(house, start, folder):
    folders = [{"path": write(folder / a, {"a.txt": a}), "audience": a} for a in map(str, Audience)]
    library = start(house, documents=folders).library

    def read_by(role, **more):
        documents = library.records.on(library.shelves_for(ToolContext("run", role, **more)))
        return {library.records.texts(document)[0] for document in documents}

    assert read_by(Role.GUEST) == {"guests"}
    assert read_by(Role.MEMBER, is_customer=True) == {"guests", "customers"}
    assert read_by(Role.MEMBER) == {"guests", "customers", "members"}


@pytest.mark.parametrize("is_configured", [True, False])
def test_files_that_have_moved_are_listed_once(house, start, folder, monkeypatch, is_configured):
    def index(top, audience=None):
        if is_configured:
            return start(house, documents={"path": top, "audience": "guests"}).library
        Sync(library := start(house).library).run(top, audience)
        return library

    index(write(folder, {"gas.txt": GAS, "a/dentist.txt": DENTIST}), Audience.GUESTS)
    library = index(moved := shutil.move(folder, folder.with_name("new")))
    monkeypatch.setattr("bot.cli.main.configure_logging", lambda *_, **__: None)
    monkeypatch.setattr("bot.cli.documents._library", lambda _: library)

    lines = CliRunner().invoke(app, ["docs", "list"]).output.splitlines()

    assert [(line.split()[0], line.split()[-1]) for line in lines] == [
        ("guests", str(moved / name)) for name in ("a/dentist.txt", "gas.txt")
    ]


@pytest.mark.parametrize("is_configured", [True, False])
def test_what_an_earlier_reader_misread_is_read_again(house, start, folder, is_configured):
    write(folder, {"lease.pdf": FILES["lease.pdf"]})
    worker = start(house, documents=[folder] * is_configured)
    Sync(worker.library).run(folder)
    [document] = worker.library.records.all()
    (misread := ParsedDocument()).add("AshdownNorth85")
    worker.library.add(document.place, replace(document.details, edition=0), misread)

    worker.do_chores()

    [renewed] = worker.library.records.all()
    assert (renewed.place, renewed.passage_count) == (document.place, 3)
