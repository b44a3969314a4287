"""A file of cases: conversations, and what is expected of each turn."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    model_validator,
)
from pydantic_core import to_jsonable_python

from adapters.fields import ENTRY, Lower, OneOrMore, Text
from adapters.language.catalogues import SPOKEN
from bot.cli.evaluation.matching import pattern_in
from bot.config.yamlfiles import load_yaml
from core.errors import SetupError
from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.messages import MAX_MESSAGE_CHARS
from core.outcomes import Outcome

MAX_CASES = 10_000
MAX_TURNS = 100
_NAME_CHARS = 70


def _with_valid_patterns(given: Json) -> Json:
    if isinstance(given, dict | list):
        for inner in given.values() if isinstance(given, dict) else given:
            _with_valid_patterns(inner)
    elif isinstance(given, str):
        try:
            pattern_in(given)
        except re.error as error:
            raise ValueError(f"{given} is no regular expression: {error.msg}") from None
    return given


def _by_name(given: object) -> object:
    """Actions may also be listed as a run's metadata lists them."""
    if isinstance(given, list) and all(isinstance(action, dict) for action in given):
        return {action.get("name"): action.get("outcome") for action in given}
    return given


def _spoken(code: str) -> str:
    if code not in SPOKEN:
        raise ValueError(f"write one of {', '.join(SPOKEN)}")
    return code


# YAML reads 2027-03-01 as a date.
_AS_JSON = BeforeValidator(to_jsonable_python)
_PATTERNS = AfterValidator(_with_valid_patterns)
_Wording = Annotated[Text, _AS_JSON, _PATTERNS]
_Wordings = Annotated[tuple[_Wording, ...], OneOrMore]
_Message = Annotated[str, Field(max_length=MAX_MESSAGE_CHARS)]
_Language = Annotated[str, Lower, AfterValidator(_spoken)]
_Files = Annotated[tuple[Path, ...], OneOrMore]


class Stated(BaseModel):
    """What the tools give, each by its name, in place of running."""

    model_config = ENTRY

    results: Annotated[JsonObject, _AS_JSON] = Field(default_factory=dict)
    errors: dict[str, Text] = Field(default_factory=dict)
    timeouts: Annotated[tuple[Text, ...], OneOrMore] = ()

    @property
    def stated_tools(self) -> set[str]:
        return {*self.results, *self.errors, *self.timeouts}


class Turn(Stated):
    """One message, and what is expected of its answer."""

    say: _Message = ""
    input: _Message = ""
    instructions: _Message = ""
    output_schema: Annotated[JsonObject | None, _AS_JSON] = None
    files: _Files = ()
    checks: Annotated[int, Field(ge=0, le=MAX_TURNS)] = 0
    """In place of a message: how often the watches are checked. Their notices are the answer."""
    quiet: bool = False
    """Those checks give no notice."""
    decision: Annotated[Literal["approve", "deny", "expire"] | None, Lower] = None

    contains: Annotated[tuple[Annotated[_Wordings, Field(min_length=1)], ...], OneOrMore] = ()
    """Each entry lists alternatives."""
    never: _Wordings = ()
    sources: Annotated[tuple[Text, ...], OneOrMore] | None = None
    answered: bool | None = None
    language: _Language | None = None
    tool: str | None = None
    """A name, or "none"."""
    arguments: Annotated[JsonObject, _AS_JSON, _PATTERNS] = Field(default_factory=dict)
    actions: Annotated[dict[str, Outcome] | None, BeforeValidator(_by_name)] = None
    output: Annotated[Json, _AS_JSON, _PATTERNS] = None

    @property
    def expected_tool(self) -> str | None:
        return None if (self.tool or "none").lower() == "none" else self.tool

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not ((has_message := self.say or self.input or self.files) or self.checks):
            raise ValueError("give it `say`, the user's message")
        if has_message and (self.checks or self.quiet):
            raise ValueError("`checks` and `quiet` need a turn of their own, without a message")
        if self.arguments and not self.expected_tool:
            raise ValueError("`arguments` needs the `tool` that gets them")
        if self.output is not None and self.output_schema is None:
            raise ValueError("`output` needs an `output_schema`")
        return self


class User(BaseModel):
    """What a site or a workflow vouches for."""

    model_config = ENTRY

    id: Text = "1"
    email: Text | None = None
    name: Text | None = None


class Setting(Stated):
    """Who speaks, and what holds in every turn."""

    agent: Text | None = None
    role: Annotated[Role | None, Lower] = None
    channel: Annotated[Literal["http", "widget", "n8n", "telegram"] | None, Lower] = None
    user: User | None = None
    files: _Files = ()
    """Uploaded before the conversation begins."""
    never: _Wordings = ()
    answered: bool | None = None
    """For the turns that do not say."""
    language: _Language | None = None
    """Of the answers, likewise."""


