"""The stage: one configuration's real store, runner and agent, on a throw-away database."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from pathlib import Path

from adapters.channels.credentials import API, GUEST, N8N, SITE_USER
from adapters.channels.websocket.options import WidgetSettings
from adapters.library.index import Library
from adapters.queue.events import Event, MemoryBus
from adapters.store.approvals import Approvals
from adapters.store.database import Database, new_id
from adapters.store.inbox import Inbox
from adapters.store.uploads import Uploads
from adapters.store.watches import Watches
from adapters.toolkits.spec import Services
from adapters.toolkits.watches.checking import check_all
from bot.cli.evaluation.cases import Case, Turn
from bot.cli.evaluation.judging import judged
from bot.cli.evaluation.live import copy_shared_documents, live_database
from bot.cli.evaluation.outcomes import Call, PlayedTurn
from bot.cli.evaluation.recording import Recorder
from bot.cli.evaluation.stand_ins import Script, StandIns
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.assembly import Assembler
from bot.wiring.backends import throw_away_database
from core.approvals import Decider, Verdict
from core.errors import Stopped
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request, Upload
from core.routing.specialists import GENERAL, WIDGET
from core.runs import Run, Status
from core.turn import state
from workers.runner import Runner

_VERDICTS = {"approve": Verdict.APPROVED, "deny": Verdict.DENIED, "expire": Verdict.EXPIRED}
_OPERATOR = Decider(Identity(API, "operator"), Role.OPERATOR, "http")
_CHECKS = "(the watches are checked)"
_NOWHERE = ReplyTo("eval")
"""No gateway reads the throw-away outbox, but a reminder needs somewhere to go."""


class _Stopwatch(MemoryBus):
    """Notes when the answer that stands began to show."""

    first_word: float | None = None

    def publish(self, event: Event) -> None:
        kind = event.get("frame", {}).get("type")
        if kind == "message_reset":
            self.first_word = None
        elif kind == "message":
            self.first_word = self.first_word or time.monotonic()


class Stage:
    def __init__(
        self,
        settings: Settings,
        config: Config,
        recorder: Recorder,
        exits: ExitStack,
    ) -> None:
        """Loads the models and indexes the folders. Closing ``exits`` deletes what it stored."""
        self._recorder, self._stopwatch = recorder, _Stopwatch()
        self._widget_agent = config.options(WidgetSettings, settings).options.agent
        self._database = database = _with_shared_documents(settings, exits)
        self._watches = Watches(database)
        self._inbox, self._stand_ins = Inbox(database), StandIns(config.own_names)

        services = Services(database, Library(database, settings.sordino_cache), exits)
        assembler = Assembler(settings, services, recorder.open)
        assembled = assembler.assemble(config, exits, self._stand_ins.toolkit)
        self.tool_names = {tool.name for tool in assembled.toolkit.tools}
        self.banner = assembled.banner
        # Nobody has written yet, so all that they find to do is the indexing.
        for chore in assembled.toolkit.chores:
            chore.run()
        self._runner = Runner(
            database, assembled.agent, self._stopwatch, lambda _: None, self._begin
        )
        self._progress = state.Progress()

    def play(self, case: Case) -> Iterator[PlayedTurn]:
        """Each case is a new person's. It ends early at a turn that gave no answer."""
        sender, request = self._speaker(case)
        for file in case.files:
            self._stand_ins.script = Script(case, case.turns[0])
            upload = request.model_copy(update={"files": (self._upload(file),)})
            if error := self._send(Inbound(sender, "uploads", upload))[0].error:
                yield PlayedTurn(say=file.name, verdict="failed", faults=[error.message])
                return
        self._watches.remove_all()
        for turn in case.turns:
            if turn.checks:
                yield judged(case, turn, self._check_watches(case, turn))
                continue
            message = {
                "text": turn.say,
                "files": tuple(map(self._upload, turn.files)),
                **turn.model_dump(include={"input", "instructions", "output_schema"}),
            }
            inbound = Inbound(sender, "default", request.model_copy(update=message), _NOWHERE)
            yield (played := judged(case, turn, self._take(case, turn, inbound)))
            if played.error:
                return

    def _speaker(self, case: Case) -> tuple[Identity, Request]:
        """The sender and the request, as the case's channel would make them."""
        channel, role, user, agent = case.channel, case.role, case.user, case.agent
        if role is None:
            is_guest = channel == WIDGET and not user
            is_member = user or channel not in (None, "http")
            role = Role.GUEST if is_guest else Role.MEMBER if is_member else Role.OPERATOR
        is_visitor = role == Role.GUEST or (role == Role.MEMBER and user)
        via = channel or (WIDGET if is_visitor else "http")
        namespace = API if via == "http" else via
        if via == WIDGET:
            namespace = (GUEST if role == Role.GUEST else SITE_USER).namespace
            agent = agent or self._widget_agent or (GENERAL if role == Role.GUEST else None)
        claims = {f"user.{name}": value for name, value in user or () if value}
        return Identity(namespace, new_id()), Request(
            role=role,
            agent=agent,
            via=via,
            claims=claims,
            sender_name=claims.get("user.name", ""),
            attended=via not in (N8N, WIDGET),
            live=True,
        )

    def _take(self, case: Case, turn: Turn, inbound: Inbound) -> PlayedTurn:
        script = self._stand_ins.script = Script(case, turn)
        self._recorder.exchanges.clear()
        self._stopwatch.first_word, began, approvals = None, time.monotonic(), []
        run, conversation = self._send(inbound)
        while run.status == Status.AWAITING_APPROVAL and (card := run.approval):
            approvals.append(card.action)
            if turn.decision != "approve":
                script.calls.append(Call(name=card.action, arguments=card.arguments))
            if turn.decision is None:
                break
            owner = Decider(inbound.sender, inbound.request.role, "http")
            decider = owner if card.decider == "owner" else _OPERATOR
            Approvals(self._database).decide(card.id, decider, _VERDICTS[turn.decision])
            self._runner.handle(conversation)
            run = self._inbox.run(run.run_id) or run
        ended = time.monotonic()

        error = run.error.message if run.error else None
        if not run.finished:
            error = "The turn did not finish. The log says why."
        elif script.unstated and case.kind == "conversation":
            error = f"It called {script.unstated}. If that is right, add it under `results`."
        exchanges, metadata = list(self._recorder.exchanges), run.metadata
        has_answer = not (script.unstated or run.error)
        return PlayedTurn(
            say=turn.say or ", ".join(file.name for file in turn.files) or turn.input,
            answer=run.response if has_answer else "",
            answered=metadata.answered,
            output=run.output,
            error=error,
            sources=[", ".join(filter(None, (s.title, s.location))) for s in metadata.sources],
            notices=run.notices if has_answer else [],
            offered=list(self._progress.offered),
            calls=script.calls,
            approvals=approvals,
            decision=metadata.decision,
            actions=[] if script.unstated else metadata.actions,
            seconds=round(ended - began, 2),
            first_word_seconds=(
                round((self._stopwatch.first_word or ended) - began, 2) if has_answer else None
            ),
            model_seconds=round(sum(exchange.seconds for exchange in exchanges), 2),
            exchanges=exchanges,
        )

    def _check_watches(self, case: Case, turn: Turn) -> PlayedTurn:
        self._stand_ins.script = Script(case, turn)
        self._recorder.exchanges.clear()
        try:
            notices = [notice for _ in range(turn.checks) for notice in self.notices()]
        except Stopped:
            error = f"A watch called {self._stand_ins.script.unstated}. Add it under `results`."
            return PlayedTurn(say=_CHECKS, error=error)
        exchanges = list(self._recorder.exchanges)
        return PlayedTurn(say=_CHECKS, answer="\n\n".join(notices), exchanges=exchanges)

    def notices(self) -> Iterator[str]:
        """What the user is told once every watch has been checked."""
        for queued in check_all(self._watches, self._runner.act_for):
            self._runner.handle(queued.conversation_id)
            yield (self._inbox.run(queued.run.run_id) or queued.run).response

    def _send(self, inbound: Inbound) -> tuple[Run, str]:
        accepted = self._inbox.accept(inbound, new_id())
        self._runner.handle(accepted.conversation_id)
        return self._inbox.run(accepted.run.run_id) or accepted.run, accepted.conversation_id

    def _begin(self, turn: state.Turn) -> Role:
        """The runner asks for the sender's present role as it takes up a turn."""
        self._progress = turn.progress
        return turn.request.role

    def _upload(self, file: Path) -> Upload:
        async def content() -> AsyncIterator[bytes]:
            with file.open("rb") as opened:
                while piece := opened.read(2**20):
                    yield piece

        return asyncio.run(Uploads(self._database).store(content(), file.name))


def _with_shared_documents(settings: Settings, exits: ExitStack) -> Database:
    database = throw_away_database(settings, exits)
    with live_database(settings) as live:
        if live:
            copy_shared_documents(live, database)
    return database
