"""Reminders through the real queue, store and agent. Time passes by moving a row's due time."""

import base64
import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select, update
from structlog.testing import capture_logs

from adapters.channels.telegram.spec import SPEC
from adapters.store import reminders as store
from adapters.store.columns import NOW
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from adapters.store.persons import set_profile
from adapters.toolkits.reminders import toolkit
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request
from core.tools.context import Profile, ToolContext
from tests.fakes.model_wire import Reply

DAY = 86_400
TABLE = store.reminders


class Diary:
    def __init__(self, house, **options):
        self.house, self.woken = house, []
        self.kit = toolkit.build(
            house.database, self.woken.append, private_address=SPEC.private_address, **options
        )
        house.use(self.kit)

    def tell(self, text, chat=42, **request):
        """From Telegram's user 42."""
        message = Request(role=Role.MEMBER, text=text, via="telegram", in_group=chat < 0, **request)
        to = ReplyTo("telegram", {"chat": chat, "topic": None, "reply_to": 7})
        inbound = Inbound(Identity("telegram", "42"), str(chat), message, to, new_id())
        run_id = self.house.inbox.accept(inbound, new_id()).run.run_id
        self.house.work()
        return self.house.inbox.run(run_id).response

    def make_due(self, ago=1):
        with self.house.database.write() as connection:
            connection.execute(update(TABLE).values(due_at=NOW - ago))

    def tick(self):
        self.kit.chores[0].run()

    def delivered(self, ago=None):
        before = len(self.house.outbox())
        if ago:
            self.make_due(ago)
        self.tick()
        self.house.work()
        return [(to, address, run.response) for to, address, run in self.house.outbox()[before:]]

    def due_times(self):
        with self.house.database.read() as connection:
            return connection.scalars(select(TABLE.c.due_at).filter_by(set_aside=None)).all()


@pytest.fixture
def diary(house):
    return Diary(house)


@pytest.fixture
def each_diary(each_house):
    return Diary(each_house)


def test_a_reminder_is_one_message_and_sets_no_other(each_diary):
    diary = each_diary
    reply = diary.tell("Remind me tomorrow at 9 to remind me to feed the quokka")
    assert re.search(r"on \w+day \d+ \w+ \d{4} at 09:00 \(UTC\)", reply)
    assert "my time zone is" in reply
    assert "quokka" not in diary.house.stored()
    assert diary.delivered() == []

    chat = {"chat": 42, "topic": None, "reply_to": None}
    assert diary.delivered(1) == [("telegram", chat, "Reminder: remind me to feed the quokka")]
    assert (len(diary.woken), diary.due_times(), diary.house.model.requests) == (1, [], [])


def test_several_workers_deliver_each_once_and_in_order(each_diary):
    diary = each_diary
    for number in range(4):
        diary.tell(f"remind me every day at 9 to do task {number}")
    diary.make_due()

    with ThreadPoolExecutor(4) as pool:
        for worker in [pool.submit(diary.tick) for _ in range(4)]:
            worker.result()

    assert [text for *_, text in diary.delivered()] == [f"Reminder: do task {n}" for n in range(4)]


