"""The insights and the owner's answers, over their routes, before the real store and turn."""

import asyncio
import csv
import io
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from adapters.channels.api.routes import api_routes
from adapters.channels.console.routes import ConsoleRoutes
from adapters.channels.http import errors_as_json
from adapters.library import readers
from adapters.library.splitting import split
from adapters.queue.events import MemoryBus
from adapters.spreadsheets import as_text, as_written
from adapters.store import tables
from adapters.store.api_keys import ApiKeys
from adapters.store.documents.records import Details, Place
from adapters.store.handoffs import Operator
from adapters.store.insights import missed
from adapters.store.insights.answers import Answers
from adapters.store.insights.counts import add_counts, read_counts, wait_name
from adapters.store.insights.report import insights
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.retention import expire
from adapters.store.subjects import Subjects
from adapters.store.takeover import Takeover
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import rest_tools
from bot.cli.evaluation.live import copy_shared_documents
from core.identity import Role, Scope
from core.toolkit import Toolkit
from tests.adapters.channels.parts import gateway_parts
from tests.core.turn.test_by_faq import CARDS, ENTRIES, POSTAGE, shown
from tests.databases import opened
from tests.desk import ask, say
from tests.e2e.deployment import API_KEY, bearer, refund_tool
from tests.fakes.model_server import Reply
from tests.faq_shop import FaqShop, as_markdown

pytestmark = pytest.mark.models

WRAPPING = ("Do you offer gift wrapping?", "Yes, for 2.50, with a card.")
JOBS = "Are you hiring?"


class Owner:
    def __init__(self, house, http):
        self.house, self.http, self.shop = house, http, FaqShop(house, ENTRIES)
        self.visitors = 0

    async def call(self, route, body=None, status=200, token=API_KEY):
        method, path = route.split()
        path = path if path.startswith("/") else f"/console/api/{path}"
        response = await self.http.request(method, path, json=body, headers=bearer(token))
        assert response.status == status, await response.text()
        return await response.json()

    async def hears(self, text, **fields):
        """From a new visitor, unless one is named."""
        self.visitors += 1
        fields.setdefault("user", f"visitor{self.visitors}")
        return await asyncio.to_thread(self.shop.say, text, **fields)

    async def unanswered(self):
        listed = (await self.call("GET /v1/insights"))["unanswered"]
        return [(group["question"], group["count"]) for group in listed]

    async def write(self, entry, status=200, **more):
        fields = {"id": "one", "question": entry[0], "answer": entry[1]} | more
        return await self.call("POST faq/write", fields, status)

    async def rate(self, run, rating, status=200, **options):
        await self.call(f"POST /v1/runs/{run.run_id}/rating", {"rating": rating}, status, **options)


async def serving(house):
    app, parts = web.Application(middlewares=[errors_as_json]), gateway_parts(house, MemoryBus())
    app.add_routes([*ConsoleRoutes(parts).routes(), *api_routes(parts)])
    return TestClient(TestServer(app))


@pytest.fixture
async def owner(house):
    async with await serving(house) as http:
        yield Owner(house, http)


@pytest.fixture
async def each_owner(each_house):
    async with await serving(each_house) as http:
        yield Owner(each_house, http)


def figures(house, *names):
    report = insights(house.database)
    assert [report[name] for name in names] == [report["days"][-1][name] for name in names]
    return [report[name] for name in names]


def test_a_turn_counts_once_however_often_it_is_tried(each_house):
    house, counted = each_house, ("conversations", "messages", "answered", "share_answered")
    house.model.script(*[Reply(status=400)] * 2)
    failed = house.say("Tell me about the moon")
    house.inbox.retry(failed.run_id)
    house.work()
    assert figures(house, *counted, "seconds_to_answer") == [1, 1, 0, 0, None]

    house.inbox.retry(failed.run_id)
    house.say("And the sun?")
    house.say("/help", user="bob")
    house.say("a reminder", user="bob", scheduled=True)
    house.say(user="bob", job="mask", data="text")

    assert figures(house, *counted) == [1, 2, 2, 1]
    assert figures(house, "seconds_to_answer")[0] > 0


