"""The REST toolkit: a tool for each service and operation that sordino.yaml declares."""

from collections.abc import Iterable
from typing import Annotated

from adapters.fields import InYaml, OneOrMore, Options
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.toolkit import Toolkit


class RestOptions(Options):
    tools: Annotated[tuple[RestDeclaration, ...], InYaml("tools")] = ()
    apis: Annotated[tuple[ApiEntry, ...], OneOrMore, InYaml("apis")] = ()


def _build(options: RestOptions, services: Services) -> Toolkit:
    from adapters.toolkits.rest.toolkit import build

    return build(options.tools, options.apis, services)


def _check(options: RestOptions) -> Iterable[Check]:
    from adapters.toolkits.rest.openapi.api import read_api

    return [check for entry in options.apis for check in read_api(entry)[1]]


SPEC = ToolkitSpec(name="rest", options=RestOptions, build=_build, check=_check)