class Conversation(Setting):
    name: str = ""
    turns: Annotated[tuple[Turn, ...], Field(min_length=1, max_length=MAX_TURNS)]


class _Request(BaseModel):
    """A first message, of which only the first call is judged."""

    model_config = ENTRY

    name: str = ""
    request: Annotated[_Message, Field(min_length=1)]
    tool: str | None
    """Required, so that a forgotten one does not pass for "no tool"."""
    arguments: Annotated[JsonObject, _AS_JSON, _PATTERNS] = Field(default_factory=dict)
    role: Annotated[Role, Lower] = Role.OPERATOR
    agent: str | None = None


class Case(Conversation):
    """A conversation that is ready to be played."""

    file: str = ""
    kind: Literal["conversation", "request", "recent"] = "conversation"
    """A single request ends at its first call, and the built-in tools compete as if they all had
    data. A recent question ends at a call that would need a stated result, and is not judged."""

    @property
    def named_tools(self) -> Iterator[str]:
        yield from self.stated_tools
        for turn in self.turns:
            yield from filter(None, (turn.expected_tool, *turn.stated_tools, *(turn.actions or ())))


def _kind_of(entry: object) -> str:
    keys = set(entry) if isinstance(entry, dict) else set()
    return "<request>" if keys & {"request", "tool"} and "turns" not in keys else "<conversation>"


class _File(BaseModel):
    model_config = ENTRY

    cases: Annotated[
        tuple[
            Annotated[
                Annotated[Conversation, Tag("<conversation>")]
                | Annotated[_Request, Tag("<request>")],
                Discriminator(_kind_of),
            ],
            ...,
        ],
        Field(min_length=1, max_length=MAX_CASES),
    ]
    defaults: Setting = Setting()


def name_from(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _NAME_CHARS else f"{line[: _NAME_CHARS - 1]}…"


def load_cases(path: Path) -> list[Case]:
    """Raises SetupError, which names the entry and its fix."""
    file = load_yaml(path, _File, {})
    return [
        _of_request(entry, path)
        if isinstance(entry, _Request)
        else _of_conversation(entry, file.defaults, path)
        for entry in file.cases
    ]


def check_tool_names(cases: Iterable[Case], tools: Collection[str]) -> None:
    """A misspelt name would look like a fault of the model."""
    for case in cases:
        if unknown := min(set(case.named_tools).difference(tools), default=None):
            near = get_close_matches(unknown, tools, 1)
            mend = f"Write {near[0]}" if near else "Correct the name, or switch the tool on"
            raise SetupError(f"{case.file}: {case.name}: there is no tool {unknown}. {mend}.")


def check_agent_names(cases: Iterable[Case], agents: Collection[str]) -> None:
    """A visitor would get the widget's agent in place of a misspelt one."""
    for case in cases:
        if case.agent and case.agent.lower() not in agents:
            known = ", ".join(get_close_matches(case.agent, agents, 1) or sorted(agents))
            raise SetupError(
                f"{case.file}: {case.name}: there is no agent {case.agent}. Use {known}."
            )


def _of_request(entry: _Request, path: Path) -> Case:
    turn = Turn(say=entry.request, tool=entry.tool or "none")
    return Case(
        name=entry.name or name_from(entry.request),
        turns=(turn.model_copy(update={"arguments": entry.arguments}),),
        role=entry.role,
        agent=entry.agent,
        channel="http",
        # So that bound tools are offered too.
        user=User(email="user@example.com", name="Rehearsal"),
        file=str(path),
        kind="request",
    )


def _of_conversation(entry: Conversation, defaults: Setting, path: Path) -> Case:
    def found(files: tuple[Path, ...]) -> tuple[Path, ...]:
        paths = tuple((path.parent / file.expanduser()).absolute() for file in files)
        if missing := next((file for file in paths if not file.is_file()), None):
            raise SetupError(f"{path}: {name}: there is no file {missing}.")
        return paths

    def completed(turn: Turn) -> Turn:
        unsaid = {"answered", "language"} - turn.model_fields_set
        expected = {key: own.get(key, getattr(defaults, key)) for key in unsaid}
        return turn.model_copy(update={"files": found(turn.files), **expected})

    first = entry.turns[0]
    name = entry.name or name_from(
        first.say or first.input or " ".join(f.name for f in first.files[:1])
    )
    own = {key: getattr(entry, key) for key in entry.model_fields_set}
    inherited = defaults.stated_tools - entry.stated_tools
    merged = {
        "name": name,
        "files": found(own.get("files", defaults.files)),
        "turns": tuple(map(completed, entry.turns)),
        "never": defaults.never + entry.never,
        "results": entry.results | {t: r for t, r in defaults.results.items() if t in inherited},
        "errors": entry.errors | {t: e for t, e in defaults.errors.items() if t in inherited},
        "timeouts": (*entry.timeouts, *inherited.intersection(defaults.timeouts)),
    }
    return Case(**dict(defaults) | own | merged, file=str(path))
