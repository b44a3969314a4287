"""What the rest of Sordino may ask of a human language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import Literal, Protocol, TypeAlias

from core.jsontypes import JsonObject
from core.language.intents import Intent
from core.language.times import DayStyle, When


@dataclass(frozen=True, slots=True, repr=False)
class Previous:
    """The turn before, in real values: its answer, its last tool call, and what the user asked."""

    answer: str = ""
    tool: str = ""
    arguments: JsonObject = field(default_factory=dict)
    result: JsonObject = field(default_factory=dict)
    request: str = ""
    earlier: tuple[str, ...] = ()
    """What the user asked before that, the oldest first."""


@dataclass(frozen=True, slots=True, repr=False)
class Statement:
    """Something that a person says about themselves."""

    text: str
    home_town: str = ""
    time_zone: str = ""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Word lists for the toolkits. The first four hold terms, and the others lower-case words."""

    everyday: frozenset[str]
    """As common in chat as in a request, so they count for little in a search."""
    recalling: frozenset[str]
    """They ask for a memory, and do not say which."""
    home: frozenset[str]
    zone: frozenset[str]
    everything: frozenset[str]
    that: frozenset[str]


class Language(Protocol):
    """Words replies, and reads the requests that need no model. Cheap, so the gateway has one."""

    code: str
    vocabulary: Vocabulary

    def say(self, phrase: str) -> str:
        """Words a Phrase, and each Phrase among its values. Other text comes back as it is."""

    def day(self, day: date, style: DayStyle) -> str: ...

    def number(self, value: float) -> str: ...

    def listed(self, items: Sequence[str]) -> str:
        """As in "a, b and c"."""

    def terms(self, text: str) -> list[str]:
        """The stems of the words that are worth searching for."""

    def read_request(self, intent: Intent, line: str, previous: Previous) -> dict[str, str] | None:
        """The arguments, if the whole line is this one request."""

    def is_order(self, intent: Intent, text: str) -> bool | None:
        """For REMIND and REMEMBER: False for "do you remember X?", and None when unsure."""

    def read_numbers(self, text: str) -> set[int]:
        """Empty unless the whole text picks entries of a list, as "2 and #3" does."""

    def read_time(self, words: str) -> When:
        """A moment or a repetition, with any corrections after it. Raises Unclear."""

    def split_time(self, text: str) -> tuple[str, str]:
        """The what and the when of "to call Ann at 9". Either may be empty."""

    def answered_zone(self, words: str) -> str:
        """The zone, if the last correction of a time names one and nothing else."""

    def read_period(self, words: str) -> When | None:
        """None unless all the words name some days."""

    def find_periods(self, text: str) -> list[When]:
        """Everything in a sentence that is about a date."""

    def read_place(self, text: str) -> tuple[str, str, str]:
        """The place, period and unit of "in Paris tomorrow in Celsius". "Here" is no place."""

    def read_statements(self, text: str, is_town: Callable[[str], bool]) -> list[Statement] | None:
        """A home town and a time zone each stand apart from the rest. None for an unknown zone."""


Kind: TypeAlias = Literal["small_talk", "own_affairs", "action", "general", "writing", "remark"]
"""What a message is after.

- own_affairs asks about the user's or the owner's affairs: my lease, my order, opening hours.
- action asks for something to be done, whether or not a tool can do it.
- general asks for general knowledge, advice or maths.
- writing asks for a text to be written, translated, summarised or extracted from.
- remark tells something, and asks nothing.
"""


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
    kind: Kind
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
