"""What came of a case. `--json` prints these shapes."""

from typing import Literal, TypeAlias, get_args

from pydantic import BaseModel, Field, computed_field

from core.jsontypes import Json, JsonObject
from core.runs import Action, Decision

Verdict: TypeAlias = Literal["right", "unjudged", "declined", "failed", "wrong"]
"""From the best to the worst. A turn that has failed gave no answer at all."""
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
PASSING = ("right", "unjudged")


class Call(BaseModel):
    name: str
    arguments: JsonObject
    """Real values."""


class Exchange(BaseModel):
    """One request to a model and its raw reply, both masked."""

    messages: list[JsonObject]
    tools: list[str]
    reply_schema: JsonObject | None
    reply: str = ""
    prompt_tokens: int | None = None
    cached_tokens: int | None = None
    output_tokens: int | None = None
    seconds: float = 0


class PlayedTurn(BaseModel):
    say: str
    answer: str = ""
    answered: bool = True
    output: Json = None
    error: str | None = None
    sources: list[str] = Field(default_factory=list)
    notices: list[str] = Field(default_factory=list)
    offered: list[str] = Field(default_factory=list)
    """The tools that the model could choose from."""
    calls: list[Call] = Field(default_factory=list)
    approvals: list[str] = Field(default_factory=list)
    """The tools that asked for one."""
    decision: Decision | None = None
    actions: list[Action] = Field(default_factory=list)
    seconds: float = 0
    first_word_seconds: float | None = None
    model_seconds: float = 0
    exchanges: list[Exchange] = Field(default_factory=list)

    verdict: Verdict = "right"
    faults: list[str] = Field(default_factory=list)
    hints: list[str] = Field(default_factory=list)


class PlayedCase(BaseModel):
    name: str
    file: str
    configuration: str
    turns: list[PlayedTurn] = Field(default_factory=list)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> Verdict:
        return max((turn.verdict for turn in self.turns), key=VERDICTS.index, default="right")
