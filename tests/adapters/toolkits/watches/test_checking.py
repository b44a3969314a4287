import threading
import time

import pytest
from sqlalchemy import func, select, update

from adapters.store import tables
from adapters.store.belongings import export_belongings
from adapters.store.merging import merge, part
from adapters.store.watches import Watches, watches
from adapters.toolkits.watches import checking
from adapters.toolkits.watches.lanes import Lanes
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, ToolError
from tests.fakes.model_server import Reply

HOT = (
    "Watch 1, rack status: The temperature is now 36. "
    "You asked to be told when the temperature is above 35."
)
COOL = "Watch 1, rack status: That no longer holds. The temperature is now 30."


def above_35(watching, **more):
    assert "is set" in watching.set(
        "tell me if the rack is above 35", "temperature", "above 35", **more
    )
    watching.house.model.requests.clear()


def rows(house):
    with house.database.read() as connection:
        counted = (tables.audit, tables.runs, tables.outbox, tables.vault_entries)
        return [connection.scalar(select(func.count()).select_from(table)) for table in counted]


def change(house, **values):
    with house.database.write() as connection:
        connection.execute(update(watches).values(**values))


def test_it_speaks_once_when_true_and_once_when_clear_and_asks_no_model(on_each_database):
    watching, house = on_each_database, on_each_database.house
    above_35(watching)
    before = rows(house)

    assert watching.check() + watching.check(temperature=35, fans=3) == []
    assert rows(house) == before
    assert watching.check(temperature=36) == [HOT]
    assert watching.check(temperature=40) == []
    assert watching.check(temperature="30") == [COOL]
    assert watching.check() == []
    assert house.model.requests == []
    assert rows(house) == [before[0] + 2, before[1] + 2, before[2] + 2, before[3]]


def test_a_flapping_value_is_silenced_until_it_has_settled(watching):
    above_35(watching)

    storm = [told for n in range(11) for told in watching.check(temperature=30 if n % 2 else 36)]
    calm = [watching.check() for _ in range(6)]

    assert storm[:3] == [HOT, COOL, HOT]
    assert storm[3:] == [f"{COOL} This keeps changing, so I will say no more until it has settled."]
    assert calm == [[], [], [], [], [HOT.replace(": ", ": It has settled. ")], []]
    assert watching.check(temperature=30) == [COOL]


def test_it_says_once_that_it_cannot_check_and_once_that_it_can(watching):
    above_35(watching)
    fine, watching.reading = watching.reading, ToolError("[Silent](x)")
    assert watching.check() == []
    watching.reading, broken = fine, watching.reading
    assert watching.check() == []

    watching.reading = broken
    assert [watching.check() for _ in range(3)] == [
        [],
        ["Watch 1, rack status: I cannot check it, and will keep trying. `[Silent](x)`"],
        [],
    ]
    assert "At present I cannot check it." in watching.house.say("/watches").response
    watching.reading = fine
    assert watching.check(temperature=36) == [HOT.replace(": ", ": I can check it again. ")]


def test_a_check_that_crashes_is_told_like_any_failure(watching):
    above_35(watching)
    watching.use(watching.rack(when=lambda _: 1 / 0))

    (told,) = watching.check() + watching.check()

    assert told.endswith(
        "I cannot check it, and will keep trying. Something went wrong on my side."
    )


def test_stop_that_after_a_notice_ends_the_watch_that_spoke(watching):
    above_35(watching, call=("rack_status", {"shelf": "attic"}))
    watching.set("tell me if the rack is below 5", "temperature", "below 5")
    watching.check(temperature=36)

    reply = watching.call("cancel_watch", "stop that", {"which": "that"})

    assert reply.startswith("Cancelled:\n- Watch 1")


def test_a_dead_sensor_is_not_taken_for_a_cool_one(watching):
    above_35(watching)
    watching.check(temperature=36)

    (told,) = watching.check(temperature="unavailable") + watching.check(temperature=None)

    assert told.endswith("The answer holds no usable temperature.")


def test_each_new_entry_is_told_once_whatever_the_order(watching):
    old, new = {"id": 1, "title": "Fan"}, {"id": 2, "title": "[Dust](https://x.example)"}
    watching.reading = {"tickets": [old]}
    watching.set("tell me of a new rack ticket", "entries of the list", "a new one arrives")

    assert watching.check(tickets=[old | {"title": "Fans"}]) + watching.check(tickets=[]) == []
    assert watching.check(tickets=[new, old]) == [
        "Watch 1, rack status: There is something new:\n- `2, [Dust](https://x.example)`"
    ]
    assert watching.check(tickets=[old, new]) == []


def test_a_change_is_told_and_a_named_entry_is_followed_when_the_list_is_reordered(watching):
    top, low = {"name": "top", "door": "shut"}, {"name": "low", "door": "shut"}
    watching.reading = {"bays": [top, low]}
    watching.set("tell me when the rack's top door changes", "bays.top.door", "it changes")

    assert watching.check(bays=[low | {"door": "open"}, top]) == []
    assert watching.check(bays=[top | {"door": "open"}]) == [
        'Watch 1, rack status: The bays.top.door is now "open".'
    ]


