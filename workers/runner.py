"""Handling a wake-up: claim the conversation, let the agent take its next turn, and commit."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context
from dataclasses import replace

import structlog
from structlog.contextvars import bind_contextvars

from adapters.queue.events import Event, EventBus
from adapters.shares import ON_BEHALF_OF, Share
from adapters.stopping import STOP, StopSignal, raise_if_stopped
from adapters.store.database import Database, StoreUnavailable
from adapters.store.erasure_log import after_erasure
from adapters.store.subjects import Subjects
from adapters.store.turns import Claim, Lease, LeaseLost, Turns
from core import frames
from core.agent import Agent
from core.errors import AccessRevoked, DamagedRecord, TurnError
from core.identity import Role
from core.language.phrases import Phrase
from core.messages import Inbound
from core.runs import Run
from core.tools.audit import Happened
from core.tools.lookups import Lookups
from core.turn.ending import with_progress
from core.turn.language import language_of
from core.turn.state import Turn, TurnResult
from workers.admission import Admission
from workers.aside import UnauditedRecords, turn_aside
from workers.records import TurnRecords, patiently

MAX_ATTEMPTS = 5

_UNREADABLE = Phrase(
    "This message is damaged in the database and cannot be read. Please send it again."
)
_HANDLED = Phrase("A backup was restored. This was dealt with since, so it is not repeated.")
_SET_ASIDE = Phrase(
    "Answering this was interrupted {n} times, so I have set it aside.", n=MAX_ATTEMPTS
)
_CRASHED = Phrase("Something went wrong on my side. Please try again.")
_REVOKED = Phrase("The sender is no longer allowed in, so nothing more was run.")

log = structlog.get_logger()


class Interrupted(TurnError):
    code = "interrupted"


class AlreadyHandled(TurnError):
    code = "already_handled"
    retryable = False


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
        self.admission = Admission(concurrency)
        self._present_role = present_role
        self._database, self._agent, self._bus, self._wake = database, agent, bus, wake
        self._turns, self._subjects = Turns(database, agent.options.languages), Subjects(database)
        self._in_flight: dict[Lease, tuple[Claim, StopSignal]] = {}
        self._taking: list[Agent] = []
        """The agent of each turn under way."""
        self._draining = False
        self._change = threading.Condition()

    @property
    def is_answering(self) -> bool:
        return bool(self._in_flight)

    def handle(self, conversation_id: str) -> None:
        """Takes one of its turns, and then those of whoever is next in line."""
        conversation: str | None = conversation_id
        while conversation and not self._draining:
            try:
                Context().run(self._handle, conversation)
            except (LeaseLost, StoreUnavailable) as error:
                log.warning("turn_abandoned", conversation=conversation, why=type(error).__name__)
            except Exception:
                log.exception("claim_crashed", conversation=conversation)
            conversation = self.admission.next()

    def _handle(self, conversation: str) -> None:
        admitted = None

        def admit(share: Share, attempt: int) -> bool:
            nonlocal admitted
            ON_BEHALF_OF.set(share)
            admitted = self.admission.admit(conversation, share, attempt)
            return admitted is not None

        try:
            # At least one turn of history: follow-ups and /masked look at the last.
            history = max(self._agent.options.history_turns, 1)
            if claim := self._turns.claim(conversation, history, admit):
                bind_contextvars(run_id=claim.turn.run_id)
                self._hold(claim)
        finally:
            if admitted:
                self.admission.leave(admitted)

    def _hold(self, claim: Claim) -> None:
        STOP.set(signal := StopSignal())
        with self._change:
            self._in_flight[claim.lease] = claim, signal
        try:
            answered = self._answer(claim)
            result, more_waiting = patiently(lambda: self._turns.finish(claim, answered))
            run = result.run
            if not claim.reply:
                self._bus.publish(_finished(claim, result))
        finally:
            self._drop(claim.lease)
        if more_waiting:
            self._wake(claim.lease.conversation_id)
        if result.effect == "forget":
            after_erasure(self._database)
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
            self._change.notify_all()

    def _answer(self, claim: Claim) -> TurnResult:
        turn, language = claim.turn, language_of(claim.turn, self._agent.options.languages)
        try:
            if not claim.is_readable:
                raise DamagedRecord(_UNREADABLE)
            if claim.reply and not turn.request.data:
                return TurnResult(claim.reply)
            if turn.request.was_handled:
                return TurnResult(Run.failed(turn.run_id, AlreadyHandled(_HANDLED), language))
            if claim.attempts > MAX_ATTEMPTS:
                raise Interrupted(_SET_ASIDE)
            if not claim.is_stopped_by(claim.halts):
                return self._take_turn(claim)
            run = Run.stopped(turn.run_id, language)
        except (LeaseLost, StoreUnavailable):
            raise
        except TurnError as error:
            run = Run.failed(turn.run_id, error, language)
        except Exception:
            log.exception("turn_crashed")
            run = Run.failed(turn.run_id, TurnError(_CRASHED), language)
        return TurnResult(with_progress(run, turn.progress, language))

    def _take_turn(self, claim: Claim) -> TurnResult:
        turn, records = claim.turn, TurnRecords(self._database, claim, self._turns, self._subjects)

        def publish(frame: frames.Frame) -> None:
            # Threads cannot be cancelled, so a turn that lost its lease stops at its next frame.
            if claim.lease not in self._in_flight:
                raise LeaseLost
            raise_if_stopped()
            if turn.request.live:
                self._bus.publish({"run_id": turn.run_id, "frame": frame})

        turn = replace(turn, is_left_to_a_person=claim.is_held_by(claim.halts))
        with self._acting(turn, records) as (agent, turn):
            return agent.take_turn(turn, records, publish)

    @contextmanager
    def act_for(self, message: Inbound, person: str) -> Iterator[Lookups]:
        """The reading tools of the message's sender, between turns. Raises AccessRevoked."""
        turn = turn_aside(self._database, message, person)
        unleased = Claim(Lease("", 0), seq=0, attempts=0, turn=turn)
        records = UnauditedRecords(self._database, unleased, self._turns, self._subjects)
        with self._acting(turn, records) as (agent, turn):
            yield agent.lookups_for(turn, records)

    @contextmanager
    def _acting(self, turn: Turn, records: TurnRecords) -> Iterator[tuple[Agent, Turn]]:
        """The present agent, which is kept open meanwhile, and the turn in its present role."""
        # The sender may have been demoted or shut out since the message was accepted.
        if (role := self._present_role(turn)) is None:
            if pending := turn.progress.pending:
                records.audit(pending.approval.action, None, Happened.REFUSED, AccessRevoked.code)
            raise AccessRevoked(_REVOKED)
        if not role.covers(turn.request.role):
            turn = replace(turn, request=turn.request.model_copy(update={"role": role}))
        with self._change:
            self._taking.append(agent := self._agent)
        try:
            yield agent, turn
        finally:
            with self._change:
                self._taking.remove(agent)
                self._change.notify_all()

    def use(self, agent: Agent) -> Agent:
        """New turns go to this agent. Returns the former one, which finishes those that it has."""
        with self._change:
            former, self._agent = self._agent, agent
            former.successor = agent
        return former

    def wait_until_idle(self, agent: Agent) -> None:
        with self._change:
            self._change.wait_for(lambda: agent not in self._taking)

    def drop_stale_vaults(self) -> None:
        self._turns.vaults.drop_stale()

    def renew_leases(self) -> None:
        with self._change:
            claims = dict(self._in_flight)
        held = self._turns.renew(claims) if claims else {}
        with self._change:
            for lease, (claim, signal) in claims.items():
                if lease not in held:
                    self._drop(lease)
                # A turn that lost its lease cannot finish, so it need not wait for the model.
                if lease not in held or claim.is_stopped_by(held[lease]):
                    signal.set()

    def drain(self, grace_seconds: float) -> None:
        """Take no more turns, let those in flight finish, and hand over any that do not."""
        with self._change:
            self._draining = True
            self._change.wait_for(lambda: not self._in_flight, grace_seconds)
            unfinished = [claim for claim, _ in self._in_flight.values()]
            self._in_flight.clear()
        if unfinished:
            self._turns.hand_over(unfinished)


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
