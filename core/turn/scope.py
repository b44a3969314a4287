"""The vault, masker, trace and tools of one turn, and the answer that it gives."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from core import frames
from core.asking.asker import ToolMode
from core.asking.output import Output
from core.asking.prompts import NOTHING, Transcript
from core.asking.trace import Trace
from core.checking.judges import Judges
from core.identity import Identity
from core.jsontypes import Json
from core.language.english.language import ENGLISH
from core.language.known import Languages, Preference
from core.language.phrases import Phrase
from core.language.ports import Language, Meaning, PersonRequests, Previous, Understanding
from core.messages import PROXY_JOB, Inbound, Request
from core.meter import Meter
from core.model import Message, Model
from core.privacy.masker import Masker
from core.privacy.restore import restore_everywhere
from core.privacy.spans import Detector, Masked
from core.privacy.styles import Style
from core.privacy.vault import SENDER, Vault
from core.routing.planner import Planner
from core.routing.registry import ToolCatalog
from core.routing.specialists import Roster
from core.routing.tool_picker import LastTurn
from core.runs import Attachment, Evidence, Source
from core.tools.context import Enclosures, Profile, ToolContext
from core.tools.declaration import Tool
from core.tools.lookups import Lookups
from core.tools.supplied import is_supplied
from core.turn.access import Access
from core.turn.state import Draft, Effect, Progress, Records, Turn

if TYPE_CHECKING:  # A toolkit's jobs take a scope.
    from core.toolkit import Received, Toolkit

# How far back a follow-up may find its subject.
_SUBJECT_TURNS = 4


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
    """For users who have not named their own."""
    languages: Languages = field(default_factory=Languages)
    language: Language = ENGLISH
    """In a scope, that of its turn."""
    judges: Judges | None = None
    """Without them, answers are checked by their words alone."""
    person_requests: PersonRequests | None = None
    """Without it, only the button calls a person."""
    understanding: Understanding = field(kw_only=True)


@dataclass(frozen=True, slots=True, repr=False)
class Answer:
    """The reply of a turn, in real values. Its text may be a Phrase."""

    text: str = ""
    output: Json = None
    attachments: tuple[Attachment, ...] = ()
    effect: Effect | None = None
    agent: str = ""
    """Who answered. A job need not say, since it goes by its own name."""
    evidence: Evidence = field(default_factory=Evidence)
    answered: bool = True
    suggestions: tuple[str, ...] = ()
    language: Preference | None = None
    """Set by /language."""


@dataclass(slots=True, repr=False)
class Material:
    """The parts of a prompt that are masked once, when a model first needs them."""

    history: tuple[Transcript, ...] | None = None
    instructions: Masked = NOTHING
    passages: list[tuple[Masked, Source | None]] | None = None
    faq_reply: Draft | None = None
    """The FAQ's entry or its offer of questions, for when a small model finds no answer."""


