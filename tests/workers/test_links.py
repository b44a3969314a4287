"""/link needs its maker's consent, loses no history, and can be undone."""

from adapters.store.erasure_log import Logged
from adapters.store.facts import Fact, Facts
from adapters.store.mentions.removal import erase_again
from adapters.store.persons import identity_key
from adapters.toolkits.reminders import toolkit as reminders
from core.identity import Identity


def claim(house, maker="phone", other="laptop"):
    house.say(house.say("/link", user=maker).response.split("`")[1], user=other)


def link(house):
    claim(house)
    assert "Linked" in house.say("/link confirm", user="phone").response


def history_of(house, user):
    house.say("and then?", user=user)
    return str(house.model.requests[-1])


def test_the_maker_is_told_and_only_they_can_confirm(house):
    claim(house)

    told = [run.response for _, to, run in house.outbox() if to == {"to": "phone"}]
    assert "sent by `api:laptop`" in told[-1]
    assert "No account waits" in house.say("/link confirm", user="laptop").response
    house.say("/link", user="phone")
    assert "No account waits" in house.say("/link confirm", user="phone").response
    assert house.person("phone") != house.person("laptop")


def test_sessions_of_one_name_keep_their_histories_through_link_and_unlink(each_house):
    topics = {"phone": "tulips", "laptop": "kayaks"}
    for user, topic in topics.items():
        each_house.say(topic, user=user)

    for step in (link, lambda house: house.say("/unlink", user="phone")):
        step(each_house)
        for user, topic in topics.items():
            history = history_of(each_house, user)
            assert [one for one in topics.values() if one in history] == [topic]
    assert each_house.person("phone") != each_house.person("laptop")


def test_who_is_parted_takes_their_reminders_and_leaves_the_rest(house):
    house.use(reminders.build(house.database, lambda _: None))
    link(house)
    Facts(house.database).add(house.person("phone"), [Fact("I keep bees")])
    house.say("Remind me in 2 hours to stretch", user="laptop")

    assert "Name one" in house.say("/unlink api:stranger", user="phone").response
    house.say("/unlink api:laptop", user="phone")

    assert [len(Facts(house.database).of(house.person(u))) for u in ("phone", "laptop")] == [1, 0]
    assert "stretch" in house.say("/reminders", user="laptop").response
    assert "stretch" not in house.say("/reminders", user="phone").response
    assert "no other" in house.say("/unlink", user="phone").response


def test_a_restore_does_not_erase_those_whom_the_erased_had_left(house):
    house.say("kayaks", user="laptop")
    link(house)
    Facts(house.database).add(house.person("phone"), [Fact("I keep bees")])
    key = identity_key(house.database, Identity("api", "laptop"))

    erase_again(house.database, [Logged("identity", key, person_id="made by /unlink")])

    assert "kayaks" not in house.decrypted()
    assert len(Facts(house.database).of(house.person("phone"))) == 1
