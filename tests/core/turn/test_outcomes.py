"""What became of each call, as the run, the trace and a later attempt see it."""

import json
import socket
import threading

import pytest

from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import rest_tools
from core.approvals import Approval, Verdict
from core.errors import Stopped
from core.runs import Run
from core.tools.declaration import Tier, ToolError
from core.turn.ending import with_progress
from core.turn.state import Progress
from tests.fakes.model_server import Reply
from tests.servers import free_port


def call(name="lookup", **arguments):
    return Reply(calls=[(name, arguments)])


def actions(run):
    return [(action.name, action.outcome) for action in run.metadata.actions]


def fail(_arguments):
    raise ToolError("HTTP 500")


@pytest.mark.parametrize(
    ("verdict", "result", "decision", "outcome"),
    [
        (Verdict.APPROVED, str, "approved", "ok"),
        (Verdict.APPROVED, fail, "approved", "error"),
        (Verdict.DENIED, str, "denied", "denied"),
        (Verdict.EXPIRED, str, "expired", "expired"),
    ],
)
def test_the_run_tells_the_decision_and_the_outcome(chat, verdict, result, decision, outcome):
    chat.add_tool(result=result, tier=Tier.CRITICAL)
    chat.model.script(call())
    waiting = chat.say("order")
    assert (waiting.metadata.decision, actions(waiting)) == (None, [])

    run = chat.decide(verdict)

    assert (run.metadata.decision, actions(run)) == (decision, [("lookup", outcome)])


def test_a_read_and_a_mended_slip_are_no_actions(chat):
    chat.add_tool()
    chat.add_tool("restock", changes=True)
    chat.model.script(call(), call("restock", wrong=1), call("restock"))

    assert actions(chat.say("lookup restock")) == [("restock", "ok")]
    assert len(chat.saved[-1].actions) == 1


def test_a_retry_neither_repeats_an_approved_call_nor_asks_again(chat):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(call(q="7"), Reply(status=401))
    chat.say("order")
    failed = chat.decide(Verdict.APPROVED)
    assert (failed.status, failed.metadata.decision) == ("failed", "approved")
    assert actions(failed) == [("lookup", "ok")]

    chat.model.script(call(q=7), Reply("Refunded."))
    run = chat.say("order", Progress.from_json(chat.last.progress.as_json()))

    assert (run.response, len(chat.calls), actions(run)) == ("Refunded.", 1, [("lookup", "ok")])


def test_a_run_that_is_given_up_during_a_call_reports_it_as_unknown(chat):
    chat.add_tool(tier=Tier.RESTRICTED)
    chat.model.script(call())
    chat.say("order")

    run = with_progress(Run.stopped("run"), chat.saved[0])

    assert actions(run) == [("lookup", "unknown")]
    assert "outcome is unknown" in run.notices[0]


def test_a_restricted_call_that_outlasts_its_timeout_is_unknown(chat):
    released = threading.Event()
    chat.add_tool(result=lambda _: released.wait(), tier=Tier.RESTRICTED, timeout=0.01)
    chat.model.script(call())

    run = chat.say("order")
    released.set()

    assert (actions(run), chat.audited[0][2]) == ([("lookup", "unknown")], "unknown")
    assert run.notices == [
        "lookup gave no answer, so its outcome is unknown. It was not run again."
    ]


def test_a_stop_within_a_tool_is_not_its_error(chat):
    def stop(_arguments):
        raise Stopped

    chat.add_tool(result=stop, tier=Tier.RESTRICTED)
    chat.model.script(call())

    run = chat.say("order")

    assert (run.status, actions(run)) == ("cancelled", [("lookup", "unknown")])


def refund_at(chat, url):
    entry = {"name": "refund", "description": "d", "url": url, "parameters": {}}
    entry |= {"tier": "restricted", "reach": "local", "role": "member"}
    chat.tools += rest_tools([RestDeclaration.model_validate(entry, context={})])
    chat.model.script(call("refund"))
    return chat.say("refund").metadata.actions[0].outcome


