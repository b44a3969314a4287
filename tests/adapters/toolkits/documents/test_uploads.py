"""A person's own files: answers with sources, and who can see them."""

import base64
import json
import re
from pathlib import Path

import pytest

from adapters.store.documents import lookups
from adapters.store.keys import rotate
from adapters.store.mentions.inquiry import Inquiry
from core.identity import Role
from core.runs import Source
from core.tools.context import ToolContext
from tests.adapters.library.samples import FILES, pdf
from tests.adapters.toolkits.documents.conftest import prompt_for, use_model
from tests.fakes.model_server import Reply

pytestmark = pytest.mark.models

NOTICE = "What is the notice period in my lease?"


def send(house, name="lease.pdf", content=None, text="", **sender):
    content = FILES[name] if content is None else content
    return house.say(text, files=[house.upload(name, content)], **sender)


def test_a_question_about_a_pdf_gets_its_page_and_names_it(each_house, start):
    start(each_house)
    assert send(each_house).response == "lease.pdf: saved for you alone, in 3 passages."

    run = each_house.say(NOTICE)

    assert "eleven weeks" in each_house.sent
    assert "940" not in each_house.sent
    assert run.metadata.sources == [Source(title="lease.pdf", location="page 3")]


def test_a_question_sent_with_a_file_gets_what_fits_it_or_else_its_opening(house, start):
    start(house)

    fitting = send(house, "handbook.md", text="What is the wifi password?")
    vague = send(house, "lease.pdf", text="Thoughts?")

    assert [source.location for source in fitting.metadata.sources] == ["Office"]
    assert vague.metadata.sources[0] == Source(title="lease.pdf", location="page 1")
    assert "940" in prompt_for(house, "Summarise this document")
    assert "28 days" in prompt_for(house, "What is in the handbook?")


def test_a_passage_reaches_the_model_masked(house, start):
    start(house)
    send(house, "plumber.txt", b"For a burst pipe, write to the plumber at ole@example.dk.")

    sent = prompt_for(house, "Who do I contact about a burst pipe?")

    assert "plumber at [EMAIL_1]" in sent
    assert "ole@" not in sent


def test_a_follow_up_is_searched_with_the_question_before_it(house, start):
    start(house)
    send(house, "handbook.md")
    house.say("How often may I work from home?")
    house.model.requests.clear()

    run = house.say("and from another country?")

    assert [source.location for source in run.metadata.sources] == ["Remote work"]


def test_a_trimmed_passage_and_its_heading_are_masked(house, start):
    use_model(house, "small")
    start(house)
    filler = "The hedge along the lane is cut twice in every year by the gardeners. " * 4
    for name, who in (("a.md", "plumber"), ("b.md", "plumbers")):
        text = f"# From ole@example.dk\n{filler}A burst pipe is for the {who}."
        send(house, name, text.encode())

    sent = prompt_for(house, "Who mends my burst pipe?")

    assert (sent.count("From [EMAIL_1]"), sent.count("plumber"), "ole@" in sent) == (2, 2, False)
    assert 4 <= sent.count("hedge") < 8


def test_a_files_name_is_known_to_its_readers_alone(house, start):
    [search, *_] = start(house).documents.tools
    send(house)

    own, others = (
        list(search.known_names(ToolContext(user, Role.MEMBER, person=house.person(user))))
        for user in ("ana", "bob")
    )

    assert (own, others) == (["lease.pdf", "lease"], [])


def test_an_erased_value_leaves_an_faqs_question_and_answer(house, start):
    library = start(house).library
    send(house, "help.md", b"## Is ole@example.dk yours?\nYes, ole@example.dk is.")
    assert library.faq_entries([house.person()])

    Inquiry(house.database, "ole@example.dk").erase()

    [entry] = library.faq_entries([house.person()])[house.person()]
    assert (entry.piece.question, entry.piece.answer) == ("Is [erased] yours?", "Yes, [erased] is.")
    assert "ole@" not in house.decrypted()


def test_a_file_reaches_no_other_person_and_no_group(each_house, start):
    start(each_house)
    send(each_house)
    send(each_house, "bread.txt", user="bob")
    search = {
        "job": "call_tool",
        "data": {"name": "search_documents", "arguments": {"query": NOTICE}},
    }

    assert "eleven" in str(each_house.say(**search).output)
    for other in ({"user": "bob", "role": Role.OPERATOR}, {"in_group": True}):
        assert "eleven" not in prompt_for(each_house, NOTICE, **other)
        assert "eleven" not in str(each_house.say(**search, **other).output)
        assert "lease" not in each_house.say("/vault", **other).response
        assert "no file" in each_house.say("/vault remove lease.pdf", **other).response


def test_nothing_of_it_is_readable_in_the_database(each_house, start):
    start(each_house)
    send(each_house, "quokka.txt", b"The marmalade is in the cellar.")

    assert "marmalade" in each_house.decrypted()
    assert not re.search("quokka|marmalad|cellar", each_house.stored())


