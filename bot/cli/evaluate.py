"""``eval``: the operator's own conversations, with their model and documents. No tool acts."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel, ValidationError

from bot.cli.evaluation.cases import (
    MAX_CASES,
    Case,
    check_agent_names,
    check_tool_names,
    load_cases,
)
from bot.cli.evaluation.live import live_database, recent_cases
from bot.cli.evaluation.outcomes import PASSING, PlayedCase
from bot.cli.evaluation.recording import Recorder
from bot.cli.evaluation.report import Report, by_configuration, summary
from bot.cli.evaluation.stage import Stage
from bot.config.file import Config
from bot.config.settings import Settings
from bot.config.textfiles import read_typed
from bot.wiring.agent import roster_of
from bot.wiring.configuration import load_config
from core.errors import SetupError

LIVE = "live"

Only = Annotated[
    list[str] | None,
    typer.Option(metavar="TEXT", help="Only the cases whose name holds this. May be repeated."),
]
Failed = Annotated[
    Path | None, typer.Option(metavar="REPORT", help="Only what went wrong in this --json report.")
]
AsJson = Annotated[
    bool, typer.Option("--json", help="Print JSON. The readable report then goes to stderr.")
]
ShowPrompts = Annotated[
    bool, typer.Option("--show-prompts", help="Show what the model read, masked, and wrote.")
]
OnlySummary = Annotated[bool, typer.Option("--summary", help="Show no conversations.")]


@dataclass(frozen=True, slots=True)
class Trial:
    """Some cases, and the configuration that they are played with."""

    name: str
    settings: Settings
    config: Config
    cases: Sequence[Case]
    stage: Callable[[Settings, Config, Recorder, ExitStack], Stage] = Stage


class _EarlierReport(BaseModel):
    cases: list[PlayedCase]


def evaluate(
    settings: Settings,
    files: Annotated[list[Path] | None, typer.Argument(help="YAML files of cases.")] = None,
    config: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Compare this sordino.yaml with the live one."),
    ] = None,
    recent: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MAX_CASES, help="Ask the last N real questions again."
        ),
    ] = None,
    only: Only = None,
    failed: Failed = None,
    as_json: AsJson = False,
    show_prompts: ShowPrompts = False,
    only_summary: OnlySummary = False,
) -> bool:
    """Returns whether every case passed."""
    if not (files or recent):
        raise SetupError("Name a file of cases, or try the last real questions with --recent 10.")
    cases = [case for file in files or () for case in load_cases(file)]
    if recent:
        with live_database(settings) as live:
            cases += recent_cases(live, recent)
    cases = chosen(cases, only, failed)

    trials = [Trial(LIVE, settings, load_config(settings), cases)]
    if config:
        if not config.is_file():
            raise SetupError(f"--config: there is no file {config}.")
        other = settings.model_copy(update={"sordino_config": config.absolute()})
        trials.append(Trial(str(config), other, load_config(other), cases))
    agents = {name for trial in trials for name in roster_of(settings, trial.config).names}
    check_agent_names((case for case in cases if case.kind != "recent"), agents)
    return run_trials(trials, as_json=as_json, show_prompts=show_prompts, only_summary=only_summary)


def chosen(cases: Sequence[Case], only: Sequence[str] | None, failed: Path | None) -> list[Case]:
    if only:
        cases = [c for c in cases if any(text.casefold() in c.name.casefold() for text in only)]
        if not cases:
            raise SetupError(f"--only: no case's name holds {' or '.join(only)}.")
    if failed:
        try:
            earlier = _EarlierReport.model_validate_json(read_typed(failed)).cases
        except ValidationError:
            raise SetupError(f"--failed: {failed} is no report of `sordino eval --json`.") from None
        names = {case.name for case in earlier if case.verdict not in PASSING}
        if not (cases := [case for case in cases if case.name in names]):
            typer.echo(f"None of these cases went wrong in {failed}.", err=True)
            raise typer.Exit
    return list(cases)


def run_trials(
    trials: Sequence[Trial], *, as_json: bool, show_prompts: bool, only_summary: bool
) -> bool:
    """After Ctrl-C, it reports the conversations that were finished."""
    report = Report(stderr=as_json, show_prompts=show_prompts, only_summary=only_summary)
    played: list[PlayedCase] = []
    is_complete = True
    try:
        for case in _play(trials, report):
            played.append(case)
    except KeyboardInterrupt:
        is_complete = False

    groups = by_configuration(played)
    is_comparison = len(groups) == 2 and trials[0].cases == trials[1].cases
    if is_comparison:
        report.changes(*groups.values())
    if played:
        report.sums(played, is_comparison=is_comparison)
    if as_json:
        hidden = None if show_prompts else {"turns": {"__all__": {"exchanges"}}}
        document = {
            "complete": is_complete,
            "summary": summary(played),
            "configurations": {name: summary(some) for name, some in groups.items()},
            "cases": [case.model_dump(mode="json", exclude=hidden) for case in played],
        }
        typer.echo(json.dumps(document, indent=2))
    return is_complete and all(case.verdict in PASSING for case in played)


def _play(trials: Sequence[Trial], report: Report) -> Iterator[PlayedCase]:
    recorder = Recorder()
    # In a comparison, a case may name a tool that only the other configuration has.
    declared = {name for trial in trials for name in trial.config.own_names}
    for trial in trials:
        with ExitStack() as exits:
            if len(trials) > 1:
                report.heading(f"Configuration: {trial.name}")
            typer.echo("Loading the models and the documents…", err=True)
            stage = trial.stage(trial.settings, trial.config, recorder, exits)
            check_tool_names(trial.cases, stage.tool_names | declared)
            typer.echo("\n".join(stage.banner), err=True)
            for number, case in enumerate(trial.cases, start=1):
                report.begin(case.name, number, len(trial.cases))
                played = PlayedCase(name=case.name, file=case.file, configuration=trial.name)
                for turn in stage.play(case):
                    report.turn(turn)
                    played.turns.append(turn)
                yield played
