"""What the rest of Sordino may ask of a human language."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import date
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
    met_small_talk: bool = False
    """The call asked back, and the reply seems to be small talk, as "thanks" but also "pm" does."""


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

    def read_numbers(self, text: str) -> set[int]:
        """Empty unless the whole text picks entries of a list, as "2 and #3" does."""

    def read_time(self, words: str) -> When:
        """A moment or a repetition, with any corrections after it. Raises Unclear."""

    def read_stretch(self, words: str) -> When:
        """Like `read_time`, but also a period, or a time with its end: "Friday from 3 to 5"."""

    def split_stretches(self, text: str) -> tuple[str, list[str]]:
        """The other words of a sentence, and each run of words for a stretch or a shift."""

    def find_shift(self, text: str) -> str:
        """The shift in "bring it forward an hour", in words for `read_shift`. Else empty."""

    def find_length(self, text: str) -> list[tuple[float, str]]:
        """That of "a 30 minute call". Else empty."""

    def find_step(self, text: str) -> tuple[float, str] | None:
        """The signed length in "and the day after?", unless the text names another time too."""

    def split_own_time(self, text: str) -> tuple[str, When]:
        """The other words, and the day or hour by which a thing is named: "le rdv du 14"."""

    def means_a_series(self, text: str) -> bool:
        """Whether it speaks of every repeat of something, as "all of them" does."""

    def counts_from_today(self, text: str) -> bool:
        """Whether it says "this" or "the coming", which sets a weekday apart from any other."""

    def find_position(self, text: str) -> int | None:
        """The place in a list that "the second one" names, from 1. The last is -1."""

    def read_shift(self, words: str) -> list[tuple[float, str]]:
        """The signed lengths of "an hour later" or "minus 3 days". Empty for any other words."""

    def read_date(self, words: str) -> When | None:
        """One day of any century, as in "14 July 1989" or "45 days ago". None for other words."""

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


@dataclass(frozen=True, slots=True, repr=False)
class Meaning:
    """What kind of message a text is. It holds real text, so it never goes to a model or a log."""

    language: str
    """Its code. A message that shows none, such as "ok" or a name, keeps that of the one before."""
    kind: Kind
    may_be_general: bool
    """It may, despite its kind, ask for no more than general knowledge or a text."""
    may_be_own: bool
    """It may, despite its kind, ask about the user's or the owner's affairs."""
    may_seek_records: bool
    """It may ask for what a tool looks up, such as an order or the stock, and not for a policy."""
    is_about_now: bool
    """It asks for news, a market's price or the weather, which no model can know by itself."""
    requests: tuple[str, ...]
    """The parts that may each be a request of their own, or else the whole text."""
    is_one_request: bool
    """False when unsure."""
    is_about_one_thing: bool
    """One request that lists nothing, so that one call of a tool can do. False when unsure."""
    is_follow_up: bool
    """It goes on from the last request, or answers a question that the assistant asked."""
    repeats: bool
    """A follow-up that asks nothing by itself, as "and tomorrow?", "the second" and "yes" do."""
    points_at_input: bool
    """It says "this" or "the above", which would mean a quoted or attached text."""
    query: str
    """The text, and for a follow-up also what it leaves out."""

    @property
    def is_small_talk(self) -> bool:
        return self.kind == "small_talk"

    @property
    def asks_about_own_affairs(self) -> bool:
        """Also if it only may, and otherwise asks for general knowledge."""
        return self.kind == "own_affairs" or (self.kind == "general" and self.may_be_own)


@dataclass(frozen=True, slots=True)
class ToolText:
    """What is written about a tool."""

    name: str
    description: str
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Likeness:
    """How well a message fits each tool, by the tool's name."""

    trained: Mapping[str, float]
    """The probabilities of the built-in tools. What is left of 1 is that of none."""
    described: Mapping[str, float]
    """The log-odds of the tools that are known by their description or examples."""
    exemplified: Set[str]
    """The tools that have an example which says nearly the same."""
    action: float
    """The probability that the message asks for something to be done."""


class ToolIndex(Protocol):
    trained: Set[str]
    """The built-in tools, which it knows by name."""
    lookups: Set[str]
    """The tools whose description says that they only look something up."""

    def compare(self, text: str) -> Likeness: ...


class Understanding(Protocol):
    """Reads a user's message. It gets real text, so it must run inside the worker."""

    def read(self, text: str, previous: Previous | None = None) -> Meaning: ...

    def index(self, tools: Sequence[ToolText]) -> ToolIndex:
        """Slow the first time that it sees a tool."""


class PersonRequests(Protocol):
    """Reads whether a visitor wants a person. It gets real text, as an Understanding does."""

    def wish(self, text: str) -> float:
        """How surely the message asks for one, from about 0 to about 1."""

    def accepts(self, text: str) -> bool | None:
        """For the reply to an offer: True for a yes, False for a no, and None for anything else."""
