"""What the operator declares in files: sordino.yaml and the MCP whitelist."""

import difflib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Discriminator, Tag

from adapters.channels.websocket.options import WidgetOptions
from adapters.detection.options import DetectionOptions
from adapters.fields import ENTRY, Folder, Lower, OneOrMore, ToolName
from adapters.library.folders import SharedFolder
from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.notify.options import NotifyOptions
from adapters.toolkits.radar.options import RadarOptions
from adapters.toolkits.rest.declaration import Pace, RestDeclaration
from adapters.toolkits.whitelist.names import assign_names
from adapters.toolkits.whitelist.whitelist import Whitelist
from bot.config.agents import AgentEntry, PinEntry, RuleEntry
from bot.config.settings import Settings
from bot.config.yamlfiles import config_file, load_yaml
from bot.wiring.specs import BUILT_IN, MANIFESTS, SPECIALISTS
from core.errors import SetupError
from core.identity import Role
from core.routing.registry import Override
from core.routing.rules import Rule
from core.routing.specialists import GENERAL
from core.tools.declaration import RESULT_TOOL, Reach, Tier

_ALWAYS_THERE = MANIFESTS["system"].tools


class ToolOverride(BaseModel):
    """An entry under ``tools:`` that only changes a built-in or whitelisted tool."""

    model_config = ENTRY

    name: ToolName
    tier: Annotated[Tier | None, Lower] = None
    reach: Annotated[Reach | None, Lower] = None
    role: Annotated[Role | None, Lower] = None
    pace_seconds: Pace | None = None
    changes: bool | None = None


def _kind_of(entry: object) -> str:
    declares = not isinstance(entry, dict) or entry.keys() & {"description", "url", "parameters"}
    return "<rest>" if declares else "<override>"


_ToolEntry = Annotated[
    Annotated[RestDeclaration, Tag("<rest>")] | Annotated[ToolOverride, Tag("<override>")],
    Discriminator(_kind_of),
]


class Folders(BaseModel):
    model_config = ENTRY

    projects: Annotated[tuple[Folder, ...], OneOrMore] = ()
    documents: Annotated[tuple[SharedFolder, ...], OneOrMore] = ()
    obsidian: SharedFolder | None = None


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    tools: tuple[_ToolEntry, ...] = ()
    agents: tuple[AgentEntry, ...] = ()
    pins: tuple[PinEntry, ...] = ()
    rules: tuple[RuleEntry, ...] = ()
    privacy: DetectionOptions = DetectionOptions()
    folders: Folders = Folders()
    stacks: tuple[StackEntry, ...] = ()
    radar: RadarOptions = RadarOptions()
    notify: NotifyOptions = NotifyOptions()
    widget: WidgetOptions = WidgetOptions()


@dataclass(frozen=True, slots=True)
class Config:
    path: Path | None
    tools: list[RestDeclaration]
    overrides: dict[str, Override]
    agents: tuple[AgentEntry, ...]
    pins: tuple[PinEntry, ...]
    rules: list[Rule]
    privacy: DetectionOptions
    folders: Folders
    stacks: tuple[StackEntry, ...]
    radar: RadarOptions
    notify: NotifyOptions
    widget: WidgetOptions
    whitelist: Whitelist
    whitelist_folder: Path

    @property
    def taken_names(self) -> set[str]:
        """Those that the whitelist's tools cannot have."""
        return {*_ALWAYS_THERE, RESULT_TOOL, *(tool.name for tool in self.tools)}

    @property
    def own_names(self) -> set[str]:
        """Of the tools that the operator has declared or whitelisted."""
        whitelisted = assign_names(self.whitelist, self.taken_names).offered.values()
        return {*(tool.name for tool in self.tools), *whitelisted}


def load_config(settings: Settings) -> Config:
    path = config_file(_existing("SORDINO_CONFIG", settings.sordino_config))
    file = load_yaml(path, _File, settings.environment) if path else _File()
    listed = _existing("MCP_WHITELIST_FILE", settings.mcp_whitelist_file)
    config = Config(
        path=path,
        tools=[entry for entry in file.tools if isinstance(entry, RestDeclaration)],
        overrides={
            entry.name: Override(**entry.model_dump(exclude={"name"}))
            for entry in file.tools
            if isinstance(entry, ToolOverride)
        },
        agents=file.agents,
        pins=file.pins,
        rules=[entry.as_rule() for entry in file.rules],
        privacy=file.privacy,
        folders=file.folders,
        stacks=file.stacks,
        radar=file.radar,
        notify=file.notify,
        widget=file.widget,
        whitelist=load_yaml(listed, Whitelist, settings.environment) if listed else Whitelist(),
        whitelist_folder=listed.parent if listed else Path(),
    )
    names = [entry.name for entry in file.tools] + [
        t.name for t in config.tools if t.name in _ALWAYS_THERE
    ]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise SetupError(f"{path}: two tools are named {twice}. Rename one of them.")
    _check_overrides(config, BUILT_IN | config.own_names)
    _check_references(config, BUILT_IN | config.own_names)
    return config


def _existing(setting: str, path: Path | None) -> Path | None:
    if path and not path.is_file():
        raise SetupError(f"{setting}: there is no file {path}.")
    return path


def _check_overrides(config: Config, known: Collection[str]) -> None:
    """A misspelt name would leave the tool that it was meant to block as it is."""
    for name in config.overrides.keys() - set(known):
        near = difflib.get_close_matches(name, known, 1)
        mend = f"Write {near[0]}" if near else "To declare it, add description, url and parameters"
        raise SetupError(f"{config.path}: tools > {name}: there is no such tool. {mend}.")


def _check_references(config: Config, tools: Collection[str]) -> None:
    agents = [agent.name for agent in config.agents]
    if twice := next((name for name in agents if agents.count(name) > 1), None):
        raise SetupError(f"{config.path}: two agents are named {twice}. Rename one of them.")
    agents += [GENERAL, *(agent.name for agent in SPECIALISTS)]
    groups = {group for agent in SPECIALISTS for group in agent.groups}
    groups |= {tool.group for tool in config.tools if tool.group}
    references: list[tuple[str, str, Iterable[str], Collection[str]]] = [
        *((f"agents > {a.name}", "tool", a.tools, tools) for a in config.agents),
        *((f"agents > {a.name}", "group", a.groups, groups) for a in config.agents),
        ("pins", "agent", (pin.agent for pin in config.pins), agents),
        ("widget", "agent", filter(None, [config.widget.agent]), agents),
        ("rules", "tool", (rule.tool for rule in config.rules if rule.tool), tools),
    ]
    for place, kind, named, known in references:
        for name in set(named) - set(known):
            mend = ", ".join(difflib.get_close_matches(name, known, 1) or sorted(known)[:10])
            raise SetupError(f"{config.path}: {place}: there is no {kind} {name}. Use {mend}.")
