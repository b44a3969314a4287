"""The REST toolkit: a tool for each service that sordino.yaml declares."""

from typing import Annotated

from adapters.fields import InYaml, Options
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.spec import Services, ToolkitSpec
from core.toolkit import Toolkit


class RestOptions(Options):
    tools: Annotated[tuple[RestDeclaration, ...], InYaml("tools")] = ()


def _build(options: RestOptions, _services: Services) -> Toolkit:
    from adapters.toolkits.rest.service import rest_tools

    return Toolkit(tools=tuple(rest_tools(options.tools)))


SPEC = ToolkitSpec(name="rest", options=RestOptions, build=_build)