def test_export_holds_it_and_forget_leaves_nothing(each_house, start):
    worker = start(each_house)
    each_house.model.respond = lambda _: Reply("See the lease.")
    send(each_house)
    send(each_house, "bread.txt", user="bob")
    assert "eleven" in prompt_for(each_house, NOTICE)
    assert (key := worker.library._word_key("eleven")) in each_house.stored()

    [file] = each_house.say("/export").attachments
    each_house.say("/forget confirm")

    [exported] = json.loads(base64.b64decode(file.data))["documents"]
    assert (exported["name"], len(exported["passages"])) == ("lease.pdf", 3)
    assert "eleven" not in each_house.decrypted() + prompt_for(each_house, NOTICE)
    assert key not in each_house.stored()
    if each_house.database.is_sqlite:
        # Its end: the full-text index shares the beginnings of neighbours.
        assert key[3:].encode() not in Path(each_house.database.engine.url.database).read_bytes()
    worker.do_chores()
    assert len(set(worker.library._vector_cache._matrix[1].ids)) == 1
    assert "flour" in prompt_for(each_house, "How do I bake bread?", user="bob")


def test_a_file_replaces_its_namesake_if_told_to_and_can_be_removed(each_house, start):
    start(each_house)
    send(each_house)

    newer = pdf("The notice period is nine weeks.")
    [report] = send(each_house, "Lease.PDF", newer, "/vault replace").notices
    sent = prompt_for(each_house, NOTICE)

    assert "replaces" in report
    assert "nine weeks" in sent
    assert "eleven" not in sent
    assert "- `Lease.PDF`, 1 passage" in each_house.say("/vault").response
    assert each_house.say("/vault remove lease").response == "Removed `Lease.PDF`."
    assert "nine" not in prompt_for(each_house, NOTICE)


def test_linked_accounts_share_their_files_and_keep_both_namesakes(each_house, start):
    worker = start(each_house)
    send(each_house, "bread.txt", user="bob")
    send(each_house, user="bob")
    send(each_house, "Garden.md", user="bob")
    send(each_house, "Garden.md")
    send(each_house, content=pdf("The notice period is nine weeks."))
    assert "flour" not in prompt_for(each_house, "How do I bake bread?")

    code = re.search(r"/link ([\w-]+)", each_house.say("/link", user="bob").response)[1]
    each_house.say(f"/link {code}")
    linked = each_house.say("/link confirm", user="bob").response

    assert worker.titles == ["Garden.md", "bread.txt", "lease (2).pdf", "lease.pdf"]
    assert "`lease (2).pdf`" in linked
    for user in ("ana", "bob"):
        assert "flour" in prompt_for(each_house, "How do I bake bread?", user=user)
        assert "nine weeks" in prompt_for(each_house, NOTICE, user=user)


def test_documents_outlast_a_new_key(house, start):
    start(house)
    send(house)

    rotate(house.database, "another secret")
    start(house)

    assert "eleven" in prompt_for(house, NOTICE)


def test_tools_appear_with_the_first_document(house, start):
    start(house)
    assert "document" not in house.say("/tools").response

    send(house)

    assert "search_documents" in house.say("/tools").response
    assert "document" not in house.say("/tools", user="bob").response
    assert (
        house.say("List my documents").response == "I can search 1 document. The newest: lease.pdf."
    )


def test_a_small_model_gets_either_passages_or_the_search_tool(house, start):
    use_model(house, "small")
    start(house)
    send(house)

    answered = prompt_for(house, "Search my documents for the notice period")
    unanswered = prompt_for(house, "Search my documents for quokkas")

    assert ("eleven" in answered, "search_documents" in answered) == (True, False)
    assert ("eleven" in unanswered, "search_documents" in unanswered) == (False, True)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("song.mp3", b"ID3", "kind of file"), ("lease.pdf", pdf(""), "no text")],
    ids=["sound", "blank"],
)
def test_a_refused_file_replaces_nothing(house, start, name, content, cause):
    start(house)
    send(house)

    assert cause in send(house, name, content).response
    assert "eleven" in prompt_for(house, NOTICE)


def test_a_person_has_only_so_much_room(house, start, monkeypatch):
    monkeypatch.setattr("adapters.library.index.MAX_OWN_PASSAGES", 3)
    start(house)
    send(house)

    assert send(house).status == "done"
    assert "/vault remove" in send(house, "bread.txt").response


def test_the_word_index_is_asked_with_the_readers_shelves(each_house, start):
    library = start(each_house).library
    send(each_house)
    word, ana, bob = [[library._word_key("eleven")]], each_house.person(), each_house.person("bob")

    with each_house.database.read() as connection:
        [own], [other] = (lookups.matches(connection, word, [who], 5) for who in (ana, bob))
        assert (len(own), other, lookups.stored(connection, own, [bob])) == (1, [], [])