def test_a_conversation_counts_while_its_message_waits_for_an_approval(house, service):
    declared = RestDeclaration.model_validate(refund_tool(service))
    house.use(Toolkit(tools=tuple(rest_tools([declared]))))
    house.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("Refunded."))
    counted = ("conversations", "messages", "answered", "seconds_to_answer")

    waiting = house.say("Refund mara@example.dk")
    assert figures(house, *counted) == [1, 0, 0, None]
    house.decide(waiting)
    assert figures(house, *counted) == [1, 1, 1, None]


def test_a_conversation_counts_again_on_another_day(house):
    house.say("Tell me about the moon")
    with house.database.write() as connection:
        days = tables.conversations.c.counted_day
        connection.execute(update(tables.conversations).values(counted_day=days - 1))

    house.say("And the sun?")

    assert figures(house, "conversations") == [2]


def test_a_request_for_a_person_counts_once_and_what_is_left_to_them_is_no_question(each_house):
    house = each_house
    for attempt in ("1", "1", "2"):
        handoff = ask(house.database, attempt=attempt)
    assert figures(house, "handoffs", "conversations") == [1, 1]

    Takeover(house.database).reply(handoff, Operator(name="Anna"), "How can I help?")
    say(house, "Do you sell zorblax?")

    assert figures(house, "handoffs", "conversations", "messages") == [1, 1, 0]


def test_the_time_to_answer_is_a_median_that_an_outage_does_not_move(house):
    with house.database.write() as connection:
        for day, seconds in [(1, 2.0), (1, 3.0), (1, 9000.0), (2, 0.0), (2, 8.0), (9, 500.0)]:
            add_counts(connection, day, {wait_name(seconds): 1})
        report = read_counts(connection, range(1, 4))

    assert report["seconds_to_answer"] == pytest.approx(3, rel=0.12)
    assert [day["date"] for day in report["days"]] == ["1970-01-02", "1970-01-03", "1970-01-04"]
    assert report["days"][2]["seconds_to_answer"] is None


async def test_missed_questions_are_masked_sealed_and_grouped_by_meaning(each_owner):
    owner = each_owner
    for text in (WRAPPING[0], "do you offer gift wrapping", JOBS, "Is gift wrapping available?"):
        await owner.hears(text)
    await owner.hears("Please put mara@example.dk on your newsletter", user="mara")
    await owner.hears("none of these")
    await owner.hears(POSTAGE[0])
    assert len(await owner.unanswered()) == 5

    owner.shop.library.group_missed()

    first, *others = await owner.unanswered()
    assert (first[0].lower().rstrip("?"), first[1]) == ("do you offer gift wrapping", 3)
    assert others == [("Please put [EMAIL_1] on your newsletter", 1), (JOBS, 1)]
    assert "wrapping" not in owner.house.stored()

    await owner.hears("Can you gift wrap it?")
    owner.shop.library.group_missed()
    largest = (await owner.call("GET insights"))["unanswered"][0]
    assert [wording["count"] for wording in largest["wordings"]] == [2, 1, 1]

    await owner.call("POST insights/dismiss", {"wordings": [largest["wordings"][0]["id"]]})
    assert await owner.unanswered() == others


async def test_what_members_ask_in_their_own_chats_is_counted_and_not_listed(owner):
    for role, via, is_listed in (
        (Role.MEMBER, "telegram", False),
        (Role.OPERATOR, "telegram", False),
        (Role.OPERATOR, "socket", True),
        (Role.MEMBER, "http", False),
        (Role.OPERATOR, "http", True),
        (Role.MEMBER, "n8n", True),
    ):
        run = await owner.hears(f"Tell me about {role}s on {via}", role=role, via=via)
        await owner.rate(run, "down")
        assert (f"{role}s on {via}" in str(await owner.unanswered())) == is_listed

    assert figures(owner.house, "messages", "thumbs_down") == [6, 6]


async def test_no_question_from_the_askers_own_file_is_shown_as_offered(owner, monkeypatch):
    # Whatever the matcher makes of it, its entries are then offered and not given.
    monkeypatch.setattr("core.turn.by_faq.SURE", 2)

    async def offered():
        assert (await owner.hears("can I pay by card", user="ana")).metadata.suggestions
        (group,) = (await owner.call("GET insights"))["unanswered"]
        await owner.call("POST insights/dismiss", {"wordings": [group["wordings"][0]["id"]]})
        return group["offered"]

    assert CARDS[0] in await offered()
    reading = readers.read("markdown", as_markdown([("Can Mara pay later?", "No.")]).encode())
    owner.shop.library.add(Place("own", person=owner.house.person()), Details("faq.md"), reading)
    assert await offered() == []


