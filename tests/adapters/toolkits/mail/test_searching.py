import re
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.embedding.model import Embedder
from adapters.language.catalogues import SPOKEN
from adapters.store.facts import Fact, Facts
from adapters.toolkits.mail import imap
from adapters.toolkits.mail.options import MailAccount
from adapters.toolkits.mail.query import read
from core.identity import Role
from core.language.phrases import Phrase
from core.language.ports import Previous
from core.tools.declaration import ToolError
from tests.adapters.toolkits.documents.conftest import CACHE, use_model
from tests.adapters.toolkits.watches.conftest import Watching
from tests.fakes.model_server import Reply
from tests.mail_servers import letter

MARTA = "Marta Kowalska <marta@lettings.example>"
THURSDAY = date(2026, 12, 31)


@pytest.fixture
def inbox(ann):
    ann.gets(letter(MARTA, "Rent", "The rent rises."), days_ago=70, seen=True)
    ann.gets(letter("Acme <billing@acme.example>", "Invoice 4711"), "Archive", days_ago=50)
    ann.gets(letter("Иван Петров <ip@post.example>", "Счёт за котёл"), days_ago=40, seen=True)
    ann.gets(letter("Jörg Müller <jm@post.example>", "Grüße", "Heizung"), days_ago=30, seen=True)
    ann.gets(letter("Joanna Hart <jo@post.example>", "Party", "Marta comes too."), days_ago=20)
    ann.gets(letter("Anna Lind <al@post.example>", "Keys", "Ask the landlord."), days_ago=19)
    ann.gets(letter(MARTA, "Thursday", "The boiler is mended then."), days_ago=3, seen=True)
    ann.gets(letter("Tom Reed <tom@post.example>", "Lunch"), days_ago=1)
    ann.gets(letter(ann.address, "Deposit", to=MARTA), "Gesendet", days_ago=2, seen=True)
    return ann


def subjects(reply):
    return re.findall(r"^\d\. .*: `(.*)`$", reply, re.MULTILINE)


def test_a_search_is_read_from_the_users_own_words(inbox):
    cases = [
        ("en", "anything new?", "", ["Lunch", "Keys", "Party"]),
        ("en", "any unread mail?", "not_available", ["Lunch", "Keys", "Party"]),
        ("en", "mails from Marta", "from Marta", ["Thursday", "Rent"]),
        ("en", "did marta write?", "marta", ["Thursday", "Rent"]),
        ("en", "what did Marta send last week", "Marta", ["Thursday"]),
        ("en", "anything new from Tom?", "new", ["Lunch"]),
        ("en", "mails about Marta", "about Marta", ["Thursday", "Party", "Rent"]),
        ("en", "anything from Anna?", "", ["Keys"]),
        ("en", "from the landlord", "from the landlord", ["Keys"]),
        ("en", "dig up Marta's mail about boilers", "", ["Thursday"]),
        ("en", "find the invoices from Acme", "invoices from Acme", ["Invoice 4711"]),
        ("en", "mail with invoice 4711", "invoice 4711", ["Invoice 4711"]),
        ("en", "what came yesterday", "yesterday", ["Lunch"]),
        ("en", "what did I send to Marta", "Marta", ["Deposit"]),
        ("en", "mail from tom@post.example", "tom@post.example", ["Lunch"]),
        ("en", "good morning, anything unread?", "", ["Lunch", "Keys", "Party"]),
        ("en", "Show me Marta's mails", "Marta", ["Thursday", "Rent"]),
        ("en", "did Marta write about Thursday?", "", ["Thursday"]),
        ("en", "mail about the new boiler", "", ["Thursday"]),
        ("en", "anything from Zed?", "", []),
        ("en", "did Tom write about the boiler?", "Tom boiler", []),
        ("de", "hat Jörg MÜLLER geschrieben?", "Jörg MÜLLER", ["Grüße"]),
        ("de", "such die Mail zur Heizung", "heating", ["Grüße"]),
        ("de", "gibt es neue Mails von gestern?", "", ["Lunch"]),
        ("es", "¿qué me mandó Marta la semana pasada?", "", ["Thursday"]),
        ("fr", "des courriels non lus d'Anna ?", "", ["Keys"]),
        ("fr", "qu'a dit Marta à propos de la rent ?", "", ["Rent"]),
        ("fr", "de quoi parle le mail de Tom", "", ["Lunch"]),
        ("de", "welchen Termin nennt Tom in seiner Mail", "", ["Lunch"]),
        ("ru", "что написала Марта?", "Марта", ["Thursday", "Rent"]),
        ("it", "mi ha scritto Tom?", "", ["Lunch"]),
        ("nl", "heeft Marta gemaild?", "", ["Thursday", "Rent"]),
        ("pt", "tenho emails novos do Tom?", "", ["Lunch"]),
        ("ru", "есть письма от Ивана?", "от Ивана", ["Счёт за котёл"]),
        ("ru", "что пришло от Марты", "", ["Thursday", "Rent"]),
    ]

    def found(code, message, query):
        context = inbox.context(message, language=SPOKEN[code])
        reply = inbox.run("search_mail", {"query": query}, context)["reply"]
        return [] if reply.startswith("I found no mail") else subjects(reply)

    assert [(case[1], got) for case in cases if (got := found(*case[:3])) != case[3]] == []