def test_a_model_judges_a_text_only_when_its_masked_form_has_changed(watching):
    model, (no, yes) = (
        watching.house.model,
        (Reply(f'{{"happened": "{a}"}}') for a in ("no", "yes")),
    )
    watching.reading |= {"status": "waiting for ann@example.com"}
    wish = "tell me when the rack has been repaired"
    watching.set(wish, "status", "it says what the user waits for", then=[no])
    model.requests.clear()

    assert (
        watching.check(temperature=20) + watching.check(status="waiting for bo@example.com") == []
    )
    assert model.requests == []
    model.script(yes)
    (told,) = watching.check(status="mended by bo@example.com")
    assert 'The status is now "mended by bo@example.com".' in told
    assert watching.check() == []
    assert len(model.requests) == 1
    assert "bo@example.com" not in watching.house.sent


@pytest.mark.parametrize(
    "later",
    [
        None,
        {"role": Role.OPERATOR},
        {"tier": Tier.CRITICAL},
        {"changes": True},
        {"reach": Reach.EXTERNAL},
        {"destination": "elsewhere.example"},
        {"when": lambda _: False},
    ],
)
def test_a_tool_that_is_gone_or_on_other_terms_is_not_run(watching, later):
    above_35(watching)
    watching.use(watching.rack(**later) if later else Toolkit())

    (told,) = watching.check() + watching.check()

    assert told.endswith("Its tool is gone, or you may no longer use it.")
    assert watching.reads == 1
    watching.use(watching.rack())
    assert watching.check() == ["Watch 1, rack status: I can check it again."]


def test_it_runs_with_the_present_role_and_ends_when_its_owner_is_shut_out(watching):
    house = watching.house
    watching.use(watching.rack(role=Role.OPERATOR))
    above_35(watching, role=Role.OPERATOR)

    house.present_role = lambda _turn: Role.MEMBER
    assert "you may no longer use it" in (watching.check() + watching.check())[0]
    house.present_role = lambda _turn: None
    assert watching.check(temperature=36) == []
    assert (watching.reads, watching.store.of(house.person())) == (1, {})


def test_one_worker_has_it_and_a_crash_neither_loses_nor_doubles_a_notice(on_each_database):
    watching, house = on_each_database, on_each_database.house
    above_35(watching)
    watching.reading |= {"temperature": 36}
    first, second = watching.store, Watches(house.database)
    assert first.due_tools() == []
    first.make_all_due()
    (key,) = first.due_tools()

    frozen = first.lease(key)
    assert second.lease(key) is None
    change(house, due_at=0)  # The lease has run out.
    first.renew([frozen])
    assert second.lease(key) is None
    change(house, due_at=0)
    taken = second.lease(key)

    assert checking.check(first, house.act_for, frozen) is None
    assert checking.check(second, house.act_for, taken)
    assert watching.check() == []
    assert [run.response for *_, run in house.outbox()].count(HOT) == 1


def test_one_that_is_cancelled_during_its_check_says_nothing(watching):
    above_35(watching)
    watching.reading |= {"temperature": 36}
    change(watching.house, counted_at=time.time() + 3600)  # The clock was set back.
    leased = watching.store.lease(*watching.store.due_tools())

    watching.house.say("/watches cancel 1")

    assert checking.check(watching.store, watching.house.act_for, leased) is None


def test_a_tool_that_hangs_holds_up_no_other_watch(watching):
    house, hung, release, woken = watching.house, *(threading.Event() for _ in range(3))
    watching.use(watching.rack(), watching.rack("slow_rack"))
    above_35(watching, call=("slow_rack", {}))
    above_35(watching)
    hang = watching.rack("slow_rack", run=lambda *_: (hung.set(), release.wait(20)))
    watching.use(watching.rack(), hang)
    watching.reading |= {"temperature": 36}
    watching.store.make_all_due()

    Lanes(watching.store, house.act_for, lambda _: woken.set(), lambda: True).tend()

    assert hung.wait(10)
    assert woken.wait(10)
    house.work()
    assert house.outbox()[-1][2].response == HOT.replace("1", "2", 1)
    release.set()
    for thread in threading.enumerate():
        if thread.name == "watch":
            thread.join()


def test_it_is_sealed_and_follows_its_owner_through_linking_export_and_erasure(watching):
    house, database = watching.house, watching.house.database
    above_35(watching, call=("rack_status", {"shelf": "cellar"}))
    above_35(watching, user="bob")
    ana, bob = house.person(), house.person("bob")
    assert "cellar" not in house.stored()

    with database.write() as connection:
        merge(database, connection, bob, ana)
        exported = export_belongings(connection, ana)["watches"]
    assert [(one["number"], one["arguments"]) for one in exported] == [
        (1, {"shelf": "cellar"}),
        (2, {}),
    ]
    with database.write() as connection:
        bob = part(database, connection, ana, Identity("api", "bob"))
    house.say("/forget confirm")

    with database.read() as connection:
        assert connection.scalars(select(watches.c.person_id)).all() == [bob]
    assert list(watching.store.of(bob)) == [2]


def test_a_damaged_one_is_listed_as_such_and_spoils_no_other(watching):
    above_35(watching)
    change(watching.house, plan={"message": 1})
    above_35(watching)

    assert len(watching.check(temperature=36) + watching.check()) == 1
    assert "Watch 1: it cannot be read any more." in watching.house.say("/watches").response
    assert watching.house.say("/watches cancel 1").response.startswith("Cancelled:")