async def test_erasure_and_retention_take_questions_off_the_list_and_leave_the_counts(
    owner, monkeypatch
):
    house = owner.house
    for user, text in {
        "a": JOBS,
        "b": "Do you sell zorblax?",
        "c": "Who won?",
        "d": "Any vouchers?",
    }.items():
        await owner.hears(text, user=user)
    owner.shop.library.group_missed()
    exported = Subjects(house.database).export_person(house.person("a"))
    assert exported["conversations"][0]["messages"][0]["listed_as_unanswered"] == JOBS

    await owner.hears("/forget confirm", user="a")
    Inquiry(house.database, "zorblax").erase()
    assert (await owner.unanswered())[2:] == [("Do you sell [erased]?", 1)]
    assert [one.question for one in missed.Grouping(house.database).waiting(9)] == [
        "Do you sell [erased]?"
    ]

    monkeypatch.setattr(missed, "MOST_KEPT", 1)
    expire(house.database, {})
    assert await owner.unanswered() == [("Any vouchers?", 1)]
    expire(house.database, {"standard": -1})
    assert await owner.unanswered() == []
    assert figures(house, "conversations", "answered") == [4, 0]


async def test_a_rating_counts_once_can_be_changed_and_lists_a_disliked_answer(each_owner):
    owner, thumbs = each_owner, ("thumbs_up", "thumbs_down")
    run = await owner.hears(POSTAGE[0])

    for rating, counts in (("up", [1, 0]), ("up", [1, 0]), ("down", [0, 1]), (None, [0, 0])):
        await owner.rate(run, rating)
        assert figures(owner.house, *thumbs) == counts
        assert await owner.unanswered() == [(POSTAGE[0], 1)] * counts[1]

    unanswered = await owner.hears(JOBS)
    for rating, dislikes in (("down", 1), (None, 0)):
        await owner.rate(unanswered, rating)
        (group,) = (await owner.call("GET insights"))["unanswered"]
        assert (group["count"], group["thumbs_down"]) == (1, dislikes)

    key = ApiKeys(owner.house.database).create("other", Role.MEMBER, frozenset(Scope) - {Scope.MCP})
    await owner.rate(run, "up", 404, token=key)
    await owner.rate(run, "great", 400)
    await owner.rate(await owner.hears("/help"), "up", 404)
    await owner.call("GET /v1/insights", None, 403, key)
    await owner.call("POST faq/delete", {"id": "one"}, 403, key)
    await owner.call("GET /v1/insights?days=0", None, 400)


async def test_the_next_visitor_gets_a_written_answer_until_it_is_deleted(each_owner):
    owner, asked = each_owner, "can it be packed as a present"
    await owner.hears(asked)
    await owner.hears(JOBS)
    wording = (await owner.call("GET insights"))["unanswered"][1]["wordings"][0]

    for _twice in range(2):
        await owner.write(WRAPPING, questions=[asked], wordings=[wording["id"]])

    assert await owner.unanswered() == [(JOBS, 1)]
    for text in (asked, "is gift wrapping possible"):
        assert (await owner.hears(text)).response == shown(WRAPPING)

    await owner.write(changed := ("Can you gift wrap?", "Yes, and it is free now."))
    owner.shop.library.catch_up()
    assert (await owner.hears(asked)).response == shown(changed)
    assert owner.house.model.requests == []

    await owner.write(changed, audience="members")
    assert not (await owner.hears(asked)).metadata.answered
    await owner.call("POST faq/delete", {"id": "one"})
    listed = await owner.call("GET faq")
    assert (listed["total"], listed["orphans"]) == (len(ENTRIES), [])


async def test_a_bad_entry_is_refused_with_its_cause(owner):
    for entry, status, cause in (
        (("how much is POSTAGE", "Free."), 409, "in faq.md has this question"),
        ((" ", "Free."), 400, "question: must not be empty"),
        ((JOBS, "x" * 4001), 400, "answer"),
    ):
        assert cause in (await owner.write(entry, status))["error"]["message"]
    await owner.call("POST faq/attach", {"entry": "No such?", "questions": [JOBS]}, 409)


