"""A turn's access to the database: saving progress, the audit, and what commands ask for."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import BinaryIO, TypeVar

from adapters.models.waiting import pause
from adapters.store.audit import Actor, add_row, amend_row
from adapters.store.database import Database, StoreUnavailable
from adapters.store.limits import reserve_pace
from adapters.store.links import Links
from adapters.store.persons import profile_of
from adapters.store.subjects import Subjects
from adapters.store.turns import LEASE_SECONDS, Claim, Turns
from adapters.store.uploads import Uploads
from core.jsontypes import Json, JsonObject
from core.messages import Upload
from core.privacy.vault import VaultChanges
from core.tools.audit import Happened
from core.tools.context import Profile
from core.turn.state import Progress, Stats

T = TypeVar("T")

_RETRY_SECONDS = 0.5


def patiently(write: Callable[[], T]) -> T:
    """Retries a write while the database is unavailable, for as long as a lease lasts."""
    deadline = time.monotonic() + LEASE_SECONDS
    while True:
        try:
            return write()
        except StoreUnavailable:
            if time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


@dataclass(frozen=True, slots=True)
class TurnRecords:
    database: Database
    claim: Claim
    turns: Turns
    subjects: Subjects

    def save(self, progress: Progress, vault: VaultChanges) -> None:
        patiently(lambda: self.turns.save(self.claim, progress, vault))

    def audit(self, tool: str, masked_arguments: Json, outcome: Happened, reason: str = "") -> int:
        """Written at once, whoever holds the lease: a call counts even if its turn is lost."""
        turn = self.claim.turn
        actor = Actor(turn.request.sender, turn.request.via)
        place = (self.claim.lease.conversation_id, turn.run_id)
        with self.database.write() as connection:
            return add_row(
                self.database, connection, actor, *place, tool, masked_arguments, outcome, reason
            )

    def amend(self, row: int, outcome: Happened) -> None:
        def write() -> None:
            with self.database.write() as connection:
                amend_row(connection, row, outcome)

        patiently(write)

    def reserve(self, tool: str, pace: float, longest_wait: float) -> float | None:
        wait = reserve_pace(self.database, tool, pace, longest_wait)
        pause(wait or 0)
        return wait

    def call_a_person(self) -> None:
        patiently(lambda: self.turns.call_a_person(self.claim))

    def stats(self) -> Stats:
        return self.subjects.stats(self.claim.lease.conversation_id)

    def last_trace(self) -> JsonObject | None:
        return self.subjects.last_trace(self.claim.lease.conversation_id)

    def export(self) -> JsonObject:
        return self.subjects.export_person(self.claim.turn.person)

    def holdings(self) -> tuple[list[str], dict[str, int]]:
        return self.subjects.holdings(self.claim.turn.person)

    def profile(self) -> Profile:
        with self.database.read() as connection:
            return profile_of(connection, self.claim.turn.person)

    def open_upload(self, upload: Upload) -> BinaryIO:
        return Uploads(self.database).open(upload)

    def link(self, argument: str) -> str:
        return Links(self.database, self.claim.turn).answer(argument)

    def unlink(self, name: str) -> str:
        return Links(self.database, self.claim.turn).unlink(name)

    def void_link(self, code: str) -> None:
        Links(self.database, self.claim.turn).void(code)