def test_a_search_without_a_hit_says_so_and_shows_what_comes_closest(inbox):
    inbox.use(embed=Embedder(CACHE).embed)
    cases = [
        ("en", "did Tom write about the boiler?", ["Lunch"]),
        ("en", "anything from Marta today?", ["Thursday", "Rent"]),
        ("en", "any mail from Kowalsak?", ["Thursday", "Rent"]),
        ("es", "busca el correo sobre las llaves", ["Keys"]),
        ("fr", "Marta a écrit à propos du loyer ?", ["Rent"]),
        ("en", "anything from Maria?", []),
        ("en", "the keys from Zed", []),
        ("en", "any mail about zeppelins?", []),
    ]

    def near(code, message):
        context = inbox.context(message, language=SPOKEN[code])
        reply = inbox.run("search_mail", {}, context)["reply"]
        assert reply.startswith(SPOKEN[code].say(Phrase("I found no mail ({what}).", what=""))[:-2])
        return subjects(reply)

    assert [(case[1], got) for case in cases if (got := near(*case[:2])) != case[2]] == []


def test_a_single_hit_shows_its_start_and_a_name_needs_no_accents(inbox):
    run = inbox.says("anything from jorg muller?", "search_mail", query="jorg muller")

    assert run.response.startswith("I found 1 mail (sender: Jörg).")
    assert run.response.endswith("`Grüße`\n```\nHeizung\n```")
    assert "Müller" not in inbox.house.sent


@pytest.mark.parametrize(
    ("code", "fact", "message", "expected"),
    [
        ("en", "my landlord is Marta Kowalska", "did the landlord write?", ["Thursday", "Rent"]),
        ("en", "marta is our landlord", "mail from my landlord about rent", ["Rent"]),
        ("en", "my boss's address is tom@post.example", "anything from my boss?", ["Lunch"]),
        ("de", "mein Vermieter heißt Tom Reed", "Mails von meinem Vermieter", ["Lunch"]),
        ("ru", "мой начальник — Иван", "есть письма от начальника?", ["Счёт за котёл"]),
        ("en", "Zed is married to Marta", "anything from Zed?", []),
        ("en", "my landlord is Zed", "did the landlord write?", ["Keys"]),
    ],
)
def test_a_remembered_fact_says_who_has_a_role(inbox, code, fact, message, expected):
    context = inbox.context(message, language=SPOKEN[code])
    Facts(inbox.house.database).add(context.person, [Fact(fact)])
    assert subjects(inbox.run("search_mail", {}, context)["reply"]) == expected