async def test_guests_can_be_given_an_answer_that_only_members_had(owner):
    await owner.write((JOBS, "Ask Ben about the secret post."), id="inside", audience="members")
    await owner.write((JOBS, "Not at present."))

    assert (await owner.hears(JOBS)).response == "Not at present."
    await owner.write((POSTAGE[0], "Free for staff."), 409, id="staff", audience="members")


async def test_a_worker_forgets_a_value_that_is_erased_from_an_attached_wording(owner):
    library = owner.shop.library
    await owner.call("POST faq/attach", {"entry": CARDS[0], "questions": ["may zorblax pay"]})

    def known():
        entries = library.faq_entries(["guests"])["guests"]
        return [one.question for one in library.taught("pay", entries)]

    assert known() == ["may zorblax pay"]
    Inquiry(owner.house.database, "zorblax").erase()
    assert known() == ["may [erased] pay"]


async def test_attaching_teaches_an_entry_of_a_file_that_question_and_close_ones(
    owner, monkeypatch
):
    asked, close = "is plastic ok at the till", "is plastic okay at your till?"
    for text in (asked, close):
        assert not (await owner.hears(text)).metadata.answered

    await owner.call("POST faq/attach", {"entry": CARDS[0], "questions": [asked]})

    for text in (asked, close):
        assert (await owner.hears(text)).response.startswith(shown(CARDS))
    assert (await owner.hears("what is the postage")).response.startswith(shown(POSTAGE))
    assert not (await owner.hears(JOBS)).metadata.answered

    owner.shop.add("faq.md", as_markdown([POSTAGE, newer := (CARDS[0], "Only Visa.")]))
    monkeypatch.setattr("adapters.library.matching.matcher.MOST_COMPARED", 1)
    assert (await owner.hears(close)).response.startswith(shown(newer))

    owner.shop.add("faq.md", as_markdown(ENTRIES[:2]))
    (orphan,) = (await owner.call("GET faq"))["orphans"]
    await owner.call("POST faq/detach", {"id": orphan["id"]})
    assert (await owner.call("GET faq"))["orphans"] == []


async def test_an_evaluation_knows_what_was_written_and_attached(owner, tmp_path):
    await owner.write(WRAPPING, questions=["as a present?"])

    with closing(opened(f"sqlite:///{tmp_path}/stage.db")) as stage:
        copy_shared_documents(owner.house.database, stage)

        assert Answers(stage).entries()[0].question == WRAPPING[0]
        assert [one.question for one in Answers(stage).lessons().values()] == ["as a present?"]


async def test_an_export_is_safe_in_a_spreadsheet_and_reads_back_the_same(owner):
    entries = [
        ('=HYPERLINK("x")', "+49 30 901820; ring us, or write"),
        ("Größen", '- small, "S"\n- large\n\nSee [the table](https://fern.example/a).'),
        ("@home?", "'=quoted already"),
        ("When are you open?", "\n".join(f"| Day {day} | 9 to 5 |" for day in range(7))),
    ]
    for number, entry in enumerate(entries):
        await owner.write(entry, id=str(number), questions=[f"=asked {number}", f"too {number}"])
    Answers(owner.house.database).attach("Größen", [f"{n} {'long ' * 58}" for n in range(30)])
    await owner.write(("What is the safe's code?", "1234"), audience="members")

    text = (await owner.call("GET faq/export?audience=guests"))["text"]

    rows = list(csv.reader(io.StringIO(text)))
    assert not [cell for row in rows for cell in row if cell[0] in "=+-@"]
    assert sorted(rows[1][2].lstrip("'").split("\n")) == ["=asked 0", "too 0"]
    pieces = split(readers.read("delimited", text.encode()).sections)
    assert [(piece.question, piece.answer) for piece in pieces if piece.question] == entries
    assert "`FAQ`, 4 passages" in (await owner.hears("/vault")).response


@given(st.text("'=+-@\t a"))
def test_a_cell_is_no_formula_and_loses_nothing(cell):
    assert not as_text(cell).startswith(("=", "+", "-", "@", "\t"))
    assert as_written(as_text(cell)) == cell