def test_a_connection_that_breaks_after_sending_is_unknown(chat):
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def hang_up():
            with listener.accept()[0] as connection:
                connection.recv(4096)

        threading.Thread(target=hang_up, daemon=True).start()

        assert refund_at(chat, f"http://127.0.0.1:{listener.getsockname()[1]}") == "unknown"


def test_a_connection_that_is_refused_is_an_error(chat):
    assert refund_at(chat, f"http://127.0.0.1:{free_port()}") == "error"


@pytest.mark.parametrize(("status", "outcome"), [(500, "error"), (504, "unknown")])
def test_a_proxys_timeout_is_unknown(chat, service, status, outcome):
    service.respond = lambda request: (status, {})

    assert refund_at(chat, service.url) == outcome


def test_a_result_with_an_empty_error_field_is_a_success(chat):
    chat.add_tool(result=lambda _: {"error": None, "ref": "998877"})
    chat.add_tool("pay", properties={"account": {"type": "string"}}, tier=Tier.RESTRICTED)
    chat.model.script(call(), call("pay", account="998877"))

    chat.say("lookup and pay")

    assert chat.calls[-1] == {"account": "998877"}


def test_results_that_were_stored_without_an_outcome_get_one():
    results = ['{"error":"No such tool."}', '{"error":null}', '"found"']
    stored = {
        "messages": [{"role": "tool", "content": r} for r in results],
        "last_call_failed": True,
    }

    assert [m.outcome for m in Progress.from_json(stored).messages] == ["error", "ok", "ok"]


@pytest.mark.parametrize("at_once", [False, True])
def test_a_read_runs_again_after_a_change_and_the_change_does_not(chat, at_once):
    chat.add_tool()
    chat.add_tool("restock", tier=Tier.RESTRICTED)
    read, change = ("lookup", {"q": "read"}), ("restock", {"q": "change"})
    calls = [read, change, read, change, read]
    steps = [calls] if at_once else [calls[:1], calls[1:2], calls[2:]]
    chat.model.script(*(Reply(calls=step) for step in steps))

    chat.say("lookup, restock, lookup again")

    assert [arguments["q"] for arguments in chat.calls] == ["read", "change", "read"]


@pytest.mark.parametrize(
    "answer",
    [
        'Use this: {"name": "shrink", "parameters": {"by": "half"}}',
        'An agent writes:\nAction: shrink\nAction Input: {"by": "half"}',
    ],
)
def test_an_answer_is_a_call_only_if_it_names_a_known_tool(chat, answer):
    chat.add_tool()
    chat.model.script(Reply(answer))

    assert chat.say("Find my order", instructions="Show an example.").response == answer
    assert chat.model.requests[0]["tools"]


@pytest.mark.parametrize(
    ("verdict", "calls"),
    [(Verdict.APPROVED, ["tool_call_start", "tool_call_end"]), (Verdict.DENIED, [])],
)
def test_the_trace_shows_the_proposal_the_decision_and_one_call(chat, verdict, calls):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(call())
    chat.say("order")
    before = chat.last.trace["frames"]

    chat.decide(verdict)

    steps = [frame["type"] for frame in before + chat.last.trace["frames"] if "name" in frame]
    assert steps == ["proposal", "decision", *calls]


def test_a_card_carries_every_value_as_text_also_when_it_was_stored_without(chat):
    chat.add_tool(tier=Tier.CRITICAL, properties={"id": {}, "lines": {}, "note": {}})
    chat.model.script(call(id=912345678, lines=[1.5], note="a"))
    stored = chat.say("order").approval.model_dump(exclude={"shown_arguments"})
    stored["arguments"]["id"] = 912345678901234567

    sent = json.loads(Approval.model_validate(stored).model_dump_json())

    assert sent["shown_arguments"] == {
        "id": "912345678901234567",
        "lines": "[\n  1.5\n]",
        "note": "a",
    }
