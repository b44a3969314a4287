"""A retry resumes the same run, with the checks of a new message."""

import pytest

from adapters.store.api_keys import ApiKeys
from adapters.store.database import new_id
from adapters.store.inbox import Inbox, NotRetryable
from adapters.store.limits import SenderLimits
from core.errors import ModelUnavailable, Throttled
from core.identity import Identity, Role, Scope
from core.messages import Inbound, Request
from core.runs import Run
from core.turn.state import Progress, TurnResult

ANA = Identity("api", "ana")


def fail(store, accepted):
    failed = Run.failed(accepted.run.run_id, ModelUnavailable("The model is down."))
    store.turns.finish(store.claim(accepted), TurnResult(failed, Progress(notices=["refunded"])))
    return failed.run_id


def test_a_retry_goes_on_from_the_saved_progress_and_only_once(store):
    run_id = fail(store, store.accept("refund"))

    accepted = store.inbox.retry(run_id, ANA)

    with pytest.raises(NotRetryable, match="it is queued"):
        store.inbox.retry(run_id)
    turn = store.claim(accepted).turn
    assert (turn.run_id, turn.progress.notices) == (run_id, ["refunded"])


def test_nobody_retries_anothers_run(store):
    with pytest.raises(NotRetryable, match="no such run"):
        store.inbox.retry(fail(store, store.accept("refund")), Identity("api", "bo"))


def test_a_message_that_was_sent_again_is_not_answered_twice(store):
    run_id = fail(store, store.accept("refund"))
    store.answer("refund")

    with pytest.raises(NotRetryable, match="sent again"):
        store.inbox.retry(run_id)


def test_a_cleared_message_comes_back_by_neither_way(store):
    repeatable = {"dedupe_key": "1", "retry_failed": True}
    run_id = fail(store, store.accept("refund", **repeatable))
    store.answer("/clear", effect="clear")

    with pytest.raises(NotRetryable, match="cleared"):
        store.inbox.retry(run_id)
    with pytest.raises(NotRetryable, match="cleared"):
        store.accept("refund", **repeatable)


def test_nothing_is_tried_again_for_a_revoked_key(store):
    keys = ApiKeys(store.database)
    key = keys.by_secret(keys.create("app", Role.MEMBER, {Scope.CHAT}))
    request = Request(role=Role.MEMBER, text="refund", key_id=key.id)
    run_id = fail(store, store.inbox.accept(Inbound(ANA, "s", request), new_id()))
    keys.revoke("app")

    with pytest.raises(NotRetryable, match="revoked"):
        store.inbox.retry(run_id)


def test_a_retry_counts_against_the_rate_limit_and_an_erasure_does_not(store):
    store.inbox = Inbox(store.database, SenderLimits(per_minute=1))
    run_id = fail(store, store.accept("refund"))

    with pytest.raises(Throttled):
        store.inbox.retry(run_id, ANA)
    assert store.accept("/forget  Confirm").run.status == "queued"
