"""/stop, /details and /link."""

import re
import threading

import pytest

from adapters.store.inbox import Inbox
from adapters.store.limits import SenderLimits
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.persons import profile_of, set_profile
from adapters.store.retention import expire
from core.approvals import AlreadySettled
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.context import Profile
from core.tools.declaration import Reach, Tier, tool
from tests.fakes.model_server import Reply
from tests.servers import eventually


def test_stop_ends_an_answer_that_is_being_written(house):
    house.model.script(Reply("and on ", endless=True, pause=0.02))
    running = house.send("tell a long story")
    worker = threading.Thread(target=house.work)
    worker.start()
    eventually(lambda: house.model.requests)

    house.send("/stop")
    house.runner.renew_leases()
    worker.join()

    assert house.inbox.run(running).status == "cancelled"
    assert house.say("hello").response == "echo: hello"
    assert "long story" not in str(house.model.requests[-1])


def test_stop_cancels_what_waits_before_it_and_nothing_else(each_house):
    before = each_house.send("one")
    elsewhere = each_house.send("two", user="bo")
    reminder = each_house.send("three", scheduled=True)
    stop, after = each_house.send("/stop"), each_house.send("four")

    each_house.work()

    runs = map(each_house.inbox.run, (before, elsewhere, reminder, stop, after))
    assert [run.status for run in runs] == ["cancelled", "done", "done", "done", "done"]
    assert len(each_house.model.requests) == 3


def test_someone_over_their_limit_can_still_stop(house):
    house.inbox = Inbox(house.database, SenderLimits(per_minute=1))
    waiting = house.send("one")

    house.say("/stop")

    assert house.inbox.run(waiting).status == "cancelled"


def test_details_switches_on_and_off(house):
    shown = [house.say(text).metadata.show_details for text in ("hi", "/details") * 2 + ("hi",)]

    assert shown[::2] == [False, True, False]


def code_from(house, user):
    return re.search(r"/link (\S+)`", house.say("/link", user=user).response)[1]


def live_in(house, user, town):
    person = house.person(user)
    with house.database.write() as connection:
        set_profile(house.database, connection, person, Profile(home_town=town))


def test_a_code_joins_two_identities_once(each_house):
    live_in(each_house, "phone", "Turku")
    code = code_from(each_house, "phone")

    each_house.say(f"/link {code.lower()}", user="laptop")
    assert "wrong, used" in each_house.say(f"/link {code}", user="stranger").response
    assert "Linked" in each_house.say("/link confirm", user="phone").response

    person = each_house.person("laptop")
    assert each_house.person("phone") == person != each_house.person("stranger")
    with each_house.database.read() as connection:
        assert profile_of(connection, person).home_town == "Turku"
    assert each_house.say("hello", user="phone").response == "echo: hello"

    each_house.say("/forget confirm", user="phone")
    assert "Turku" not in each_house.decrypted()


def test_a_code_links_even_if_the_run_that_made_it_is_damaged(house):
    code = code_from(house, "phone")
    with house.database.write() as connection:
        connection.exec_driver_sql("UPDATE runs SET request = substr(request, 1, 20)")

    assert "One more step" in house.say(f"/link {code}", user="laptop").response
    assert "Linked" in house.say("/link confirm", user="phone").response


def test_no_code_is_given_or_taken_in_a_group_or_from_a_guest(house):
    code = code_from(house, "phone")

    for sender in ({"in_group": True}, {"role": Role.GUEST}):
        assert "`/link" not in house.say("/link", user="other", **sender).response
        house.say(f"/link {code}", user="other", **sender)
        house.say("/link confirm", user="phone")

    assert house.person("phone") != house.person("other")


def test_what_a_person_keeps_outlives_their_conversations(house):
    house.say("hello")
    house.say("hello", user="bo")
    live_in(house, "ana", "Turku")

    expire(house.database, {"standard": -1})

    assert "Turku" in house.decrypted()
    assert "hello" not in house.decrypted()
    assert "api:bo" not in house.decrypted()


def test_an_operator_can_export_and_erase_someone_who_never_wrote(house, rules):
    live_in(house, "ana", "Turku")
    inquiry = Inquiry(house.database, "api:ana")

    assert inquiry.export(rules)["owners"][0]["profile"]["home_town"] == "Turku"
    inquiry.erase()
    assert "Turku" not in house.decrypted()
    assert "api:ana" not in house.decrypted()


def test_a_code_that_was_sent_in_a_group_is_void(house):
    code = code_from(house, "phone")
    house.say(f"/link {code}", user="laptop", in_group=True)

    assert "wrong, used" in house.say(f"/link {code}", user="bystander").response


@pytest.mark.parametrize("command", ["/seen", " /SEEN now", "/export"])
def test_a_guest_is_shown_no_prompt(house, command):
    house.say("hello", role=Role.GUEST)

    assert house.say(command, role=Role.GUEST).response == "That command is not for guests."


def test_a_typed_stop_works_after_the_button(house):
    house.send("one")
    house.inbox.stop(Identity("api", "ana"), "default")
    second = house.send("two")

    assert house.say("/stop").response == "Stopped."

    assert house.inbox.run(second).status == "cancelled"
    assert house.say("/stop").response == "Nothing is running now."


def paying(house, tier):
    paid = []

    @tool(tier=tier, reach=Reach.LOCAL, role=Role.MEMBER, keywords=["pay"], pace_seconds=0)
    def pay() -> None:
        """Pay."""
        paid.append(True)

    house.use(Toolkit(tools=(pay,)))
    return paid


def test_no_tool_starts_once_a_stop_has_been_accepted(house):
    paid = paying(house, Tier.RESTRICTED)
    house.model.respond = lambda _: house.send("/stop") and Reply(calls=[("pay", {})])

    run = house.say("pay")

    assert (run.status, run.notices, paid) == ("cancelled", [], [])


def test_stop_withdraws_a_request_for_approval(house):
    paying(house, Tier.CRITICAL)
    house.model.script(Reply(calls=[("pay", {})]))
    run = house.say("pay")

    house.say("/stop")

    assert house.inbox.run(run.run_id).status == "cancelled"
    with pytest.raises(AlreadySettled):
        house.decide(run)
