import pytest

from tests.e2e.deployment import Deployment, refund_tool
from tests.fakes.model_server import Reply
from tests.faults.power import drop_unflushed, recording_flushes


@pytest.mark.parametrize(("synchronous", "is_kept"), [(None, True), ("normal", False)])
def test_an_approved_refund_outlasts_a_power_cut_unless_flushing_is_switched_off(
    tmp_path, model, service, synchronous, is_kept
):
    database = tmp_path / "cut.db"
    with Deployment(tmp_path, model) as sordino:
        sordino.settings |= recording_flushes(tmp_path)
        sordino.settings["DATABASE_URL"] = f"sqlite:///{database}"
        sordino.settings["SQLITE_SYNCHRONOUS"] = synchronous
        sordino.configure(tools=[refund_tool(service)])
        (process,) = sordino.start("up")
        model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("Refunded."))
        run = sordino.chat("Refund ana@example.com").json()
        sordino.http.post(f"/v1/approvals/{run['approval']['id']}", json={"decision": "approve"})

        process.kill()
        drop_unflushed(database)
        sordino.start("up")

        assert len(service.received) == 1
        after = sordino.http.get(f"/v1/runs/{run['run_id']}").json()
        assert (after.get("status") == "done") == is_kept
