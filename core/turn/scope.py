"""What every kind of turn works with, and what it hands back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

from core import frames
from core.approvals import Verdict
from core.asking.asker import ToolMode
from core.asking.trace import Trace
from core.identity import Identity
from core.jsontypes import Json
from core.language.english.language import ENGLISH
from core.language.ports import Language
from core.messages import Inbound
from core.model import Model
from core.privacy.masker import Masker
from core.privacy.restore import WITHHELD_LINK, ReplyRestorer, restore_everywhere
from core.privacy.spans import Detector
from core.privacy.styles import Style
from core.privacy.vault import ALLOWED, SENDER, Vault
from core.routing.registry import ToolCatalog
from core.routing.specialists import GENERAL, ORCHESTRATOR, Roster
from core.runs import Attachment, Metadata, Run, Status, Tokens
from core.tools.context import Profile, ToolContext
from core.tools.declaration import Tool
from core.tools.guard import Guard
from core.tools.supplied import is_supplied
from core.turn.access import Access
from core.turn.calls import Calls
from core.turn.state import Effect, Records, Turn


@dataclass(frozen=True, slots=True)
class Models:
    main: Model
    router: Model | None = None
    fallback: Model | None = None


@dataclass(frozen=True, slots=True)
class AgentOptions:
    max_iterations: int = 5
    history_turns: int = 3
    tool_mode: ToolMode = "auto"
    style: Style = "numbered"
    approval_seconds: float = 1800
    synthesis: bool = False
    """Whether the orchestrator rewrites even a single specialist's answer."""
    time_zone: str = "UTC"
    """Of those who have not named their own."""
    language: Language = ENGLISH


@dataclass(frozen=True, slots=True, repr=False)
class Answer:
    text: str = ""
    output: Json = None
    attachments: tuple[Attachment, ...] = ()
    effect: Effect | None = None

    def as_run(self, run_id: str) -> Run:
        return Run(
            run_id=run_id,
            status=Status.DONE,
            response=self.text,
            output=self.output,
            attachments=list(self.attachments),
        )


class TurnScope:
    def __init__(
        self,
        turn: Turn,
        records: Records,
        publish: frames.Emit,
        detector: Detector,
        catalog: ToolCatalog,
        options: AgentOptions,
        roster: Roster,
    ) -> None:
        self.access = Access(turn.request, roster)
        self.turn, self.records, self.catalog, self.options = turn, records, catalog, options
        self.vault = Vault(
            turn.vault,
            style=options.style,
            key=turn.vault_key,
            custom_kinds=detector.custom_kinds,
            numbers=turn.vault_numbers,
        )
        self.trace = Trace(publish, turn.trace)
        zones = (options.time_zone, records.profile().time_zone, turn.request.zone)
        detector = detector.local_to((*zones, turn.request.language))
        self.masker = Masker(detector, self.vault, self.trace.meter, turn.kept, turn.cleared_at)
        own = {"PER": turn.request.sender_name, "EMAIL": turn.request.claims.get("user.email")}
        for kind, value in own.items():
            if value:
                self.masker.learn(kind, value)
                self.vault.note(SENDER, value)
        self.agent = GENERAL

    @cached_property
    def context(self) -> ToolContext:
        turn, request = self.turn, self.turn.request
        sender = Identity.parse(request.sender)
        return ToolContext(
            run_id=turn.run_id,
            role=request.role,
            claims=request.claims,
            person=turn.person,
            conversation=turn.conversation,
            in_group=request.in_group,
            origin=Inbound(
                sender, request.session, request, turn.reply_to, retention=turn.retention
            ),
            profile=Profile if request.in_group else cache(lambda: self.records.profile()),
            default_zone=self.options.time_zone,
            is_supplied=self._is_supplied,
            is_customer=self.access.is_customer,
            language=self.options.language,
        )

    def _is_supplied(self, link: str) -> bool:
        said = (m for turn in (*self.turn.history, self.turn.progress.messages) for m in turn)
        return is_supplied(link, said, partial(restore_everywhere, vault=self.vault))

    @cached_property
    def available_tools(self) -> list[Tool]:
        tools = self.access.tools(self.catalog.tools)
        holds = {when: when(self.context) for when in {tool.when for tool in tools} if when}
        return [tool for tool in tools if tool.when is None or holds[tool.when]]

    def calls(self, offered: Sequence[Tool], grounds: Callable[[], str] | None = None) -> Calls:
        """``grounds`` gives the text that a model's addresses and numbers must come from."""
        turn, request = self.turn, self.turn.request
        if (pending := turn.progress.pending) and pending.verdict == Verdict.ALLOWED:
            for tool in offered:
                if tool.name == pending.approval.action:
                    self.vault.note(ALLOWED, self._allowance(tool))

        def save() -> None:
            self.records.save(turn.progress, self.vault.changes())

        def is_allowed(tool: Tool) -> bool:
            return self.vault.has_note(ALLOWED, self._allowance(tool))

        meter = self.trace.meter
        guard = Guard(offered, self.masker, self.context, self.records, meter, is_allowed, grounds)
        lifetime = self.options.approval_seconds
        return Calls(guard, request, turn.progress, save, self.trace, lifetime)

    def _allowance(self, tool: Tool) -> str:
        """It ends with /clear, and when the tool is pointed at another host."""
        return f"{tool.name} {tool.destination} {self.turn.cleared_at}"

    def report_withheld_links(self, restorer: ReplyRestorer) -> None:
        self.turn.progress.notify(WITHHELD_LINK if restorer.withheld_link else "")

    def metadata(self, latency_ms: int) -> Metadata:
        progress, meter = self.turn.progress, self.trace.meter
        said = progress.messages[:1]
        shows_evidence = self.turn.request.live and self.trace.model and not self.access.is_guest
        resumed_with_values = any(
            entry.kind != "TEXT" for m in said for _, _, entry in self.vault.known_in(m.content)
        )
        return Metadata(
            agent=self.agent,
            model=self.trace.model,
            latency_ms=latency_ms,
            pii_detected=self.masker.found_personal_data or resumed_with_values,
            sources=progress.sources,
            truncated=bool(progress.omissions),
            decision=progress.last_decision,
            actions=list(progress.actions.values()),
            evidence=progress.evidence if shows_evidence else None,
            tokens=Tokens(prompt=meter.prompt_tokens, output=meter.output_tokens),
            masked_text=said[0].content if said and self.trace.model else None,
            show_details=self.turn.shows_details,
            specialists=[
                {"agent": task.agent, "model": task.model, "latency_ms": task.latency_ms}
                for task in progress.tasks
                if self.agent == ORCHESTRATOR
            ],
        )
