"""The ``agents:``, ``pins:`` and ``rules:`` sections of sordino.yaml."""

from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, Field, ValidationInfo, model_validator
from pydantic_core import to_jsonable_python

from adapters.fields import ENTRY, Lower, Text, Words
from adapters.models.options import Provider
from adapters.service_secrets import filled
from core.identity import Role
from core.jsontypes import JsonObject
from core.routing.rules import MAX_REQUEST_CHARS, MAX_SLOTS, SLOT, Rule
from core.routing.specialists import DEFAULT_STEPS, GENERAL, MOST_STEPS, ORCHESTRATOR, RULES
from core.runs import HANDOFF, PERSON

AgentName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$"), Lower]
_Phrase = Annotated[str, Field(min_length=1, max_length=MAX_REQUEST_CHARS)]


class AgentEntry(BaseModel):
    model_config = ENTRY

    name: AgentName
    description: Text
    instructions: str = ""
    groups: Words = ()
    tools: Words = ()
    shortcuts: Words = ()
    max_steps: Annotated[int, Field(ge=1, le=MOST_STEPS)] | None = None
    model: Text | None = None
    provider: Annotated[Provider | None, Lower] = None
    base_url: Text | None = Field(default=None, repr=False)
    api_key: Text | None = Field(default=None, repr=False)

    @property
    def steps(self) -> int:
        """The general agent is bounded by AGENT_MAX_ITERATIONS alone."""
        return self.max_steps or (MOST_STEPS if self.name == GENERAL else DEFAULT_STEPS)

    @model_validator(mode="after")
    def _fill(self, info: ValidationInfo) -> Self:
        if self.name in (ORCHESTRATOR, RULES, "command", "files", PERSON, HANDOFF):
            raise ValueError(f"{self.name} is reserved: choose another name")
        self.base_url = self.base_url and filled(self.base_url, info.context)
        self.api_key = self.api_key and filled(self.api_key, info.context)
        return self


class PinEntry(BaseModel):
    model_config = ENTRY

    agent: AgentName
    channel: Annotated[Text | None, Lower] = None
    role: Annotated[Role | None, Lower] = None


class RuleEntry(BaseModel):
    model_config = ENTRY

    match: Annotated[
        tuple[_Phrase, ...],
        Field(min_length=1),
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    ]
    tool: str = ""
    arguments: JsonObject = Field(default_factory=dict)
    reply: str = ""

    @model_validator(mode="after")
    def _can_answer(self) -> Self:
        if not (self.tool or self.reply):
            raise ValueError("give it a tool, a reply, or both")
        for phrase in self.match:
            slots = SLOT.findall(phrase)
            if len(slots) > MAX_SLOTS or not SLOT.sub("", phrase).strip():
                raise ValueError(f"a phrase needs words of its own, and at most {MAX_SLOTS} slots")
            if slots and not self.tool:
                raise ValueError(f"{{{slots[0]}}} would be an argument, so the rule needs a tool")
        return self

    def as_rule(self) -> Rule:
        return Rule(self.match, self.tool, to_jsonable_python(self.arguments), self.reply)
