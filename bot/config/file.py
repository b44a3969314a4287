"""What the operator declares in files: sordino.yaml and the MCP whitelist."""

import difflib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    PrivateAttr,
    Tag,
    create_model,
    field_validator,
)
from pydantic.fields import FieldInfo

from adapters.channels.spec import ChannelSpec
from adapters.detection.options import DetectionOptions
from adapters.fields import ENTRY, Examples, OneOrMore, lowered
from adapters.tool_fields import ToolName
from adapters.toolkits.rest.declaration import Pace, RestDeclaration
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.spec import ToolkitSpec
from adapters.toolkits.system.spec import SPEC as SYSTEM
from adapters.toolkits.whitelist.names import assign_names
from adapters.toolkits.whitelist.whitelist import Whitelist
from bot.config.agents import AgentEntry, PinEntry, RuleEntry
from bot.config.settings import Model, Settings, yaml_key
from bot.config.yamlfiles import config_file, load_yaml
from core.errors import SetupError
from core.routing.registry import Override
from core.routing.rules import Rule
from core.routing.specialists import GENERAL
from core.tools.declaration import RESULT_TOOL


class _OverrideEntry(Override):
    """An entry under ``tools:`` that only changes a built-in or whitelisted tool."""

    model_config = ENTRY

    name: ToolName
    pace_seconds: Pace | None = None
    examples: Examples = ()

    _in_any_case = field_validator("tier", "reach", "role", mode="before")(lowered)


def _kind_of(entry: object) -> str:
    declares = not isinstance(entry, dict) or entry.keys() & {"description", "url", "parameters"}
    return "<rest>" if declares else "<override>"


_ToolEntry = Annotated[
    Annotated[RestDeclaration, Tag("<rest>")] | Annotated[_OverrideEntry, Tag("<override>")],
    Discriminator(_kind_of),
]


class Config(BaseModel):
    """The sections of sordino.yaml that belong to no toolkit or channel. The specs add theirs."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    tool_entries: tuple[_ToolEntry, ...] = Field(default=(), alias="tools")
    apis: Annotated[tuple[ApiEntry, ...], OneOrMore] = ()
    agents: tuple[AgentEntry, ...] = ()
    pins: tuple[PinEntry, ...] = ()
    rule_entries: tuple[RuleEntry, ...] = Field(default=(), alias="rules")
    privacy: DetectionOptions = DetectionOptions()

    _whitelist: Whitelist = PrivateAttr(default_factory=Whitelist)

    @property
    def tools(self) -> tuple[RestDeclaration, ...]:
        return tuple(entry for entry in self.tool_entries if isinstance(entry, RestDeclaration))

    @property
    def overrides(self) -> dict[str, Override]:
        return {entry.name: entry for entry in self.tool_entries if isinstance(entry, Override)}

    @property
    def rules(self) -> list[Rule]:
        return [entry.as_rule() for entry in self.rule_entries]

    @property
    def whitelist(self) -> Whitelist:
        return self._whitelist

    @property
    def files(self) -> list[Path]:
        """The other files that it is made of."""
        return [api.file for api in self.apis if api.file]

    @property
    def rest_names(self) -> list[str]:
        """Of the tools that are declared here, and of the APIs' operations."""
        operations = (name for api in self.apis for name in api.tool_names.values())
        return [*(tool.name for tool in self.tools), *operations]

    @property
    def taken_names(self) -> frozenset[str]:
        """The names that a whitelisted tool cannot have."""
        return frozenset({*SYSTEM.tools, RESULT_TOOL, *self.rest_names})

    @property
    def own_names(self) -> set[str]:
        """The names of the tools that the operator has declared or whitelisted."""
        whitelisted = assign_names(self.whitelist, self.taken_names).offered.values()
        return {*self.rest_names, *whitelisted}

    def options(self, model: type[Model], settings: Settings) -> Model:
        """A toolkit's or channel's options, from the settings and from this file."""
        sections = {name: attrgetter(key)(self) for name, key, _ in _yaml_fields([model])}
        # Not validated again, which would fill in ${NAME} twice.
        return settings.options(model).model_copy(update=sections)


def config_shape(
    toolkits: Sequence[ToolkitSpec[Any]], channels: Sequence[ChannelSpec[Any]]
) -> type[Config]:
    """The whole of sordino.yaml, with the specs' sections."""
    fields = {
        key: field
        for _, key, field in _yaml_fields(
            [*(t.options for t in toolkits), *(c.options for c in channels)]
        )
        if key not in Config.model_fields and not hasattr(Config, key)
    }
    return _with_keys(Config, fields)


