"""One wake-up: claim the conversation, take its next turn, commit."""

import threading
from collections.abc import Callable
from dataclasses import replace

import structlog
from structlog.contextvars import bind_contextvars, clear_contextvars

from adapters.models.slots import ON_BEHALF_OF
from adapters.queue.events import Event, EventBus
from adapters.store.database import Database, StoreUnavailable
from adapters.store.subjects import Subjects
from adapters.store.turns import Claim, Lease, LeaseLost, Turns
from core import frames
from core.agent import Agent
from core.calls import notices_of
from core.errors import AccessRevoked, Stopped, TurnError
from core.identity import Role
from core.runs import Run
from core.tools.audit import Happened
from core.turn import Turn, TurnResult
from workers.admission import Admission
from workers.records import TurnRecords, patiently

MAX_ATTEMPTS = 5

log = structlog.get_logger()


class Interrupted(TurnError):
    code = "interrupted"


class Runner:
    def __init__(
        self,
        database: Database,
        agent: Agent,
        bus: EventBus,
        wake: Callable[[str], None],
        present_role: Callable[[Turn], Role | None],
        concurrency: int = 1,
    ) -> None:
        self._admission = Admission(concurrency)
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
        seat = None

        def admit(person: str, attempt: int) -> bool:
            nonlocal seat
            seat = self._admission.admit(conversation_id, person, attempt)
            return seat is not None

        try:
            # At least one turn of history: follow-ups and /masked look at the last.
            history = max(self._agent.options.history_turns, 1)
            if claim := self._turns.claim(conversation_id, history, admit):
                ON_BEHALF_OF.set(claim.turn.person)
                bind_contextvars(run_id=claim.turn.run_id)
                self._hold(claim)
        except (LeaseLost, StoreUnavailable) as error:
            log.warning("turn_abandoned", conversation=conversation_id, why=type(error).__name__)
        finally:
            clear_contextvars()
            for put_off in self._admission.leave(seat) if seat else ():
                self._wake(put_off)

    def _hold(self, claim: Claim) -> None:
        with self._change:
            self._in_flight[claim.lease] = claim
        try:
            result = self._answer(claim)
            more_waiting = patiently(lambda: self._turns.finish(claim, result))
            run = result.run
            self._bus.publish(_finished(claim, result))
        finally:
            self._drop(claim.lease)
        if more_waiting:
            self._wake(claim.lease.conversation_id)
        if result.effect == "forget":
            self._database.scrub()
        log.info(
            "turn_finished",
            channel=claim.turn.request.via,
            attempt=claim.attempts,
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
            return _given_up(turn, Run.failed(turn.run_id, Interrupted(why)))
        if claim.is_stopped_by(claim.stopped_through):
            return _given_up(turn, Run.stopped(turn.run_id))
        try:
            return self._take_turn(claim)
        except (LeaseLost, StoreUnavailable):
            raise
        except Exception:
            log.exception("turn_crashed")
            failure = TurnError("Something went wrong on my side. Please try again.")
            return _given_up(turn, Run.failed(turn.run_id, failure))

    def _take_turn(self, claim: Claim) -> TurnResult:
        turn, records = claim.turn, TurnRecords(self._database, claim, self._turns, self._subjects)

        def publish(frame: frames.Frame) -> None:
            # Threads cannot be cancelled, so a turn that lost its lease stops at its next frame.
            if claim.lease not in self._in_flight:
                raise LeaseLost
            if claim.lease in self._stopped:
                raise Stopped
            if turn.request.live:
                self._bus.publish({"run_id": turn.run_id, "frame": frame})

        if (pending := turn.progress.pending) or turn.request.scheduled:
            # The sender may have been demoted or shut out since they asked.
            if (role := self._present_role(turn)) is None:
                if pending:
                    action = pending.approval.action
                    records.audit(action, None, Happened.REFUSED, AccessRevoked.code)
                why = "The sender is no longer allowed in, so nothing was run."
                return TurnResult(Run.failed(turn.run_id, AccessRevoked(why)))
            turn = replace(turn, request=turn.request.model_copy(update={"role": role}))
        return self._agent.take_turn(turn, records, publish)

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


def _given_up(turn: Turn, run: Run) -> TurnResult:
    return TurnResult(run.model_copy(update={"notices": notices_of(turn.progress)}))


def _finished(claim: Claim, result: TurnResult) -> Event:
    request, run, meter = claim.turn.request, result.run, result.meter
    seconds = meter.seconds | {"turn": (run.metadata.latency_ms or 0) / 1000}
    # A resumed run has waited for a human, which is no time in the queue.
    if claim.turn.trace is None:
        seconds["queue"] = claim.waited_seconds
    calls = [(tool, outcome, count) for (tool, outcome), count in meter.calls.items()]
    return {
        "run_id": run.run_id,
        "run": run.as_json(),
        "channel": claim.turn.reply_to and claim.turn.reply_to.channel,
        "sender": request.sender,
        "session": request.session,
        "conversation": claim.lease.conversation_id,
        "figures": {"via": request.via, "seconds": seconds, "masked": meter.masked, "calls": calls},
    }
