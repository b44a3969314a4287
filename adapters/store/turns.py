"""Claiming a conversation's next turn, and saving it while the worker still holds the lease."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import (
    Connection,
    bindparam,
    func,
    literal_column,
    or_,
    select,
    tuple_,
    update,
)

from adapters.shares import Share
from adapters.store.approvals import Approvals, store_request
from adapters.store.audit import Actor
from adapters.store.columns import NOW, if_readable, is_due, parsed
from adapters.store.database import Database
from adapters.store.erasure import Erasure
from adapters.store.handoffs import Handoff
from adapters.store.inbox import request_from
from adapters.store.insights.recording import count_turn
from adapters.store.kept_values import kept_values_of
from adapters.store.languages import preference_of, set_preference
from adapters.store.posting import post_reply
from adapters.store.tables import conversations, runs
from adapters.store.takeover import Takeover
from adapters.store.tallies import GUEST_TOKENS, add_to_tally
from adapters.store.uploads import drop_uploads
from adapters.store.vaults import Vaults
from core.errors import SordinoError, Stopped
from core.identity import Role
from core.language.known import Languages
from core.messages import DESK_JOB, OPERATORS_CHANNEL, ReplyTo, Request
from core.privacy.vault import VaultChanges
from core.runs import Run, Status
from core.turn.state import Effect, Progress, Turn, TurnResult

LEASE_SECONDS = 5.0

# A literal, because SQLite uses a partial index only for the very same expression.
HAS_OPEN_RUNS = conversations.c.open_runs > literal_column("0")
# Runs finish in order, so the open ones are the last.
NEXT_SEQ = conversations.c.last_seq - conversations.c.open_runs + 1
_IS_FREE = or_(
    conversations.c.lease_until.is_(None), is_due(conversations.c.lease_until, LEASE_SECONDS)
)
_THIS_CONVERSATION = conversations.c.id == bindparam("conversation")
_FENCED = update(conversations).where(
    _THIS_CONVERSATION, conversations.c.lease_token == bindparam("token")
)
_HALTS = conversations.c["stopped_through", "held_through"]
_TAKE_LEASE = (
    update(conversations)
    .where(_THIS_CONVERSATION, HAS_OPEN_RUNS, _IS_FREE)
    .values(lease_token=conversations.c.lease_token + 1, lease_until=NOW + LEASE_SECONDS)
    .returning(
        conversations.c.lease_token,
        conversations.c.person_id,
        conversations.c.history_after,
        conversations.c.vault_numbers,
        conversations.c.retention,
        *_HALTS,
        conversations.c.shows_details,
        NEXT_SEQ.label("next_seq"),
    )
)
_EXTEND_LEASE = _FENCED.values(lease_until=NOW + LEASE_SECONDS).returning(*_HALTS)
_RELEASE = _FENCED.values(
    lease_token=conversations.c.lease_token + 1,
    lease_until=None,
    open_runs=conversations.c.open_runs - 1,
    woken_at=NOW,
    active_at=NOW,
).returning(conversations.c.open_runs, *_HALTS)

_IN_CONVERSATION = runs.c.conversation_id == bindparam("conversation")
_START_RUN = (
    update(runs)
    .where(_IN_CONVERSATION, runs.c.seq == bindparam("next_seq"))
    .values(status=Status.RUNNING, attempts=runs.c.attempts + 1)
    .returning(
        runs.c.id,
        runs.c.attempts,
        runs.c.channel,
        *map(if_readable, runs.c["request", "progress", "trace", "address", "reply"]),
        # Not IS NULL, which SQLite 3.40 gets wrong in RETURNING.
        func.length(runs.c.progress).label("has_begun"),
        (NOW - runs.c.created_at).label("waited"),
    )
)
_HISTORY = (
    select(if_readable(runs.c.progress))
    .where(_IN_CONVERSATION, runs.c.seq > bindparam("after"))
    .where(runs.c.status == Status.DONE, runs.c.progress.is_not(None))
    .order_by(runs.c.seq.desc())
    .limit(bindparam("turns"))
)
_THIS_RUN = runs.c.id == bindparam("run")
_UPDATE_RUN = update(runs).where(_THIS_RUN)
_FINISH_RUN = _UPDATE_RUN.values(finished_at=NOW).returning(
    runs.c.channel, if_readable(runs.c.address)
)


class LeaseLost(SordinoError):
    def __init__(self) -> None:
        super().__init__("The conversation has passed to another worker, or was erased.")


class _PutOff(Exception):
    """Undoes a claim."""


@dataclass(frozen=True, slots=True)
class Lease:
    conversation_id: str
    token: int

    @property
    def fence(self) -> dict[str, object]:
        return {"conversation": self.conversation_id, "token": self.token}


class Halts(NamedTuple):
    """The last message that its sender has stopped, and the last that is left to a person."""

    stopped_through: int | None = None
    held_through: int | None = None


class Finished(NamedTuple):
    result: TurnResult
    """As it was stored."""
    has_more_waiting: bool


@dataclass(frozen=True, slots=True)
class Claim:
    lease: Lease
    seq: int
    attempts: int
    turn: Turn
    halts: Halts = Halts()  # noqa: RUF009
    waited_seconds: float = 0
    is_readable: bool = True
    """Otherwise the turn holds a stand-in for its request or progress, and can only fail."""
    is_approved_or_denied: bool = False
    """Whether the turn goes on after an approval, whose outcome is owed whoever has the chat."""
    reply: Run | None = None
    """Set for what the desk has said, which was posted as it was stored."""

    def is_stopped_by(self, halts: Halts) -> bool:
        """Whether the turn must end. A /stop never covers a reminder or an erasure."""
        request = self.turn.request
        if self.is_held_by(halts) and not (request.files or request.text.lstrip().startswith("/")):
            return True
        is_exempt = request.scheduled or request.is_erasure or self.reply
        return self.seq <= (halts.stopped_through or 0) and not is_exempt

    def is_held_by(self, halts: Halts) -> bool:
        """Whether a person answers this message. Its files are still read, and a command runs."""
        request = self.turn.request
        is_exempt = request.job != "chat" or request.scheduled or self.is_approved_or_denied
        return self.seq <= (halts.held_through or 0) and not is_exempt


class Turns:
    def __init__(self, database: Database, languages: Languages | None = None) -> None:
        self._database, self._takeover = database, Takeover(database, languages)
        self.vaults, self._approvals = Vaults(database), Approvals(database)

    def claim(
        self,
        conversation: str,
        history_turns: int,
        admit: Callable[[Share, int], bool] = lambda _share, _attempt: True,
    ) -> Claim | None:
        """The next turn. None if nothing waits, another worker has it, or it is not admitted."""
        try:
            return self._claim(conversation, history_turns, admit)
        except _PutOff:
            return None

    def _claim(
        self, conversation: str, history_turns: int, admit: Callable[[Share, int], bool]
    ) -> Claim | None:
        this = {"conversation": conversation}
        with self._database.write() as connection:
            if (held := connection.execute(_TAKE_LEASE, this).first()) is None:
                return None
            run = connection.execute(_START_RUN, this | {"next_seq": held.next_seq}).one()
            request = request_from(run.request)
            if not admit(
                Share(request.credential if request else "", held.person_id), run.attempts
            ):
                raise _PutOff
            progress = parsed(Progress.from_json, run.progress) if run.has_begun else Progress()
            recent = this | {"after": held.history_after, "turns": history_turns}
            stored = connection.scalars(_HISTORY, recent)
            history = [past for each in stored if (past := parsed(Progress.from_json, each))]
            vault = self.vaults.load_for_turn(connection, conversation, held.lease_token)
            kept = kept_values_of(connection, held.person_id)
            group = conversation if request and request.in_group else ""
            language = preference_of(connection, held.person_id, group)
        turn = Turn(
            run_id=run.id,
            request=request or Request(role=Role.GUEST),
            history=tuple(tuple(past.messages) for past in reversed(history)),
            last_offered=history[0].offered if history else (),
            vault=vault,
            kept=tuple(kept.values()),
            vault_key=self._database.keyring.digest("placeholders", conversation).encode(),
            vault_numbers=held.vault_numbers or {},
            cleared_at=held.history_after,
            progress=progress or Progress(),
            trace=run.trace,
            person=held.person_id,
            conversation=conversation,
            reply_to=ReplyTo(run.channel, run.address) if run.address is not None else None,
            retention=held.retention,
            shows_details=bool(held.shows_details),
            language=language,
        )
        lease = Lease(conversation, held.lease_token)
        return Claim(
            lease,
            held.next_seq,
            run.attempts,
            turn,
            Halts(held.stopped_through, held.held_through),
            run.waited,
            is_readable=bool(request and progress),
            is_approved_or_denied=bool(turn.progress.pending or turn.progress.decision),
            reply=parsed(Run.model_validate, run.reply) if turn.request.job == DESK_JOB else None,
        )

    def renew(self, leases: Collection[Lease]) -> dict[Lease, Halts]:
        """Extends the leases. Returns those still held."""
        pairs = [(lease.conversation_id, lease.token) for lease in leases]
        held = (conversations.c.id, conversations.c.lease_token)
        renewal = (
            update(conversations)
            .values(lease_until=NOW + LEASE_SECONDS)
            .where(conversations.c.id.in_(id_ for id_, _ in pairs), tuple_(*held).in_(pairs))
            .returning(*held, *_HALTS)
        )
        with self._database.write() as connection:
            return {Lease(*row[:2]): Halts(*row[2:]) for row in connection.execute(renewal)}

    def hand_over(self, claims: Collection[Claim]) -> None:
        """Give up turns in flight, so that another worker need not wait for their leases to end."""
        freed = {"lease_token": conversations.c.lease_token + 1, "lease_until": None, "woken_at": 0}
        with self._database.write() as connection:
            for claim in claims:
                if connection.execute(_FENCED.values(freed), claim.lease.fence).rowcount:
                    # An orderly stop is not the message's fault.
                    undone = {"status": Status.QUEUED, "attempts": claim.attempts - 1}
                    connection.execute(_UPDATE_RUN, {"run": claim.turn.run_id} | undone)

    def save(self, claim: Claim, progress: Progress, vault: VaultChanges) -> None:
        with self._database.write() as connection:
            if (held := connection.execute(_EXTEND_LEASE, claim.lease.fence).first()) is None:
                raise LeaseLost
            halts = Halts(*held)
            if progress.started and (claim.is_stopped_by(halts) or claim.is_held_by(halts)):
                raise Stopped
            saved = {"run": claim.turn.run_id, "progress": progress.as_json()}
            connection.execute(_UPDATE_RUN, saved)
            self.vaults.save(connection, claim.lease.conversation_id, vault)

    def call_a_person(self, claim: Claim) -> None:
        """Raises Throttled."""
        request = claim.turn.request
        wish = Handoff(
            sender=request.sender,
            session=request.session,
            retention=claim.turn.retention,
            language=request.language,
            name=request.sender_name,
            email=request.claims.get("user.email", ""),
            attempt=claim.turn.run_id,
        )
        with self._database.write() as connection:
            if connection.execute(_EXTEND_LEASE, claim.lease.fence).first() is None:
                raise LeaseLost
            self._takeover.ask_in_words(connection, claim.lease.conversation_id, wish)

    def finish(self, claim: Claim, result: TurnResult) -> Finished:
        """Stores the reply and the vault, and frees the lease."""
        with self._database.write() as connection:
            # The token comes first: a worker that was paused past its lease writes nothing.
            if (released := connection.execute(_RELEASE, claim.lease.fence).first()) is None:
                raise LeaseLost
            waiting, *halts = released
            if claim.reply:
                result = replace(result, run=claim.reply, language=None)
            elif claim.is_held_by(Halts(*halts)) and result.run.metadata.agent != "command":
                result = replace(result, run=result.run.silenced(), progress=None)
                said = (claim.seq, claim.turn.request.text)
                self._takeover.note_message(connection, claim.lease.conversation_id, *said)
            self._record(connection, claim, result)
            count_turn(self._database, connection, claim.turn, result)
            if result.effect:
                waiting += self._take_effect(connection, claim, result.effect)
        return Finished(result, bool(waiting))

    def _take_effect(self, connection: Connection, claim: Claim, effect: Effect) -> int:
        """Returns how many runs that has queued."""
        conversation, request = claim.lease.conversation_id, claim.turn.request
        this = update(conversations).where(conversations.c.id == conversation)
        if effect == "forget":
            Erasure(self._database, connection).forget(claim.turn.person, claim.turn.run_id)
        elif effect == "details":
            connection.execute(this.values(shows_details=not claim.turn.shows_details))
        elif effect == "clear":
            connection.execute(this.values(history_after=claim.seq))
        if effect not in ("clear", "stop"):
            return 0
        actor = Actor(request.sender, request.via)
        return self._approvals.cancel_in(connection, conversation, actor)

    def _record(self, connection: Connection, claim: Claim, result: TurnResult) -> None:
        run = result.run
        finished = {
            "run": run.run_id,
            "status": run.status,
            "reply": run.as_json(),
            "agent": run.metadata.agent,
            "model": run.metadata.model,
            "latency_ms": run.metadata.latency_ms,
        }
        if result.trace is not None:
            finished["trace"] = result.trace
        if result.progress is not None:
            finished["progress"] = result.progress.as_json()
        elif run.is_silent:
            finished["progress"] = None
        channel, address = connection.execute(_FINISH_RUN, finished).one()
        self.vaults.save(connection, claim.lease.conversation_id, result.vault)
        request, tokens = claim.turn.request, run.metadata.tokens
        if not (run.error and run.error.retryable) and not run.approval:
            drop_uploads(connection, request.files)
        if request.role == Role.GUEST and (spent := tokens.prompt + tokens.output):
            add_to_tally(self._database, connection, GUEST_TOKENS, spent)
        if result.language and result.language != claim.turn.language:
            group = claim.lease.conversation_id if request.in_group else ""
            set_preference(connection, claim.turn.person, result.language, group)
        if address is not None and not run.is_silent:
            post_reply(connection, claim.lease.conversation_id, channel, address, run)
        if run.approval:
            can_decide = request.role == Role.OPERATOR or run.approval.decider == "user"
            store_request(connection, run.run_id, run.approval)
            if not (request.attended and can_decide) and run.approval.decider != "owner":
                post_reply(connection, claim.lease.conversation_id, OPERATORS_CHANNEL, {}, run)

    def stranded(
        self, unclaimed_for: float, limit: int, in_line: Collection[str] = ()
    ) -> list[str]:
        """Conversations to wake again: their worker is gone, or their wake-up may be lost."""
        woken_at = conversations.c.woken_at
        was_dropped = (woken_at < conversations.c.lease_until).label("was_dropped")
        is_late = is_due(woken_at + unclaimed_for, unclaimed_for)
        due = select(conversations.c.id).where(HAS_OPEN_RUNS, _IS_FREE, or_(was_dropped, is_late))
        with self._database.read() as connection:
            found = connection.execute(due.add_columns(was_dropped).order_by(woken_at))
            ids = [id_ for id_, dropped in found if dropped or id_ not in in_line][:limit]
        if not ids:
            return []
        still_due = due.where(conversations.c.id.in_(ids)).with_for_update(skip_locked=True)
        woken = update(conversations).where(conversations.c.id.in_(still_due)).values(woken_at=NOW)
        with self._database.write() as connection:
            return list(connection.scalars(woken.returning(conversations.c.id)))