def read_config(
    settings: Settings, toolkits: Sequence[ToolkitSpec[Any]], channels: Sequence[ChannelSpec[Any]]
) -> Config:
    shape = config_shape(toolkits, channels)
    path = config_file(_existing("SORDINO_CONFIG", settings.sordino_config))
    config = load_yaml(path, shape, settings.environment) if path else shape()
    if listed := _existing("MCP_WHITELIST_FILE", settings.mcp_whitelist_file):
        config._whitelist = load_yaml(listed, Whitelist, settings.environment)
    if problem := next(_wrong_names(config, toolkits, channels), None):
        raise SetupError(f"{path}: {problem}")
    return config


def _yaml_fields(models: Iterable[type[BaseModel]]) -> Iterator[tuple[str, str, FieldInfo]]:
    for model in models:
        for name, field in model.model_fields.items():
            if key := yaml_key(field):
                yield name, key, field


class _Section(BaseModel):
    model_config = ENTRY


def _with_keys(base: type[Model], fields: dict[str, FieldInfo]) -> type[Model]:
    """A subclass that has these fields too. A key with a dot makes a section of its own."""
    added: dict[str, Any] = {}
    sections: dict[str, dict[str, FieldInfo]] = {}
    for key, field in fields.items():
        section, dot, rest = key.partition(".")
        if dot:
            sections.setdefault(section, {})[rest] = field
        else:
            added[key] = field.rebuild_annotation(), field.get_default(call_default_factory=True)
    for section, inner in sections.items():
        shape = _with_keys(_Section, inner)
        added[section] = shape, shape()
    return create_model(base.__name__, __base__=base, **added)


def _existing(setting: str, path: Path | None) -> Path | None:
    if path and not path.is_file():
        raise SetupError(f"{setting}: there is no file {path}.")
    return path


def _wrong_names(
    config: Config, toolkits: Sequence[ToolkitSpec[Any]], channels: Sequence[ChannelSpec[Any]]
) -> Iterator[str]:
    """What is named twice, and what is referred to but does not exist."""
    declared = [entry.name for entry in config.tool_entries]
    agents = [agent.name for agent in config.agents]
    apis, callable_ = [api.name for api in config.apis], [*config.rest_names, *SYSTEM.tools]
    for kind, names in (
        ("tools", declared),
        ("tools", callable_),
        ("apis", apis),
        ("agents", agents),
    ):
        for name, count in Counter(names).items():
            if count > 1:
                yield f"two {kind} are named {name}. Rename one of them."

    tools = {name for spec in toolkits for name in spec.tools} | config.own_names
    # A misspelt name would leave the tool that it was meant to block as it is.
    for name in config.overrides.keys() - tools:
        near = difflib.get_close_matches(name, tools, 1)
        mend = f"Write {near[0]}" if near else "To declare it, add description, url and parameters"
        yield f"tools > {name}: there is no such tool. {mend}."

    specialists = [spec.specialist for spec in toolkits if spec.specialist]
    agents += [GENERAL, *(agent.name for agent in specialists)]
    groups = {group for agent in specialists for group in agent.groups}
    groups |= {tool.group for tool in config.tools if tool.group}
    groups |= {api.group_of(operation) for api in config.apis for operation in api.operations}
    vias = {via for spec in channels for via in spec.vias}
    references: list[tuple[str, str, Iterable[str | None], Collection[str]]] = [
        *((f"agents > {a.name}", "tool", a.tools, tools) for a in config.agents),
        *((f"agents > {a.name}", "group", a.groups, groups) for a in config.agents),
        ("pins", "agent", (pin.agent for pin in config.pins), agents),
        ("pins", "channel", (pin.channel for pin in config.pins), vias),
        # A section may name the agent that answers for it, as `widget:` does.
        *((key, "agent", [getattr(section, "agent", None)], agents) for key, section in config),
        ("rules", "tool", (rule.tool for rule in config.rule_entries), tools),
    ]
    for place, kind, named, known in references:
        for name in set(filter(None, named)) - set(known):
            mend = ", ".join(difflib.get_close_matches(name, known, 1) or sorted(known)[:10])
            yield f"{place}: there is no {kind} {name}. Use {mend}."
