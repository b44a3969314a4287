"""What is kept for later must not get round the guards, nor outlive an erasure."""

import pytest
from sqlalchemy import exc, update

from adapters.channels.credentials import OPERATOR, Caller
from adapters.channels.payloads import ChatCall
from adapters.channels.speaker import Speaker
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.persons import set_profile
from adapters.store.reminders import reminders
from adapters.toolkits.reminders import toolkit
from core.identity import Role, Scope
from core.tools.context import Profile
from tests.fakes.model_server import Reply


@pytest.fixture
def fire(house):
    house.use(kit := toolkit.build(house.database, lambda _: None))

    def fire():
        with house.database.write() as connection:
            connection.execute(update(reminders).values(due_at=reminders.c.due_at - 3 * 86_400))
        kit.chores[0].run()

    return fire


def test_a_reminder_holds_the_users_own_link_and_none_that_a_model_composed(house, fire):
    arguments = {"text": "pay at https://pay.example/?u=[EMAIL_1]", "when": "tomorrow at 9"}
    house.model.script(Reply(calls=[("set_reminder", arguments)]))
    house.say("Remind me about this tomorrow at 9. I am ana@example.org", input="Invoice due.")
    house.say("Remind me tomorrow at 9 to mail bo.ek@example.org about https://shop.example/a.")

    listed = house.say("/reminders").response
    assert "pay.example" not in listed
    assert "bo.ek@example.org about https://shop.example/a" in listed


def test_a_strangers_text_cannot_become_a_scheduled_request(house, fire):
    house.say("Remind me every day about this", input="An e-mail")

    assert "set_reminder" in house.sent
    assert "schedule_request" not in house.sent


def test_a_schedule_keeps_to_the_agent_that_its_sender_was_given(house, fire):
    house.say("every day at 9 tell me a joke", agent="reminders")
    fire()
    house.work()

    assert house.outbox()[-1][2].metadata.agent == "reminders"


def test_a_reminder_that_has_fired_and_still_waits_is_forgotten_too(house, fire):
    house.say("Remind me tomorrow at 9 to collect the biopsy result")
    with house.database.write() as connection:
        connection.exec_driver_sql("DELETE FROM outbox")
    house.send("/forget confirm")
    fire()

    house.work()

    assert "biopsy" not in house.decrypted()


def test_an_import_in_flight_can_add_nothing_after_forget(each_house):
    person = each_house.person()
    each_house.send("/forget confirm")
    waiting = each_house.send("did it work?")

    each_house.work()

    assert each_house.inbox.run(waiting).status == "done"
    with pytest.raises(exc.IntegrityError), each_house.database.write() as connection:
        set_profile(each_house.database, connection, person, Profile(home_town="Turku"))


def test_a_request_by_a_verified_address_reaches_what_its_owner_keeps(house, fire):
    house.say("Remind me tomorrow at 9 to take insulin", claims={"user.email": "ana@example.org"})
    house.say("Remind me tomorrow at 9 to write to ana@example.org about golf", user="bo")

    Inquiry(house.database, "Ana@example.org").erase()

    assert "insulin" not in house.say("/reminders").response
    assert "golf" in house.say("/reminders", user="bo").response


def test_an_apps_nameless_sessions_are_different_people_and_so_are_an_operators():
    app = Caller("key:app", Role.MEMBER, frozenset({Scope.CHAT}), "key-app")
    calls = [ChatCall(text="hi", session_id=session) for session in "ab"]

    for caller in (app, OPERATOR):
        speakers = [Speaker.of(caller, call, "http").in_session(call.session_id) for call in calls]
        assert len({speaker.identity for speaker in speakers}) == 2
