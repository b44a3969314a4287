"""``eval``: the operator's own requests against their own model. No tool is run."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from pydantic import BaseModel, Field

from adapters.fields import ENTRY, Lower, Text
from adapters.library.index import Library
from adapters.toolkits.spec import Services
from bot.cli.rehearsal import Rehearsal, Rehearsed
from bot.cli.terminal import printable
from bot.config.file import Config
from bot.config.settings import Settings
from bot.config.yamlfiles import load_yaml
from bot.wiring.agent import OpenedModels, agent_options
from bot.wiring.backends import open_database
from bot.wiring.configuration import load_config
from bot.wiring.worker import build_toolkits, warm_detector
from core.agent import Agent
from core.errors import SetupError
from core.identity import Role
from core.jsontypes import JsonObject, compact
from core.routing.registry import Registry
from core.tools.declaration import Tool


class Case(BaseModel):
    model_config = ENTRY

    request: Text
    tool: str | None
    """Required, so that a forgotten one does not pass for "no tool"."""
    arguments: JsonObject = Field(default_factory=dict)
    role: Annotated[Role, Lower] = Role.OPERATOR
    agent: str | None = None

    @property
    def expected(self) -> str | None:
        return None if (self.tool or "none").lower() == "none" else self.tool


class Cases(BaseModel):
    model_config = ENTRY

    cases: Annotated[tuple[Case, ...], Field(min_length=1, max_length=10_000)]


def _all_tools(settings: Settings, config: Config) -> list[Tool]:
    """The built-in ones too, as they compete with the operator's. None is run."""
    with TemporaryDirectory() as folder, ExitStack() as exits:
        blank = settings.model_copy(update={"sordino_home": Path(folder), "database_url": None})
        database = exits.enter_context(closing(open_database(blank)))
        services = Services(database, Library(database, settings.sordino_cache), exits)
        fixed = build_toolkits(settings, config, services).tools
        return list(Registry(fixed, config.overrides, services.changing_tools).catalog().tools)


def evaluate(settings: Settings, file: Path) -> bool:
    """Returns whether every case passed."""
    cases, config = load_yaml(file, Cases, {}).cases, load_config(settings)
    tools = _all_tools(settings, config)
    if unknown := {case.expected for case in cases} - {None, *(tool.name for tool in tools)}:
        raise SetupError(f"{file}: there is no tool {min(map(str, unknown))}. Correct the name.")

    opened, detector = OpenedModels(settings, config), warm_detector(settings, config)
    typer.echo("\n".join(opened.banner), err=True)

    def build(stubbed: list[Tool]) -> Agent:
        registry = Registry(stubbed, rules=config.rules)
        return Agent(opened.models, detector, registry, agent_options(settings), opened.roster)

    rehearsal, passed, began = Rehearsal(tools, build), 0, time.monotonic()
    for case in cases:
        fault = _fault(case, rehearsal.run(case.request, case.role, case.agent))
        passed += fault is None
        typer.echo(
            printable(f"FAIL  {case.request}\n      {fault}" if fault else f"ok    {case.request}")
        )
    typer.echo(
        f"{passed} of {len(cases)} right, {(time.monotonic() - began) / len(cases):.1f} s each"
    )
    return passed == len(cases)


def _fault(case: Case, got: Rehearsed) -> str | None:
    if got.error:
        return got.error
    if got.tool != case.expected:
        hint = (
            "" if case.expected in (None, *got.offered) else ", which was not offered: add keywords"
        )
        return f"called {got.tool or 'nothing'}; expected {case.expected or 'nothing'}{hint}"
    for name, value in case.arguments.items():
        if str(got.arguments.get(name)).casefold() != str(value).casefold():
            return f"{name} was {compact(got.arguments.get(name))}; expected {value}"
    return None
