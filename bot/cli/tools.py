"""``tools``: every tool and who may use it, or what an API or an MCP server has to offer."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from difflib import get_close_matches
from typing import Annotated

import typer

from adapters.channels.credentials import API, GUEST, SITE_USER
from adapters.channels.websocket.options import WidgetSettings
from adapters.library.index import Library
from adapters.toolkits.spec import Services
from bot.cli.terminal import printable
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.agent import roster_of
from bot.wiring.backends import throw_away_database
from bot.wiring.configuration import load_config
from bot.wiring.toolkits import build_toolkits
from core.errors import SetupError
from core.identity import Role
from core.jsontypes import JsonObject
from core.messages import Request
from core.routing.registry import Registry
from core.routing.specialists import GENERAL, WIDGET
from core.tools.declaration import Tool
from core.turn.access import Access

_CLAIMS = dict.fromkeys(("user.id", "user.email", "user.name"), "verified")


def tools(
    settings: Settings,
    name: Annotated[
        str | None, typer.Argument(help="Show one tool, with all that the model reads of it.")
    ] = None,
    api: Annotated[
        str | None,
        typer.Option(help="List the operations of an entry under apis, or of a file or URL."),
    ] = None,
    mcp: Annotated[
        str | None,
        typer.Option(help="List the tools of a whitelisted MCP server, or of a URL or command."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    if api and mcp:
        raise SetupError("Give --api or --mcp, not both.")
    config = load_config(settings)
    if api or mcp:
        from bot.cli.offers import api_offers, mcp_offers

        rows = api_offers(config, api) if api else mcp_offers(settings, config, mcp or "")
        columns = ["name", "offered_as", "route", "description", "problem"]
    else:
        rows = _own_tools(settings, config)
        columns = ["name", "tier", "changes", "reach", "who", "source"]
    if name:
        typer.echo(printable(json.dumps(_named(name, rows), indent=2, ensure_ascii=False)))
    elif as_json:
        typer.echo(json.dumps({"tools": rows}, indent=2))
    else:
        typer.echo("\n".join(_table(rows, columns)))


def _own_tools(settings: Settings, config: Config) -> list[JsonObject]:
    """As a worker would build them, the operator's own first. No model is loaded."""
    with ExitStack() as exits:
        database = throw_away_database(settings, exits)
        services = Services(database, Library(database, settings.sordino_cache), exits)
        toolkit = build_toolkits(settings, config, services)
        declared = Registry(toolkit.tools, config.overrides, toolkit.changing_tools).catalog().tools
    for check in (check for check in services.findings if check.verdict != "ok"):
        typer.echo(printable(f"{check.name}: {check.finding} {check.mend}"), err=True)

    sources = dict.fromkeys(config.own_names, "whitelist")
    sources |= {tool.name: "tools" for tool in config.tools}
    sources |= {n: f"API {api.name}" for api in config.apis for n in api.tool_names.values()}
    roster = roster_of(settings, config)
    allowed = {
        who: {tool.name for tool in Access(request, roster).tools(declared)}
        for who, request in _senders(settings, config).items()
    }
    return [
        _row(tool, [who for who in allowed if tool.name in allowed[who]], sources.get(tool.name))
        for tool in sorted(declared, key=lambda tool: tool.name not in sources)
    ]


def _senders(settings: Settings, config: Config) -> dict[str, Request]:
    """One of each kind, as their usual channel presents them."""
    agent = config.options(WidgetSettings, settings).options.agent
    guest, customer = f"{GUEST.namespace}:1", f"{SITE_USER.namespace}:1"
    return {
        "guests": Request(role=Role.GUEST, sender=guest, via=WIDGET, agent=agent or GENERAL),
        "customers": Request(
            role=Role.MEMBER, sender=customer, via=WIDGET, agent=agent, claims=_CLAIMS
        ),
        "members": Request(role=Role.MEMBER, sender=f"{API}:1", via="http", claims=_CLAIMS),
        "operators": Request(role=Role.OPERATOR, sender=f"{API}:1", via="http", claims=_CLAIMS),
    }


def _row(tool: Tool, who: list[str], source: str | None) -> JsonObject:
    policy = ("name", "description", "tier", "changes", "reach", "destination", "role", "bind")
    return {key: getattr(tool, key) for key in policy} | {
        "who": who,
        "source": source or "built in",
        "parameters": tool.spec.parameters,
    }


def _named(name: str, rows: Sequence[JsonObject]) -> JsonObject:
    by_name = {row["name"]: row for row in rows}
    if name not in by_name:
        near = get_close_matches(name, by_name, 1)
        mend = f"Write {near[0]}" if near else "Leave the name out to list them"
        raise SetupError(f"There is no tool {name}. {mend}.")
    return by_name[name]


def _table(rows: Sequence[JsonObject], columns: Sequence[str]) -> Iterator[str]:
    """One line for each row, however long, so that grep finds it whole."""
    shown = [key for key in columns if any(key in row for row in rows)]
    lines = [[key.replace("_", " ").upper() for key in shown]]
    lines += [[" ".join(printable(_cell(row, key)).split()) for key in shown] for row in rows]
    widths = [min(max(map(len, column)), 60) for column in zip(*lines, strict=True)]
    for line in lines if rows else ():
        yield "  ".join(map(str.ljust, line, widths)).rstrip()
    if not rows:
        yield "There are none."


def _cell(row: JsonObject, key: str) -> str:
    if key == "who":
        verified = ", ".join(dict.fromkeys(row["bind"].values()))
        return (", ".join(row[key]) or "nobody") + (f" (with {verified})" if verified else "")
    if key == "changes":
        return "yes" if row[key] else "no"
    return str(row.get(key, ""))
