"""A toolkit: tools, and the commands, passages, file readers, jobs and chores beside them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

from core.messages import Upload
from core.runs import Source
from core.tools.context import ToolContext
from core.tools.declaration import Tool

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
class Toolkit:
    tools: tuple[Tool, ...] = ()
    commands: tuple[Command, ...] = ()
    recalls: tuple[Recall, ...] = ()
    intakes: Mapping[str, Intake] = field(default_factory=dict)
    """By an upload's purpose. One without is offered to each in turn."""
    jobs: Mapping[str, Callable[["TurnScope"], "Answer"]] = field(default_factory=dict)
    chores: tuple[Chore, ...] = ()
    transcribe: Callable[[BinaryIO], str] | None = None
    """Speech to text. Raises FileRefused."""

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
        )
