"""What an API or an MCP server has to offer, whether or not it is allowed. Nothing is called."""

from pathlib import Path

import typer
from pydantic import ValidationError

from adapters.fields import is_url
from adapters.toolkits.rest.openapi.api import description_of
from adapters.toolkits.rest.openapi.declaring import declare
from adapters.toolkits.rest.openapi.description import Description, Unusable
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.rest.openapi.operations import Operation, operations_of, servers_of
from adapters.toolkits.whitelist.names import assign_names
from adapters.toolkits.whitelist.whitelist import Server
from bot.cli.terminal import printable
from bot.config.file import Config
from bot.config.settings import Settings
from core.errors import SetupError
from core.jsontypes import JsonObject

# A file's operations are worked out as if it had a base_url.
_NOWHERE = "https://base-url.invalid"


def api_offers(config: Config, source: str) -> list[JsonObject]:
    entry = next((api for api in config.apis if api.name == source), None)
    try:
        entry = entry or ApiEntry(name=source, openapi=source, operations=())
        description = description_of(entry)
    except ValidationError as error:
        raise SetupError(f"--api: {_cause(error)}.") from None
    except Unusable as error:
        raise SetupError(f"--api: the description cannot be used: {error}.") from None
    typer.echo(printable(f"Its servers: {', '.join(servers_of(description))}"), err=True)
    return [_operation(description, operation, entry) for operation in operations_of(description)]


def _operation(description: Description, operation: Operation, entry: ApiEntry) -> JsonObject:
    key = next((key for key in entry.operations if operation.is_called(key)), operation.id)
    row = {"name": operation.id, "route": operation.route, "description": operation.summary}
    base_url = entry.base_url or (_NOWHERE if entry.file else "")
    tried = entry.model_copy(update={"operations": (key,), "base_url": base_url})
    try:
        declared = declare(description, operation, tried, key)
    except Unusable as error:
        return row | {"problem": f"Cannot be offered: {error}."}
    tool = declared.declaration
    found = {"parameters": tool.parameters, "left_out": declared.left_out, "tier": tool.tier}
    return row | found | ({"offered_as": tool.name} if key in entry.operations else {})


def mcp_offers(settings: Settings, config: Config, source: str) -> list[JsonObject]:
    from adapters.toolkits.whitelist.servers import whole_listing

    server = next((s for s in config.whitelist.servers if s.name == source), None)
    folder = (
        settings.mcp_whitelist_file.parent if server and settings.mcp_whitelist_file else Path()
    )
    names = assign_names(config.whitelist, config.taken_names).offered if server else {}
    given = {"name": "given", "url" if is_url(source) else "command": source, "tools": ()}
    try:
        server = server or Server.model_validate(given, context=settings.environment)
    except ValidationError as error:
        raise SetupError(f"--mcp: {_cause(error)}.") from None
    listing = whole_listing(server, folder.absolute())
    rows: list[JsonObject] = [
        {"name": name, "description": tool.description, "parameters": tool.parameters}
        | ({"offered_as": own} if (own := names.get(("server", server.name, name))) else {})
        for name, tool in listing.usable.items()
    ]
    skipped = listing.skipped.items()
    return rows + [{"name": name, "problem": f"Cannot be offered: {why}."} for name, why in skipped]


def _cause(error: ValidationError) -> str:
    return error.errors()[0]["msg"].removeprefix("Value error, ")
