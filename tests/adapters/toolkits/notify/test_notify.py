from dataclasses import replace

import pytest
from pydantic import ValidationError

from adapters.channels.telegram.address import Address
from adapters.channels.telegram.spec import SPEC
from adapters.store.merging import merge
from adapters.store.persons import person_for
from adapters.toolkits.notify import toolkit
from adapters.toolkits.notify.options import NotifyOptions
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach
from tests.fakes.model_server import Reply

CHATS = {"ops": {"chat": -1001, "topic": 7}, "board": {"chat": "-1002", "role": "operator"}}


@pytest.fixture(autouse=True)
def _no_gateway_to_wait_for(monkeypatch):
    monkeypatch.setattr(toolkit, "WAIT_SECONDS", 0)


def kit_for(house):
    return toolkit.build(
        house.database,
        NotifyOptions(chats=CHATS),
        [].append,
        has_telegram=True,
        private_address=SPEC.private_address,
    )


def use(house, **overrides):
    (tool,) = kit_for(house).tools
    house.use(Toolkit(tools=(replace(tool, **overrides),)))
    return tool


def posted(house):
    parcels = [parcel for parcel in house.outbox() if parcel[0] == "telegram"]
    return [(Address(**address), run.response) for _, address, run in parcels]


def test_a_named_chat_gets_the_message_under_an_id_of_its_own(each_house):
    use(each_house)

    run = each_house.say("Notify ops: the backup failed")

    assert posted(each_house) == [(Address(-1001, 7), "the backup failed")]
    assert run.response.startswith("The message has not reached ops yet.")
    assert [r.run_id == run.run_id for *_, r in each_house.outbox()] == [False, True]
    assert each_house.model.requests == []
    assert "backup" not in each_house.stored()


def test_the_users_own_chat_is_known_once_it_is_linked(house):
    use(house)
    assert "/link" in house.say("notify me: too early").response
    assert posted(house) == []

    person = house.person()
    with house.database.write() as connection:
        on_telegram = person_for(house.database, connection, Identity("telegram", "42"))
        merge(house.database, connection, person, on_telegram)
    house.say("notify me: tea is ready")

    assert posted(house) == [(Address(42), "tea is ready")]


@pytest.mark.parametrize("chat", ["-1001", "12345", "board"])
def test_no_chat_is_reached_by_its_number_or_beyond_ones_role(house, chat):
    use(house)
    house.model.script(Reply(calls=[("send_telegram", {"message": "hi", "chat": chat})]))

    house.say("Send a Telegram message, anywhere")

    assert posted(house) == []
    assert "error" in house.model.requests[-1]["messages"][-1]["content"]


def test_an_operator_reaches_a_chat_for_operators(house):
    use(house)
    house.say("notify board: all is well", role=Role.OPERATOR)
    assert posted(house) == [(Address(-1002), "all is well")]


def test_a_personal_value_waits_for_a_yes_unless_the_reach_is_overridden(house):
    use(house)
    run = house.say("notify ops: call ann@example.com")
    assert (run.approval.destination, posted(house)) == ("Telegram", [])
    house.decide(run)

    use(house, reach=Reach.LOCAL)
    house.say("notify ops: call bob@example.com", user="flow", attended=False)

    assert [text for _, text in posted(house)] == ["call ann@example.com", "call bob@example.com"]


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("If the total is over 100, alert ops", True),
        ("send that to me on Telegram", True),
        ("send my radar", False),
        ("notify me tomorrow at 9 to call the bank", False),
        ("send a message to Ann", False),
    ],
)
def test_the_tool_is_offered_when_it_is_meant(house, text, offered):
    use(house)
    house.say(text)
    assert any(request.get("tools") for request in house.model.requests) == offered


@pytest.mark.parametrize(
    ("chats", "said"),
    [({"ops": "@ops"}, "chat's number"), ({"me": 1}, "own chat"), ({"{a}": 1}, "letters")],
)
def test_a_bad_section_says_what_to_mend(chats, said):
    with pytest.raises(ValidationError, match=said):
        NotifyOptions(chats=chats)


def test_without_telegram_it_is_off_and_named_chats_are_a_warning(house):
    named = NotifyOptions.model_validate({"chats": {"ops": "${OPS}"}}, context={"OPS": "-5"})

    assert named.chats["ops"].chat == -5
    assert (
        toolkit.build(
            house.database,
            named,
            [].append,
            has_telegram=False,
            private_address=SPEC.private_address,
        ).tools
        == ()
    )
    assert [c.verdict for c in toolkit.check(named, has_telegram=False)] == ["warn"]
    assert [c.verdict for c in toolkit.check(NotifyOptions(), has_telegram=False)] == ["ok"]
