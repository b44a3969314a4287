"""A dry run for ``eval``: which call a request would lead to, without running any tool."""

import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import BinaryIO

from core import frames
from core.agent import Agent
from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.messages import Request, Upload
from core.privacy.vault import VaultChanges
from core.tools.audit import Happened
from core.tools.context import Profile, ToolContext
from core.tools.declaration import Reach, Tier, Tool
from core.turn.state import Progress, Stats, Turn

# So that bound tools are offered too.
_CLAIMS = {"user.id": "rehearsal", "user.email": "user@example.com", "user.name": "Rehearsal"}


@dataclass(slots=True)
class Rehearsed:
    offered: list[str] = field(default_factory=list)
    tool: str | None = None
    arguments: JsonObject = field(default_factory=dict)
    error: str | None = None


class _ToolWasCalled(Exception):
    pass


class _Unrecorded:
    """The turn's records, for a dry run: it belongs to no conversation, and stores nothing."""

    def save(self, progress: Progress, vault: VaultChanges) -> None:
        return None

    def audit(self, tool: str, masked_arguments: Json, outcome: Happened, reason: str = "") -> int:
        return 0

    def amend(self, row: int, outcome: Happened) -> None:
        return None

    def reserve(self, tool: str, pace: float, longest_wait: float) -> float:
        return 0

    def stats(self) -> Stats:
        return Stats(0, 0, None, None)

    def last_trace(self) -> None:
        return None

    def export(self) -> JsonObject:
        return {}

    def profile(self) -> Profile:
        return Profile()

    def open_upload(self, upload: Upload) -> BinaryIO:
        return io.BytesIO()

    def holdings(self) -> tuple[list[str], dict[str, int]]:
        return [], {}

    def unlink(self, name: str) -> str:
        return ""

    def link(self, argument: str) -> str:
        return ""

    def void_link(self, code: str) -> None:
        return None


class Rehearsal:
    """One request at a time, each as the first message of a conversation."""

    def __init__(self, tools: Iterable[Tool], build: Callable[[list[Tool]], Agent]) -> None:
        self._outcome = Rehearsed()
        self._agent = build([self._stubbed(tool) for tool in tools if tool.tier != Tier.BLOCKED])

    def _stubbed(self, tool: Tool) -> Tool:
        def note(_context: ToolContext, arguments: JsonObject) -> None:
            self._outcome.tool, self._outcome.arguments = tool.name, arguments

        # Restricted keeps the checks for tools that change something, and needs no approval.
        tier = Tier.OPEN if tool.tier == Tier.OPEN else Tier.RESTRICTED
        return replace(tool, run=note, tier=tier, reach=Reach.LOCAL, when=None)

    def run(self, text: str, role: Role = Role.OPERATOR, agent: str | None = None) -> Rehearsed:
        """Stops at the first call that passes the guard."""
        outcome = self._outcome = Rehearsed()
        turn = Turn("rehearsal", Request(role=role, text=text, agent=agent, claims=_CLAIMS))

        def watch(_frame: frames.Frame) -> None:
            if outcome.tool:
                raise _ToolWasCalled

        try:
            run = self._agent.take_turn(turn, _Unrecorded(), watch).run
            outcome.error = run.error.message if run.error else None
        except _ToolWasCalled:
            pass
        outcome.offered = list(turn.progress.offered)
        return outcome
