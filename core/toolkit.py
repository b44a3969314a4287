"""A toolkit: tools, and the commands, passages, file readers, jobs and chores beside them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, BinaryIO, Protocol, TypeAlias

from core.messages import Upload
from core.runs import Source
from core.tools.context import ToolContext
from core.tools.declaration import Tool
from core.tools.observation import Observe

if TYPE_CHECKING:
    # Every command imports this module, and few need the turn.
    from core.turn.scope import Answer, TurnScope


@dataclass(frozen=True, slots=True, repr=False)
class Passage:
    """Real text for a prompt. It is masked on its way there."""

    text: str
    source: Source | None = None
    before: str = ""
    """With ``after``, up to 200 characters around it: a name may run across its edge."""
    after: str = ""
    asked_for: bool = False
    """The user asked for this very text, as for a summary, so all such passages that fit go in."""
    public: bool = False
    """The operator says that it names no private person."""
    heading: str = ""
    """What it stands under, if its text does not say so."""
    instead_of: frozenset[str] = frozenset()
    """The tools that would find it again, which a small model is then spared."""
    question: str = ""
    """Set, with ``answer``, if it is an entry of an FAQ."""
    answer: str = ""


@dataclass(frozen=True, slots=True, repr=False)
class FaqMatch:
    entry: Passage
    chance: float
    """That this entry answers the message. Those of one message add up to one at most."""
    is_verbatim: bool = False
    """The message is the entry's question."""


class Faq(Protocol):
    """The FAQ entries among the documents that a sender may read. It is given real text."""

    searches: frozenset[str]
    """The tools that would only find the same entries."""

    def exists(self, context: ToolContext) -> bool: ...

    def match(self, context: ToolContext, text: str, query: str = "") -> Sequence[FaqMatch]:
        """The best first. ``query`` is a follow-up with what it leaves out.

        Empty if the message cannot be compared, as when the sentence model is missing.
        """

    def chance_in(self, text: str, statements: Sequence[str]) -> float:
        """That one of some statements, which belong to no FAQ, answers the message."""

    def pick(self, text: str, count: int) -> int | None:
        """Which of so many offered questions the text picks, from 1. 0 turns them all down."""


@dataclass(frozen=True, slots=True, repr=False)
class Received:
    report: str
    """One line for the sender."""
    passages: tuple[Passage, ...] = ()
    """For a question that came with the file."""


Recall: TypeAlias = Callable[[ToolContext, str], Sequence[Passage]]
"""The passages that bear on a request, the best first. Asked in every turn but small talk."""
Intake: TypeAlias = Callable[[ToolContext, Upload, BinaryIO], Received | None]
"""None for a file of another kind; raises FileRefused for a bad one. Safe to repeat."""


@dataclass(frozen=True, slots=True)
class Command:
    usage: str
    """Such as "/vault"."""
    summary: str
    answer: Callable[[ToolContext, str], str]
    """Takes the words after the command. No model reads its reply."""
    tools: frozenset[str] = frozenset()
    """Those of its toolkit. /help lists it for a sender who may use one of them."""


@dataclass(frozen=True, slots=True)
class Chore:
    """A periodic task. Every worker runs it, so it must be safe to run twice at once."""

    name: str
    seconds: float
    run: Callable[[], object]


@dataclass(frozen=True, slots=True)
class BriefingPart:
    """A toolkit's share of the morning briefing."""

    tool: str
    """It is written for those who are offered this tool, and passes the guard in its name."""
    heading: str
    place: int
    """The lowest comes first."""
    write: Callable[[ToolContext], str]
    """Asks no model, and raises ToolError. An empty text leaves the part out."""


@dataclass(frozen=True, slots=True)
class Toolkit:
    tools: tuple[Tool, ...] = ()
    commands: tuple[Command, ...] = ()
    recalls: tuple[Recall, ...] = ()
    intakes: Mapping[str, Intake] = field(default_factory=dict)
    """By an upload's purpose. One without is offered to each in turn."""
    jobs: Mapping[str, Callable[["TurnScope"], "Answer"]] = field(default_factory=dict)
    chores: tuple[Chore, ...] = ()
    transcribe: Callable[[BinaryIO, str], str] | None = None
    """Speech to text, given the tag of the speaker's usual language. Raises FileRefused."""
    faq: Faq | None = None
    changing_tools: Callable[[], tuple[Tool, ...]] = tuple
    """Those that come and go with their servers. Asked in every turn."""
    briefing: tuple[BriefingPart, ...] = ()
    observers: Mapping[str, Observe] = field(default_factory=dict)
    """By a tool's name: what a watch runs in its place, once the guard has admitted the call."""

    @staticmethod
    def joined(toolkits: Iterable["Toolkit"]) -> "Toolkit":
        kits = list(toolkits)
        return Toolkit(
            tools=tuple(tool for kit in kits for tool in kit.tools),
            commands=tuple(
                replace(command, tools=command.tools or frozenset(t.name for t in kit.tools))
                for kit in kits
                for command in kit.commands
            ),
            recalls=tuple(recall for kit in kits for recall in kit.recalls),
            intakes={name: intake for kit in kits for name, intake in kit.intakes.items()},
            jobs={name: job for kit in kits for name, job in kit.jobs.items()},
            chores=tuple(chore for kit in kits for chore in kit.chores),
            transcribe=next((kit.transcribe for kit in kits if kit.transcribe), None),
            faq=next((kit.faq for kit in kits if kit.faq), None),
            changing_tools=lambda: tuple(tool for kit in kits for tool in kit.changing_tools()),
            briefing=tuple(part for kit in kits for part in kit.briefing),
            observers={name: observe for kit in kits for name, observe in kit.observers.items()},
        )
