"""The port through which a watch and the briefing use the sender's other tools."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from core.jsontypes import Json, JsonObject
from core.tools.context import ToolContext
from core.tools.declaration import Reach
from core.tools.observation import Observation


@dataclass(frozen=True, slots=True, repr=False)
class Lookup:
    """A call of a reading tool, in real values, on the terms on which the guard admitted it."""

    tool: str
    arguments: JsonObject
    reach: Reach
    destination: str
    allowed_in: tuple[str, int] | None = None
    """If it sends personal values out: the conversation that allowed it, and its last /clear."""


@dataclass(frozen=True, slots=True)
class Judgement:
    holds: bool = False
    digest: str = ""
    """Of the masked text that was judged."""


class Lookups(Protocol):
    """It takes and gives real values, and masks what a model reads. Failures are ToolErrors."""

    @property
    def context(self) -> ToolContext: ...

    def own_words(self) -> str:
        """The message, less any other order in it."""

    def wording(self, passed: str) -> str:
        """The wish, given what a model passed for it."""

    def masked(self, text: str) -> str:
        """As a model may read it."""

    def keep(self, text: str) -> None:
        """Has its personal values masked in all of the sender's conversations."""

    def look_up(self, wish: str, but_for: str) -> tuple[Lookup, Observation]:
        """Finds the reading tool for the wish, other than the one named, and calls it."""

    def repeat(self, lookup: Lookup, memo: Json) -> Observation:
        """Asks no model."""

    def choose(
        self, lookup: Lookup, wish: str, seen: Observation, tests: Mapping[str, Sequence[str]]
    ) -> tuple[str, str]:
        """The value that the wish is about, by its name, and one of its tests."""

    def judge(
        self, lookup: Lookup, wish: str, seen: Observation, name: str, last: Judgement
    ) -> Judgement:
        """Whether that value fulfils the wish. A model is asked only about a new masked text."""

    def briefing(self, context: ToolContext) -> str:
        """The parts that the toolkits write. Empty if there is none."""
