"""One wake-up: claim the conversation, take its next turn, commit."""

import threading
from collections.abc import Callable
from dataclasses import replace

import structlog

from adapters.queue.events import Event, EventBus
from adapters.store.database import Database, StoreUnavailable
from adapters.store.subjects import Subjects
from adapters.store.turns import Claim, Lease, LeaseLost, Turns
from core import frames
from core.agent import Agent
from core.errors import Stopped, TurnError
from core.identity import Role
from core.messages import Request
from core.runs import Run
from core.tools.audit import Happened
from core.turn import TurnResult
from workers.records import TurnRecords, patiently

MAX_ATTEMPTS = 5

log = structlog.get_logger()


class Interrupted(TurnError):
    code = "interrupted"


class AccessRevoked(TurnError):
    code = "access_revoked"
    retryable = False


class Runner:
    def __init__(
        self,
        database: Database,
        agent: Agent,
        bus: EventBus,
        wake: Callable[[str], None],
        present_role: Callable[[Request], Role | None],
    ) -> None:
        self._present_role = present_role
        self._database, self._agent, self._bus, self._wake = database, agent, bus, wake
        self._turns, self._subjects = Turns(database), Subjects(database)
        self._in_flight: dict[Lease, Claim] = {}
        self._stopped: set[Lease] = set()
        self._draining = False
        self._change = threading.Condition()

    @property
    def busy(self) -> int:
        return len(self._in_flight)

    def handle(self, conversation_id: str) -> None:
        """Takes one turn and no more, so that a backlog yields to other conversations."""
        if self._draining:
            return
        try:
            # At least one turn of history: follow-ups and /masked look at the last.
            claim = self._turns.claim(conversation_id, max(self._agent.options.history_turns, 1))
            if claim is not None:
                self._hold(claim)
        except (LeaseLost, StoreUnavailable) as error:
            log.warning("turn_abandoned", conversation=conversation_id, why=type(error).__name__)

    def _hold(self, claim: Claim) -> None:
        with self._change:
            self._in_flight[claim.lease] = claim
        try:
            result = self._answer(claim)
            more_waiting = patiently(lambda: self._turns.finish(claim, result))
            run = result.run
            self._bus.publish(_finished(claim, run))
        finally:
            self._drop(claim.lease)
        if more_waiting:
            self._wake(claim.lease.conversation_id)
        if result.effect == "forget":
            self._database.scrub()
        log.info(
            "turn_finished",
            run_id=run.run_id,
            outcome=run.error.code if run.error else str(run.status),
            latency_ms=run.metadata.latency_ms,
        )

    def _drop(self, lease: Lease) -> None:
        with self._change:
            self._in_flight.pop(lease, None)
            self._stopped.discard(lease)
            self._change.notify_all()

    def _answer(self, claim: Claim) -> TurnResult:
        turn = claim.turn
        if claim.attempts > MAX_ATTEMPTS:
            why = f"Answering this was interrupted {MAX_ATTEMPTS} times, so I have set it aside."
            return TurnResult(Run.failed(turn.run_id, Interrupted(why)))

        # One that was interrupted goes on to its next frame, so that an unknown outcome is told.
        if claim.is_stopped_by(claim.stopped_through) and not turn.progress.started:
            return TurnResult(Run.stopped(turn.run_id))

        def publish(frame: frames.Frame) -> None:
            # Threads cannot be cancelled, so a turn that lost its lease stops at its next frame.
            if claim.lease not in self._in_flight:
                raise LeaseLost
            if claim.lease in self._stopped:
                raise Stopped
            if turn.request.live:
                self._bus.publish({"run_id": turn.run_id, "frame": frame})

        try:
            records = TurnRecords(self._database, claim, self._turns, self._subjects)
            if (pending := turn.progress.pending) or turn.request.scheduled:
                # The sender may have been demoted or shut out since they asked.
                if (role := self._present_role(turn.request)) is None:
                    if pending:
                        action = pending.approval.action
                        records.audit(action, None, Happened.REFUSED, AccessRevoked.code)
                    why = "The sender is no longer allowed in, so nothing was run."
                    return TurnResult(Run.failed(turn.run_id, AccessRevoked(why)))
                turn = replace(turn, request=turn.request.model_copy(update={"role": role}))
            return self._agent.take_turn(turn, records, publish)
        except (LeaseLost, StoreUnavailable):
            raise
        except Exception:
            log.exception("turn_crashed", run_id=turn.run_id)
            failure = TurnError("Something went wrong on my side. Please try again.")
            return TurnResult(Run.failed(turn.run_id, failure))

    def renew_leases(self) -> None:
        with self._change:
            claims = dict(self._in_flight)
        held = self._turns.renew(claims) if claims else {}
        with self._change:
            for lease, claim in claims.items():
                if lease not in held:
                    self._drop(lease)
                elif claim.is_stopped_by(held[lease]) and lease in self._in_flight:
                    self._stopped.add(lease)

    def drain(self, grace_seconds: float) -> None:
        """Take no more turns, let those in flight finish, and hand over any that do not."""
        with self._change:
            self._draining = True
            self._change.wait_for(lambda: not self._in_flight, grace_seconds)
            unfinished = list(self._in_flight.values())
            self._in_flight.clear()
        if unfinished:
            self._turns.hand_over(unfinished)


def _finished(claim: Claim, run: Run) -> Event:
    """With its place, for a socket that is owed a reply to something it did not send."""
    request = claim.turn.request
    place = {"sender": request.sender, "session": request.session}
    place |= {"conversation": claim.lease.conversation_id}
    return {"run_id": run.run_id, "run": run.as_json(), "channel": claim.channel} | place
