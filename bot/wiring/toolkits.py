"""Builds the toolkits of a configuration. Those whose options are unchanged are kept."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.specs import TOOLKITS
from core.checks import Check
from core.toolkit import Toolkit


def build_toolkits(settings: Settings, config: Config, services: Services) -> Toolkit:
    if not settings.enable_legacy_extensions:
        return Toolkit()
    options = {spec.name: config.options(spec.options, settings) for spec in TOOLKITS}
    shelved = [options[spec.name] for spec in TOOLKITS if spec.fills_shelves]
    library = services.keep(("library", shelved), lambda _: services.library.without_shelves())
    lent, own = replace(services, library=library), config.own_names
    toolkits = []
    for spec in TOOLKITS:
        key = ("toolkit", spec.name, options[spec.name], spec.fills_shelves and library)
        toolkit, findings = services.keep(key, partial(_build, spec, options[spec.name], lent))
        services.findings += findings
        # The operator's own tool wins, so that a release with one of the same name breaks nothing.
        toolkits.append(_without(toolkit, {name for name in spec.tools if name in own}))
    return Toolkit.joined(toolkits)


def _without(toolkit: Toolkit, names: set[str]) -> Toolkit:
    return replace(
        toolkit,
        tools=tuple(tool for tool in toolkit.tools if tool.name not in names),
        briefing=tuple(part for part in toolkit.briefing if part.tool not in names),
        observers={name: one for name, one in toolkit.observers.items() if name not in names},
    )


def _build(
    spec: ToolkitSpec[Any], options: Options, lent: Services, exits: ExitStack
) -> tuple[Toolkit, list[Check]]:
    services = replace(lent, exits=exits, findings=[])
    return spec.build(options, services), services.findings