def test_a_watch_learns_later_who_the_landlord_is(inbox):
    observe, given_ = inbox.kit.observers["search_mail"], {"query": "landlord"}
    context = inbox.context("tell me when the landlord writes")
    first = observe(context, given_, None)
    Facts(inbox.house.database).add(context.person, [Fact("my landlord is Zoe")])
    inbox.gets(letter("Zoe Park <zp@post.example>", "Gutters"))
    inbox.gets(letter("Tom Reed <tom@post.example>", "Lunch again"))

    assert [line[:10] for line in observe(context, given_, first.memo).items.values()] == [
        "`Zoe Park`"
    ]


def test_a_flag_that_another_program_changes_meanwhile_is_no_mail(inbox):
    account = MailAccount(**inbox.servers.entry(inbox.login))
    with closing(imap.Mailbox(account)) as mine, closing(imap.Mailbox(account)) as phone:
        (folder,) = mine.folders("inbox")
        first, *_, last = folder.search([], 10)
        phone._client.select_folder("INBOX")
        phone._client.add_flags([first], [rb"\Flagged"])
        folder.search([], 10)

        assert [mail.subject for mail in folder.mails([last])] == ["Lunch"]
        assert [mail.subject for mail in folder.mails([first])] == ["Rent"]


def test_the_words_of_a_list_count_as_evidence_for_reading_it(inbox):
    reply = inbox.run("search_mail", {"query": "unread"})["reply"]
    context = inbox.context(previous=lambda: Previous(reply, "search_mail"))
    (read_mail,) = (tool for tool in inbox.kit.tools if tool.name == "read_mail")

    assert {"Tom", "Lunch", "Keys"} <= set(read_mail.known_names(context))
    assert not read_mail.known_names(inbox.context(previous=lambda: Previous(reply, "other")))


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("last week", date(2026, 12, 21), None),
        ("since Monday", date(2026, 12, 28), None),
        ("on Tuesday", date(2026, 12, 29), date(2026, 12, 29)),
        ("in March", date(2026, 3, 1), date(2026, 3, 31)),
        ("before 5 December", None, date(2026, 12, 4)),
        ("2026-12-01", date(2026, 12, 1), date(2026, 12, 1)),
    ],
)
def test_a_time_gives_days_and_no_words_to_look_for(words, first, last):
    query = read(f"mail about rent {words}", SPOKEN["en"], THURSDAY)
    assert ([term.word for term in query.terms], query.first, query.last) == (["rent"], first, last)


def test_new_mail_is_listed_without_a_model_and_stays_unread(inbox):
    run = inbox.house.say("any new mail?", user=inbox.login)

    assert run.response.startswith("I found 3 mails (unread).\n1. `Tom Reed`, ")
    assert inbox.house.model.requests == []
    assert sum("S" not in flags for _, flags in inbox.stored()) == 3


def test_only_the_owner_has_the_tools_and_never_in_a_group(inbox):
    inbox.house.say("any new mail?", user="bob")
    inbox.house.say("any new mail?", user=inbox.login, session="group", in_group=True)
    inbox.house.say("any new mail?", user=inbox.login, session="guest", role=Role.GUEST)

    assert "Lunch" not in inbox.house.decrypted()


def test_no_words_can_become_a_command(inbox):
    @settings(max_examples=40)
    @given(st.lists(st.text('a"\\(){}*%]\r\n1é ', max_size=8), max_size=3))
    def check(pieces):
        words = " ".join(f'"x{piece}"' for piece in pieces)
        assert "I found" in inbox.run("search_mail", {"query": f"from {words}"})["reply"]

    check()
    order = '"zq\r\nA1 CREATE Stolen\r\n"'
    assert "no mail" in inbox.run("search_mail", {"query": order})["reply"]
    assert not inbox.servers._maildir(inbox.login, "Stolen").exists()


