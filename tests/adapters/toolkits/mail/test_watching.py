from tests.adapters.toolkits.watches.conftest import Watching
from tests.fakes.model_server import Reply
from tests.mail_servers import letter


def test_a_watch_and_the_briefing_tell_of_mail_whose_names_no_model_reads(ann):
    watching, sender = Watching(ann.house), "Quorvath Blenn <qb@lettings.example>"
    watching.use(ann.kit)
    ann.gets(letter(sender, "Rent"))
    call = ("search_mail", {"query": "from [EMAIL_1]"})
    wish = "tell me when qb@lettings.example writes"

    assert "is set: new mail" in watching.set(wish, call=call, user=ann.login)
    assert watching.check() == []
    ann.gets(letter("Tom Reed <tom@post.example>", "Lunch"))
    ann.gets(letter(sender, "The boiler"))
    (notice,) = watching.check()
    assert notice.splitlines()[1].startswith("- `Quorvath Blenn`")
    assert notice.endswith(": `The boiler`")
    assert watching.check() == []
    assert "The boiler" not in ann.house.sent

    ann.gets(letter("Tom Reed <tom@post.example>", "Dinner"))
    copied = {"which": "Watch 1, new mail"}
    ann.house.model.script(Reply(calls=[("read_mail", copied)]), Reply("I see."))
    ann.house.say("read it", user=ann.login)
    assert "The boiler" in ann.house.sent
    assert "Dinner" not in ann.house.sent

    elsewhere = {"user": ann.login, "session": "other"}
    assert "qb@lettings.example" in ann.house.say("my watches", **elsewhere).response
    assert "Quorvath Blenn" in ann.house.say("brief me", **elsewhere).response
    watching.call("list_watches", "and what is watched?", {}, **elsewhere)
    assert "Rent" in ann.house.sent
    assert not any(value in ann.house.sent for value in ("Quorvath", "Blenn", "qb@lettings"))
    in_a_group = ann.house.say("brief me", user=ann.login, session="family", in_group=True)
    assert in_a_group.response.startswith("There is nothing for a briefing")
