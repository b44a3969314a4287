from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from adapters.store.approvals import Approvals
from adapters.store.audit import read_audit
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from adapters.store.limits import SenderLimits, reserve_pace
from core.approvals import (
    AlreadySettled,
    Approval,
    Decider,
    NeedsOperator,
    NoSuchApproval,
    Verdict,
)
from core.errors import Throttled
from core.identity import Identity, Role
from core.model import Message, ToolCall
from core.runs import Run, Status
from core.turn.state import Pending, Progress, TurnResult

BOSS = Decider(Identity("api", "boss"), Role.OPERATOR, "http")
ANA, BOB = (Decider(Identity("api", name), Role.MEMBER, "socket") for name in ("ana", "bob"))


@pytest.fixture
def approvals(store):
    return Approvals(store.database)


def propose(store, decider="operator"):
    accepted = store.accept("refund")
    card = Approval(
        id=new_id(),
        action="refund",
        arguments={"to": "real@example.com"},
        summary="Run refund?",
        expires_at=(datetime.now(UTC) + timedelta(minutes=30)).isoformat(),
        decider=decider,
        requested_by="api:ana",
    )
    call = Message("assistant", "", (ToolCall("c", "refund", '{"to":"[EMAIL_1]"}'),))
    run = Run(run_id=accepted.run.run_id, status=Status.AWAITING_APPROVAL, approval=card)
    store.turns.finish(
        store.claim(accepted), TurnResult(run, Progress([call], pending=Pending(card)))
    )
    return accepted, card


def audited(store):
    return [(row["who"], row["outcome"], row["arguments"]) for row in read_audit(store.database)]


def test_of_racing_decisions_one_counts_and_the_turn_resumes_once(store, approvals):
    accepted, card = propose(store)
    store.answer("chatting meanwhile")

    with ThreadPoolExecutor(4) as pool:
        taps = [pool.submit(approvals.decide, card.id, BOSS, Verdict.APPROVED) for _ in range(4)]

    assert sum(isinstance(tap.exception(), AlreadySettled) for tap in taps) == 3
    resumed = store.claim(accepted)
    assert resumed.turn.progress.pending == Pending(card, Verdict.APPROVED, by_operator=True)
    assert not store.finish(resumed)
    assert audited(store)[0] == ("api:boss", "approved", {"to": "[EMAIL_1]"})


def test_a_member_decides_only_their_own_consent(store, approvals):
    (_, critical), (_, consent) = propose(store), propose(store, "user")

    assert [len(approvals.pending(viewer)) for viewer in (BOSS, ANA, BOB)] == [2, 2, 0]
    with pytest.raises(NoSuchApproval):
        approvals.decide(consent.id, BOB, Verdict.DENIED)
    with pytest.raises(NeedsOperator):
        approvals.decide(critical.id, ANA, Verdict.APPROVED)
    approvals.decide(consent.id, ANA, Verdict.ALLOWED)
    approvals.decide(critical.id, ANA, Verdict.DENIED)

    assert [row[:2] for row in audited(store)] == [
        ("api:bob", "refused"),
        ("api:ana", "refused"),
        ("api:ana", "allowed"),
        ("api:ana", "denied"),
    ]


def test_operators_are_told_only_of_what_the_user_cannot_decide(store, approvals):
    propose(store, "user")
    _, card = propose(store)

    (notice,) = store.outbox.claim(["operators"], 10)
    assert notice.run.approval == card

    approvals.decide(card.id, BOSS, Verdict.DENIED)
    store.pass_time(60)
    assert store.outbox.claim(["operators"], 10) == []


def test_an_overdue_request_cannot_be_approved_even_before_it_is_swept(store, approvals):
    accepted, card = propose(store)
    assert approvals.expire_overdue() == []
    store.pass_time(31 * 60)

    with pytest.raises(AlreadySettled, match="expired"):
        approvals.decide(card.id, BOSS, Verdict.APPROVED)

    assert len(approvals.expire_overdue()) == 1
    assert store.claim(accepted).turn.progress.pending.verdict == Verdict.EXPIRED


def test_clear_cancels_what_is_pending(store, approvals):
    accepted, card = propose(store)

    assert store.finish(store.claim(store.accept("/clear")), effect="clear")

    assert store.claim(accepted).turn.progress.pending.verdict == Verdict.CANCELLED
    with pytest.raises(AlreadySettled, match="cancelled"):
        approvals.decide(card.id, BOSS, Verdict.APPROVED)


def test_forget_ends_what_is_pending_and_leaves_the_audit_nameless(store, approvals):
    (_, withdrawn), (_, waiting) = propose(store), propose(store)
    store.finish(store.claim(approvals.decide(withdrawn.id, ANA, Verdict.DENIED)))

    store.answer("/forget", effect="forget")

    with pytest.raises(NoSuchApproval):
        approvals.decide(waiting.id, BOSS, Verdict.APPROVED)
    assert audited(store) == [("(erased)", "denied", None)]
    assert "real@" not in store.decrypted()


def test_a_tools_pace_is_shared_and_its_queue_bounded(store):
    with ThreadPoolExecutor(4) as pool:
        waits = list(pool.map(lambda _: reserve_pace(store.database, "t", 1000, 2500), range(4)))

    assert sorted(round(wait, -3) for wait in waits if wait is not None) == [0, 1000, 2000]
    assert reserve_pace(store.database, "other", 1000, 0) < 1


def test_a_flood_is_refused_unstored_and_affects_nobody_else(store):
    store.inbox = Inbox(store.database, SenderLimits(per_minute=3))
    for session in "abc":
        store.accept("hi", session=session, dedupe_key=session)

    with pytest.raises(Throttled):
        store.accept("one too many", session="d")

    assert store.rows()["runs"] == store.rows()["conversations"] == 3
    assert not store.accept("hi", dedupe_key="a").needs_waking
    store.accept("hi", user="bob")
    store.pass_time(21)
    store.accept("later")


def test_the_backlog_is_bounded_until_it_is_worked_off(store):
    store.inbox = Inbox(store.database, SenderLimits(backlog=2))
    first = store.accept("1")
    store.accept("2", session="other")

    with pytest.raises(Throttled):
        store.accept("3")

    store.finish(store.claim(first))
    assert store.accept("3").needs_waking