@dataclass(frozen=True, repr=False)
class TurnScope:
    """What every step of a turn is given. Properties are worked out on first use."""

    turn: Turn
    records: Records
    trace: Trace
    masker: Masker
    options: AgentOptions
    models: Models
    catalog: ToolCatalog
    roster: Roster
    toolkit: "Toolkit"
    is_withdrawn: Callable[[Tool], bool]
    """Whether a configuration saved since the turn began takes the tool from the sender."""
    lookups_in: Callable[["TurnScope"], Lookups]
    received: tuple["Received", ...] = ()
    """The files that came with the message."""
    material: Material = field(default_factory=Material)
    enclosures: Enclosures = field(default_factory=Enclosures)
    """What toolkits add to the reply outside a tool call."""

    @property
    def request(self) -> Request:
        return self.turn.request

    @property
    def progress(self) -> Progress:
        return self.turn.progress

    @property
    def vault(self) -> Vault:
        return self.masker.vault

    def say(self, text: str) -> str:
        """A Phrase in the user's language."""
        return self.options.language.say(text)

    def enter_phase(self, name: str, description: Phrase, **more: Json) -> None:
        """Tells a user who is watching what the turn does now."""
        self.trace.emit(frames.phase(name, self.say(description)) | more)

    def save(self) -> None:
        """Stores the progress, so that another worker could go on from here."""
        self.progress.word_notices(self.options.language)
        self.records.save(self.progress, self.vault.changes())

    def messages(self) -> Iterator[Message]:
        """The whole conversation: its earlier turns, stored or supplied, and this one."""
        supplied = None if self.request.history is None else self.material.history
        for turn in self.turn.history if supplied is None else supplied:
            yield from turn
        yield from self.progress.messages

    @cached_property
    def access(self) -> Access:
        return Access(self.request, self.roster)

    @cached_property
    def context(self) -> ToolContext:
        turn, request = self.turn, self.request
        sender = Identity.parse(request.sender)
        restore = partial(restore_everywhere, vault=self.vault)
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
            is_supplied=lambda link: is_supplied(link, self.messages(), restore),
            enclosures=self.enclosures,
            is_customer=self.access.is_customer,
            language=self.options.language,
            previous=lambda: self.previous,
            refers_back=self._refers_back,
            is_follow_up=lambda: self.meaning.is_follow_up,
            last_bookmark=self._last_bookmark,
            mark_personal=self.masker.learn,
            was_masked=lambda value: any(entry.value == value for entry in self.vault.entries),
            lookups=self.lookups_in(self),
            show_progress=lambda description: self.enter_phase("files", description),
        )

    def _refers_back(self) -> bool:
        meaning = self.meaning
        return meaning.points_at_input and (meaning.is_follow_up or meaning.kind == "action")

    def _last_bookmark(self, tools: Collection[str]) -> str:
        left = [m.bookmark for m in self.messages() if m.bookmark and m.tool_name in tools]
        return left[-1] if left else ""

    @cached_property
    def available_tools(self) -> list[Tool]:
        tools = self.access.tools(self.catalog.tools)
        holds = {when: when(self.context) for when in {tool.when for tool in tools} if when}
        return [tool for tool in tools if tool.when is None or holds[tool.when]]

    @cached_property
    def planner(self) -> Planner:
        last = self.turn.history[-1] if self.turn.history else ()
        return Planner(
            self.roster,
            self.catalog.retriever,
            self.available_tools,
            self.request.text,
            self.options.understanding,
            self.meaning,
            self.context,
            LastTurn(self.turn.last_offered, {m.tool_name for m in last if m.tool_name}),
            self.access.after_signing_in(self.catalog.tools),
        )

    @cached_property
    def output(self) -> Output | None:
        """Set if the caller wants the answer as data."""
        schema = self.request.output_schema
        return None if schema is None else Output(schema, self.masker)

    @cached_property
    def previous(self) -> Previous:
        """The last stored turn, without the arguments and result of its call: they may be long."""
        if not self.turn.history:
            return Previous()
        last = self.turn.history[-1]
        question, answer = (restore_everywhere(last[i].content, self.vault) for i in (0, -1))
        tool = next((m.tool_name for m in reversed(last) if m.tool_name), "")
        return Previous(answer, tool, request=question)

    @cached_property
    def meaning(self) -> Meaning:
        if supplied := self.request.history:
            *before, (question, answer) = supplied[-_SUBJECT_TURNS:]
            previous = Previous(answer, request=question, earlier=tuple(q for q, _ in before))
        else:
            turns = self.turn.history[-_SUBJECT_TURNS:-1]
            earlier = tuple(restore_everywhere(turn[0].content, self.vault) for turn in turns)
            previous = replace(self.previous, earlier=earlier)
        return self.options.understanding.read(self.request.text, previous)


def masker_for(
    turn: Turn, records: Records, detector: Detector, options: AgentOptions, meter: Meter
) -> Masker:
    """A masker over the conversation's vault, which knows the sender's own name and address."""
    request = turn.request
    vault = Vault(
        turn.vault,
        style=options.style,
        key=turn.vault_key,
        custom_kinds=detector.custom_kinds,
        numbers=turn.vault_numbers,
        for_code=request.job == PROXY_JOB,
    )
    locales = (options.time_zone, records.profile().time_zone, request.zone, request.language)
    masker = Masker(detector.local_to(locales), vault, meter, turn.kept, turn.cleared_at)
    for kind, value in (("PER", request.sender_name), ("EMAIL", request.claims.get("user.email"))):
        if value:
            masker.learn(kind, value)
            vault.note(SENDER, value)
    return masker