def test_a_large_mailbox_gives_only_its_newest_headers(ann, monkeypatch):
    monkeypatch.setattr(imap, "_FIRST_WINDOW", 50)
    ann.gets(letter(MARTA, "The oldest"), days_ago=9)
    for number in range(300):
        ann.gets(f"From: shop@example.com\nSubject: Offer {number}\n\nBuy.".encode())
    fetched, parse = [], imap.headers.parse
    monkeypatch.setattr(imap.headers, "parse", lambda *a: fetched.append(a) or parse(*a))

    reply = ann.run("search_mail", {"query": "unread"})["reply"]

    assert reply.startswith("I found more than 100 mails (unread). These are the newest.")
    assert subjects(reply)[:2] == ["Offer 299", "Offer 298"]
    assert len(fetched) == 100
    assert subjects(ann.run("search_mail", {"query": "from Marta"})["reply"]) == ["The oldest"]


def test_all_mailboxes_and_named_folders_are_searched_and_a_dead_one_is_told(ann, servers):
    ann.gets(letter(MARTA, "Sorted"), "Flat", days_ago=2)
    servers.deliver(letter(MARTA, "At work"), f"{ann.login}-work", days_ago=1)
    work = servers.entry(f"{ann.login}-work", user=f"api:{ann.login}")
    ann.use(folders="Flat", accounts=[work, work | {"password": "wrong"}])
    context = ann.context()

    assert subjects(ann.run("search_mail", {}, context)["reply"]) == ["At work", "Sorted"]
    assert "refused the login" in context.enclosures.omissions[0]


def test_the_briefing_lists_what_is_unread(inbox):
    (part,) = inbox.kit.briefing
    assert subjects(part.write(inbox.context("good morning"))) == ["Lunch", "Keys", "Party"]


def test_a_watch_sees_each_later_mail_of_its_sender_once(inbox):
    observe, context = inbox.kit.observers["search_mail"], inbox.context()
    given_ = {"query": "when Zoe writes"}
    first = observe(context, given_, None)
    inbox.gets(letter("Tom Reed <tom@post.example>", "Zoe is back"))
    inbox.gets(letter("Zoe Park <zp@post.example>", "Hello"), seen=True)
    second = observe(context, given_, first.memo)

    assert (first.subject, first.items) == ("new mail (sender: Zoe)", {})
    assert [line.split(": ")[-1] for line in second.items.values()] == ["`Hello`"]
    assert observe(context, given_, second.memo).items == {}
    inbox.use(password="wrong")
    with pytest.raises(ToolError):
        inbox.kit.observers["search_mail"](context, given_, second.memo)


@pytest.mark.parametrize(
    ("code", "message", "query"),
    [
        ("en", "notify me as soon as the landlord writes", "new mail"),
        ("de", "sag mir Bescheid, sobald der landlord schreibt", ""),
    ],
)
def test_a_watch_looks_for_none_of_the_words_that_ask_for_it(ann, code, message, query):
    context = ann.context(message, language=SPOKEN[code])
    memo = ann.kit.observers["search_mail"](context, {"query": query}, None).memo
    assert (memo["people"], memo["topics"]) == ([], ["landlord"])


def test_somebody_without_a_mailbox_is_told_so(ann):
    use_model(ann.house, "small")
    ann.use()
    ann.house.model.respond = lambda _: Reply("You have 3 new mails from your bank.")

    run = ann.house.say("do I have e-mails in my inbox? use search_mail", user="bob")

    assert run.response == "No mailbox is set up for you in this chat."


def test_the_owner_is_told_once_when_somebody_writes_and_no_model_is_asked(inbox):
    watching = Watching(inbox.house)
    watching.use(inbox.kit)
    call = ("search_mail", {"query": "Marta"})

    said_back = watching.set("tell me when Marta writes", call=call, user=inbox.login)
    asked = len(inbox.house.model.requests)

    assert "new mail (sender: Marta)" in said_back
    assert watching.check() == []
    inbox.gets(letter(MARTA, "Keys found"))
    (notice,) = watching.check()
    assert "`Marta Kowalska`" in notice and "`Keys found`" in notice
    assert watching.check() == []
    assert "`Keys found`" in inbox.house.say("brief me", user=inbox.login).response
    assert len(inbox.house.model.requests) == asked
    inbox.says("thanks, anything unread?", "search_mail", query="unread")
    assert "Kowalska" not in inbox.house.sent
