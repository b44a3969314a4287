"""``audit``: filtering and exporting the record of calls, refusals and decisions."""

import csv
import json
import re
import sys
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

import typer

from adapters.spreadsheets import as_text
from adapters.store.audit import read_audit
from bot.config.settings import Settings
from bot.wiring.backends import open_database
from core.approvals import visible
from core.errors import SordinoError
from core.jsontypes import JsonObject, compact

_COLUMNS = (
    "time",
    "who",
    "channel",
    "tool",
    "outcome",
    "reason",
    "arguments",
    "run_id",
    "asked_by",
)
_AGO = re.compile(r"(\d{1,5})([mhd])")
_SECONDS = {"m": 60, "h": 3600, "d": 86_400}


def audit(
    settings: Settings,
    who: Annotated[str | None, typer.Option(help="Such as telegram:42.")] = None,
    tool: str | None = None,
    channel: Annotated[str | None, typer.Option(help="Such as http, n8n or mcp.")] = None,
    outcome: Annotated[str | None, typer.Option(help="Such as ok, refused or denied.")] = None,
    since: Annotated[str | None, typer.Option(help="30m, 12h, 7d or a date.")] = None,
    last: Annotated[int | None, typer.Option(min=1, max=10**9, help="Only the newest.")] = None,
    format: Literal["text", "json", "csv"] = "text",
) -> None:
    start = _moment(since) if since else None
    chosen = {"about": who, "tool": tool, "channel": channel, "outcome": outcome}
    rows = read_audit(open_database(settings), since=start, last=last, **chosen)
    {"text": _as_text, "json": _as_json_lines, "csv": _as_csv}[format](rows)


def _moment(text: str) -> datetime:
    if ago := _AGO.fullmatch(text):
        return datetime.now(UTC) - timedelta(seconds=int(ago[1]) * _SECONDS[ago[2]])
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise SordinoError("--since takes 30m, 12h, 7d, or a date such as 2026-01-31.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _cells(row: JsonObject) -> list[str]:
    arguments = "" if row["arguments"] is None else compact(row["arguments"])
    return [str((row | {"arguments": arguments})[column] or "") for column in _COLUMNS]


def _as_text(rows: Iterable[JsonObject]) -> None:
    for row in rows:
        *cells, _run, asker = _cells(row)
        line = "  ".join(filter(None, [*cells, asker and f"asked by {asker}"]))
        sys.stdout.write(visible(line).replace("\n", r"\n") + "\n")


def _as_json_lines(rows: Iterable[JsonObject]) -> None:
    sys.stdout.writelines(json.dumps(row) + "\n" for row in rows)


def _as_csv(rows: Iterable[JsonObject]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows(map(as_text, _cells(row)) for row in rows)
