"""What was done after a backup is not done again when the backup is restored."""

from adapters.store.catching_up import catch_up
from core.identity import Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.fakes.model_server import Reply
from tests.house import House


def test_a_card_that_was_approved_since_is_not_pending_again(house, tmp_path, model, rules):
    refunds = []

    @tool(tier=Tier.CRITICAL, reach=Reach.LOCAL, role=Role.MEMBER)
    def refund() -> None:
        """Refund the order."""
        refunds.append(1)

    house.use(Toolkit(tools=(refund,)))
    model.script(*[Reply(calls=[("refund", {})])] * 2)
    decided, undecided = house.say("Refund the order"), house.say("Refund the order")
    queued = house.send("hi", user="bo")
    with house.database.read() as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(tmp_path / "backup.db"),))
    house.decide(decided)

    with House(f"sqlite:///{tmp_path}/backup.db", model, rules, tmp_path) as restored:
        restored.use(Toolkit(tools=(refund,)))
        catch_up(restored.database, house.database)
        restored.work()

        for run_id in (decided.run_id, queued):
            assert restored.inbox.run(run_id).error.code == "already_handled"
        assert restored.inbox.run(undecided.run_id).status == "awaiting_approval"
    assert refunds == [1]
