"""What the rest of Sordino may ask of a human language."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from core.jsontypes import JsonObject
from core.language.phrases import Phrase


class Language(Protocol):
    """Words replies, and reads times. Cheap to use, so the gateway has one too."""

    code: str

    def say(self, phrase: Phrase) -> str:
        """A value that is itself a Phrase is said too."""


@dataclass(frozen=True, slots=True, repr=False)
class Previous:
    """The turn before, in real values: its answer, its last tool call, and what the user asked."""

    answer: str = ""
    tool: str = ""
    arguments: JsonObject = field(default_factory=dict)
    result: JsonObject = field(default_factory=dict)
    request: str = ""


class Tone(Enum):
    REQUEST = auto()
    """A question or an order."""
    PERSONAL = auto()
    """About the assistant itself."""
    REMARK = auto()


@dataclass(frozen=True, slots=True, repr=False)
class Meaning:
    """What kind of message a text is. It holds real text, so it never goes to a model or a log."""

    language: str
    requests: tuple[str, ...]
    """The parts that may each be a request of their own."""
    is_one_request: bool
    """False when unsure."""
    is_about_one_thing: bool
    """One request that lists nothing, so that one call of a tool can do. False when unsure."""
    is_small_talk: bool
    is_follow_up: bool
    """It goes on from the last request, or answers a question that the assistant asked."""
    points_at_input: bool
    """It says "this" or "the above", which would mean a quoted or attached text."""
    tone: Tone
    query: str
    """The text, and for a follow-up also what it leaves out."""


class Understanding(Protocol):
    """Reads a user's message. It gets real text, so it must run inside the worker."""

    def read(self, text: str, previous: Previous | None = None) -> Meaning: ...
