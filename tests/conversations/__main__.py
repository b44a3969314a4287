"""Plays one part of the conversations with the configured model, which is loaded once.

uv run python -m tests.conversations tuning [--world NAME] [--only TEXT] [--sample N]
"""

import hashlib
import os
from contextlib import ExitStack, chdir
from enum import StrEnum
from functools import partial
from tempfile import TemporaryDirectory
from typing import Annotated

import pytest
import typer

from bot.cli.evaluate import (
    AsJson,
    Failed,
    Only,
    OnlySummary,
    ShowPrompts,
    Trial,
    chosen,
    run_trials,
)
from bot.cli.evaluation.stage import Stage
from bot.wiring.configuration import checked_settings, load_config
from bot.wiring.logs import configure_logging
from core.errors import SordinoError
from tests.conversations import PARTS, SERVED, WORLDS, cases_of
from tests.conversations.assistant.stage import ServedStage
from tests.conversations.assistant.world import World
from tests.fakes.docker_engine import FakeDocker
from tests.fakes.open_meteo import FakeOpenMeteo

Part = StrEnum("Part", PARTS)
WorldName = StrEnum("WorldName", [world.name for world in WORLDS])
_KEPT = ("LLM_", "ROUTER_LLM_", "AGENT_", "PII_", "HISTORY_TURNS", "SORDINO_CACHE")


def environment(exits):
    """The model's settings, an empty data folder, and the home user's containers by name."""
    docker = exits.enter_context(FakeDocker())
    for name in ("jellyfin", "pihole", "nextcloud", "paperless"):
        docker.add(name, state="exited" if name == "paperless" else "running")
    return {name: value for name, value in os.environ.items() if name.startswith(_KEPT)} | {
        "SORDINO_HOME": exits.enter_context(TemporaryDirectory()),
        "SORDINO_TIMEZONE": "Europe/Dublin",
        "DOCKER_HOST": docker.url,
        "OPEN_METEO_URL": exits.enter_context(FakeOpenMeteo()).url,
    }


def trials_of(cases, exits):
    variables = environment(exits)
    for world in WORLDS:
        if own := [case for case in cases if case.file.startswith(f"{world}{os.sep}")]:
            stage, where = Stage, {"SORDINO_CONFIG": str(world / "sordino.yaml")}
            if world == SERVED:
                servers = World(exits)
                stage, where = partial(ServedStage, servers), servers.variables
            settings = checked_settings(variables | where)
            with chdir(world):
                config = load_config(settings)
            yield Trial(world.name, settings, config, own, stage)


def main(
    part: Part,
    world: Annotated[list[WorldName] | None, typer.Option(help="Only this. Repeatable.")] = None,
    without: Annotated[list[WorldName] | None, typer.Option(help="Not this. Repeatable.")] = None,
    only: Only = None,
    failed: Failed = None,
    sample: Annotated[int | None, typer.Option(min=1, help="So many, always the same.")] = None,
    as_json: AsJson = False,
    show_prompts: ShowPrompts = False,
    only_summary: OnlySummary = False,
):
    configure_logging("warning")
    try:
        names = set(world or WorldName).difference(without or ())
        if not (cases := cases_of(part, [one for one in WORLDS if one.name in names])):
            raise SystemExit(f"These worlds have no part {part}.")
        cases = chosen(cases, only, failed)
        drawn = sorted(cases, key=lambda case: hashlib.sha1(case.name.encode()).digest())[:sample]
        with ExitStack() as exits:
            trials = list(trials_of([c for c in cases if c in drawn], exits))
            passed = run_trials(
                trials, as_json=as_json, show_prompts=show_prompts, only_summary=only_summary
            )
    except (SordinoError, pytest.skip.Exception) as error:
        raise SystemExit(str(error)) from None
    raise typer.Exit(not passed)


if __name__ == "__main__":
    typer.run(main)