def test_a_failure_while_firing_loses_nothing(diary, monkeypatch):
    diary.tell("remind me in 20 minutes to stir")
    diary.make_due()
    with monkeypatch.context() as patch:
        patch.setattr(Inbox, "accept_within", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            diary.tick()

    assert len(diary.delivered()) == 1


@pytest.mark.parametrize("damage", ["cipher", "shape", "zone", "rule"])
def test_a_damaged_row_is_set_aside_and_shown_and_holds_up_no_other(diary, damage):
    diary.tell("remind me every day to stir")
    diary.tell("remind me in 30 minutes to serve")
    with diary.house.database.write() as connection:
        plan = connection.scalar(select(TABLE.c.plan).where(TABLE.c.number == 1))
        plan = {
            "zone": plan | {"zone": "Mars/Olympus"},
            "rule": plan | {"recurrence": {"label": "daily", "rule": "sometimes"}},
        }.get(damage, {"novel": True})
        connection.execute(update(TABLE).where(TABLE.c.number == 1).values(plan=plan))
        if damage == "cipher":
            connection.exec_driver_sql("UPDATE reminders SET plan = x'00' WHERE number = 1")

    with capture_logs() as logs:
        assert [text for *_, text in diary.delivered(1)] == ["Reminder: serve"]
        diary.tick()

    assert [log["event"] for log in logs].count("reminder_unreadable") == 1
    assert "Reminder 2 is set" in diary.tell("remind me tomorrow to wash up")
    assert "Reminder 1: it cannot be read" in diary.tell("/reminders")
    assert "Here is everything" in diary.tell("/export")
    diary.tell("cancel reminder 1")
    assert len(diary.due_times()) == 1


def test_many_missed_times_are_one_late_message_and_the_local_hour_stays(diary):
    house, zone = diary.house, "America/Vancouver"
    person = house.person()
    with house.database.write() as connection:
        set_profile(house.database, connection, person, Profile(zone))
    reply = house.say("remind me at 08:30 every day to stretch").response
    assert zone in reply
    assert "default" not in reply

    ((*_, text),) = diary.delivered(200 * DAY)

    assert text.startswith("Reminder: stretch\n\nThis is late")
    assert f"{datetime.fromtimestamp(diary.due_times()[0], ZoneInfo(zone)):%H:%M}" == "08:30"
    assert diary.delivered() == []


def test_a_reminder_is_masked_history_and_can_be_put_off(diary):
    diary.tell("remind me in 1 hour to write to ann@example.com")
    diary.tell("/clear")
    diary.delivered(DAY)

    assert "write to ann@example.com" in diary.tell("Remind me again in 10 minutes")
    assert diary.delivered(1)[0][2] == "Reminder: write to ann@example.com"
    diary.tell("Why was that?")
    assert "Reminder: write to [EMAIL_" in diary.house.sent
    assert "ann@" not in diary.house.sent


@pytest.mark.parametrize("evening", ["pm", "abends"])
def test_a_question_about_the_time_is_answered_without_a_model(diary, evening):
    assert "When?" in diary.tell("Remind me to write to ann@example.com")
    assert "05:00 or 17:00" in diary.tell("tomorrow at 5")
    assert diary.due_times() == []

    assert "at 17:00 (UTC): write to ann@example.com" in diary.tell(evening)
    assert "Cancelled" in diary.tell("cancel that")
    assert diary.house.model.requests == []


@pytest.mark.parametrize(
    ("answer", "count"), [("call Ann", 1), ("never mind", 0), ("danke", 0), ("Why?", 0)]
)
def test_a_missing_text_is_asked_for(diary, answer, count):
    assert "What should I remind you of?" in diary.tell("Remind me tomorrow at 9")
    diary.tell(answer)
    assert [text for *_, text in diary.delivered(1)] == ["Reminder: call Ann"] * count


def test_a_schedule_is_the_bare_request_and_cannot_set_another(diary):
    model = diary.house.model
    diary.tell("every weekday at 08:30 tell me a reminder to smile", history=[("quokka", "Yes?")])
    diary.tell("/clear")
    call = ("set_reminder", {"text": "smile", "when": "in 1 hour"})
    model.script(Reply(calls=[call]), Reply("Smile."))

    assert [text for *_, text in diary.delivered(1)] == ["Smile."]
    assert model.requests[0]["messages"][-1]["content"] == "tell me a reminder to smile"
    assert not model.requests[0].get("tools")
    assert "quokka" not in diary.house.sent
    assert len(diary.due_times()) == 1
    assert "comes late" in diary.delivered(DAY)[0][2]


def test_a_command_cannot_be_scheduled(diary):
    assert "cannot be scheduled" in diary.tell("every day at 9 /forget")
    assert diary.due_times() == []


def test_the_schedule_of_a_sender_who_was_shut_out_ends(diary):
    diary.tell("every day at 9 tell me a joke")
    diary.house.runner._present_role = lambda _request: None

    assert "no longer allowed" in diary.delivered(1)[0][2]
    assert diary.delivered(1) == []
    assert (diary.due_times(), diary.house.model.requests) == ([], [])


def test_without_a_chat_it_goes_to_the_socket_or_to_a_linked_telegram(each_diary):
    diary, house = each_diary, each_diary.house
    assert "web chat" in house.say("remind me in 1 hour to stir", session="s").response
    assert diary.delivered(1) == [("socket", {"session": "s"}, "Reminder: stir")]

    house.say("remind me in 1 hour to serve")
    diary.tell("remind me in 1 hour to eat")
    diary.tell(re.search("`(/link .+?)`", house.say("/link").response)[1])
    house.say("/link confirm")
    assert "Reminder 2: serve" in diary.tell("list my reminders")
    diary.tell("cancel all my reminders")

    assert "Telegram" in house.say("remind me in 1 hour to wash up").response
    ((channel, address, _),) = diary.delivered(1)
    assert (channel, address["chat"]) == ("telegram", 42)
    assert "wash up" in diary.tell("snooze")


def test_reminders_reach_no_other_person_or_group(diary):
    diary.tell("remind me in 1 hour to feed the quokka")
    diary.tell("remind me in 1 hour to start the meeting", chat=-1)

    asked = ("list my reminders", "/reminders", "cancel reminder 1", "cancel all reminders")
    replies = [diary.tell(text, chat=-1) + diary.house.say(text).response for text in asked]

    assert "meeting" in replies[0]
    assert "quokka" not in str(replies)
    assert re.findall("quokka|meeting", diary.tell("/reminders")) == ["quokka"]
    assert "Guests" in diary.house.say("/reminders", role=Role.GUEST).response


def test_cancelling_keeps_the_others_numbers(diary):
    for text in ("pay rent", "see the dentist", "pay tax"):
        diary.tell(f"remind me tomorrow to {text}")

    assert "Nothing was cancelled" in diary.tell("cancel the reminder to pay")
    assert "dentist" in diary.tell("cancel reminder 2")
    assert "There is no reminder 2" in diary.tell("cancel reminder 2")
    diary.tell("cancel the rent reminder")
    assert re.findall(r"Reminder \d: \w+ \w+", diary.tell("reminders")) == ["Reminder 3: pay tax"]


def test_a_repeated_run_sets_nothing_more_even_after_delivery(diary):
    origin = Inbound(Identity("api", "ana"), "s", Request(role=Role.MEMBER))
    context = ToolContext("run", Role.MEMBER, person=diary.house.person(), origin=origin)

    def run():
        diary.kit.tools[0].run(context, {"text": "stir", "when": "in 1 minute"})

    run()
    run()
    assert len(diary.delivered(1)) == 1
    run()
    assert diary.due_times() == []


def test_a_model_can_set_one_with_the_users_words(diary):
    call = ("set_reminder", {"text": "write to [EMAIL_1]", "when": "tomorrow at 9"})
    diary.house.model.script(Reply(calls=[call]), Reply("Done."))

    diary.tell("I must write to ann@example.com, so ping me tomorrow at 9")

    assert diary.delivered(1)[0][2] == "Reminder: write to ann@example.com"


@pytest.mark.parametrize(
    "text", ["Remind me what a monad is", "That reminds me of Paris", "I run every day at 7"]
)
def test_a_question_or_a_remark_is_offered_no_tool_that_changes_something(diary, text):
    diary.tell(text)
    offered = diary.house.model.requests[0].get("tools", [])
    assert {tool["function"]["name"] for tool in offered} <= {"list_reminders"}


def test_the_limit_is_named(diary, monkeypatch):
    monkeypatch.setattr(store, "MAX_REMINDERS", 1)
    diary.tell("remind me tomorrow to stir")

    assert "Reminder 1 is set" in diary.tell("remind me tomorrow to stir")
    assert "Cancel one first" in diary.tell("remind me tomorrow to serve")


def test_export_and_forget_cover_them(each_diary):
    house = each_diary.house
    house.say("remind me every Monday to feed the quokka")

    (one,) = json.loads(base64.b64decode(house.say("/export").attachments[0].data))["reminders"]
    assert (one["text"], one["repeats"]) == ("feed the quokka", "every Monday at 09:00")
    house.say("/forget confirm")
    assert each_diary.due_times() == []


def test_a_list_shows_no_half_of_an_address_which_nothing_would_mask(diary):
    diary.tell(f"Remind me in 2 hours to {'pack ' * 17}mail ann.lee@example.com")

    assert "pack mail…, on " in diary.tell("List my reminders")


def test_a_small_model_is_not_asked_to_repeat_the_confirmation(diary):
    house, arguments = diary.house, {"text": "water the plants", "when": "in 20 minutes"}
    house.use(diary.kit, tool_mode="schema")
    call = Reply(json.dumps({"tool": "set_reminder", "arguments": arguments}))

    house.model.script(call)
    assert diary.tell("I need a reminder to water the plants soon").startswith("Reminder 1 is set.")
    assert len(house.model.requests) == 1

    house.model.script(call, Reply('{"tool": "answer", "arguments": {}}'), Reply("Set. Paris."))
    both = "Name the capital of France, and remind me to water the plants soon"
    assert diary.tell(both).endswith("Set. Paris.")
