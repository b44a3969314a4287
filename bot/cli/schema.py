"""``schema``: the JSON Schema with which an editor completes and checks the YAML."""

import json
from typing import Annotated

import typer

from adapters.toolkits.whitelist.whitelist import Whitelist
from bot.config.file import config_shape
from bot.config.schema import json_schema
from bot.wiring.specs import CHANNELS, TOOLKITS


def schema(
    whitelist: Annotated[
        bool, typer.Option("--whitelist", help="That of MCP_WHITELIST_FILE instead.")
    ] = False,
) -> None:
    shape, title = config_shape(TOOLKITS, CHANNELS), "sordino.yaml"
    document = json_schema(Whitelist, "MCP whitelist") if whitelist else json_schema(shape, title)
    typer.echo(json.dumps(document, indent=2))
