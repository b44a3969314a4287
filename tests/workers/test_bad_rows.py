"""One record that cannot be read fails alone, visibly, and the rest go on."""

import pytest
from sqlalchemy import LargeBinary, literal, update

from adapters.store.approvals import Approvals
from adapters.store.reminders import reminders
from adapters.store.runs import Runs
from adapters.store.tables import approvals, runs
from adapters.toolkits.reminders import toolkit as reminder_toolkit
from core.approvals import Decider
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.fakes.model_server import Reply
from tests.workers.test_links import link

DAMAGE = {
    "another shape": {"role": "emperor", "messages": 1},
    "altered": literal(b"x", LargeBinary),
}
damaged = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
OPERATOR = Decider(Identity("api", "operator"), Role.OPERATOR, "http")


@tool(tier=Tier.CRITICAL, reach=Reach.LOCAL, role=Role.MEMBER)
def refund() -> str:
    """Refund the order."""
    return "refunded"


def change(house, table, *where, **values):
    with house.database.write() as connection:
        connection.execute(update(table).where(*where).values(**values))


def proposed(house, user):
    house.use(Toolkit(tools=(refund,)))
    house.model.script(Reply(calls=[("refund", {})]))
    return house.say("Refund the order", user=user)


@damaged
@pytest.mark.parametrize("column", ["request", "progress"])
def test_an_unreadable_run_fails_and_the_next_is_answered(house, column, damage):
    first = house.send("first")
    change(house, runs, runs.c.id == first, **{column: damage})

    assert house.say("second").response == "echo: second"
    assert [run.error and run.error.code for _, _, run in house.outbox()] == ["unreadable", None]
    assert Runs(house.database).recent()[-1].error.code == "unreadable"


@damaged
def test_an_unreadable_turn_drops_out_of_the_history(house, damage):
    house.say("first")
    change(house, runs, runs.c.id == house.say("second").run_id, progress=damage)

    assert house.say("third").status == "done"
    assert "first" in str(house.model.requests[-1]) and "second" not in str(
        house.model.requests[-1]
    )


@damaged
def test_an_unreadable_card_hides_no_other_and_expires(house, damage):
    bad, good = proposed(house, "ana"), proposed(house, "bo")
    change(house, approvals, approvals.c.id == bad.approval.id, card=damage, expires_at=0)
    waiting = Approvals(house.database)

    waiting.expire_overdue()
    house.work()

    assert [card.run_id for card in waiting.pending(OPERATOR)] == [good.run_id]
    assert house.inbox.run(bad.run_id).error.code == "unreadable"


def test_an_approval_from_a_clock_that_was_ahead_expires_in_its_usual_time(house):
    proposed(house, "ana")
    ahead = {name: approvals.c[name] + 365 * 86_400 for name in ("created_at", "expires_at")}
    change(house, approvals, **ahead)
    waiting = Approvals(house.database)

    assert waiting.expire_overdue() == []
    change(house, approvals, expires_at=approvals.c.expires_at - 1801)

    assert len(waiting.expire_overdue()) == 1


@damaged
def test_an_unreadable_reply_is_fetched_as_a_failure(house, damage):
    run_id = house.say("first").run_id
    change(house, runs, reply=damage)

    assert house.inbox.run(run_id).error.code == "unreadable"


@damaged
def test_an_unreadable_reminder_does_not_hinder_unlinking(house, damage):
    house.use(reminder_toolkit.build(house.database, lambda _: None))
    link(house)
    for task in ("swim", "stretch"):
        house.say(f"Remind me in 2 hours to {task}", user="laptop")
    change(house, reminders, reminders.c.number == 1, plan=damage)

    assert "on its own again" in house.say("/unlink", user="laptop").response
    assert "stretch" in house.say("/reminders", user="laptop").response
