"""Questions about one's own health figures, and the files that bring them."""

from datetime import date, datetime, timedelta
from statistics import fmean
from typing import Annotated, BinaryIO

from pydantic import Field

from adapters.confinement import FILE_SLOTS
from adapters.store.database import Database
from adapters.store.health import HealthStore
from adapters.toolkits.health.metrics import METRICS, MetricName
from adapters.toolkits.health.periods import MAX_DAYS, Period, period_for, span, spelled
from adapters.toolkits.health.summary import Daily, Resolution, breakdown, coverage, describe, trend
from adapters.toolkits.health.wordings import KEYWORDS, RULES
from adapters.toolkits.sender import said
from core.identity import Role
from core.jsontypes import JsonObject
from core.messages import Upload
from core.toolkit import Command, Received, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, tool

_HOW_TO_IMPORT = "Send me an Apple Health or Garmin export, or a CSV of health figures."


def build(database: Database) -> Toolkit:
    health = _Health(HealthStore(database))
    command = Command("/health", "your health data; /health erase deletes it", health.command)
    return Toolkit(tools=(health.tool(),), commands=(command,), intakes={"health": health.intake})


class _Health:
    def __init__(self, store: HealthStore) -> None:
        self._store = store

    def tool(self) -> Tool:
        @tool(
            tier=Tier.OPEN,
            reach=Reach.LOCAL,
            role=Role.MEMBER,
            group="health",
            keywords=KEYWORDS,
            rules=RULES,
            when=lambda context: not context.in_group and self._store.has_data(context.person),
        )
        def query_health(
            context: ToolContext,
            metric: MetricName,
            days: Annotated[int, Field(ge=1, le=MAX_DAYS)] = 7,
            end_date: Annotated[
                str, Field(description="YYYY-MM-DD, only if the user names it")
            ] = "",
            resolution: Resolution = "summary",
        ) -> JsonObject:
            """Get the user's own measured figures."""
            if not (series := self._store.series(context.person, metric)):
                return {"summary": f"No {METRICS[metric].label} data has been imported."}
            daily, today = Daily.of(METRICS[metric], series), datetime.now(context.zone()).date()
            period, is_now = period_for(said(context), days, end_date, today, daily.figures)
            return _answer(context, daily, period, resolution, is_now, today)

        return query_health

    def intake(self, context: ToolContext, upload: Upload, content: BinaryIO) -> Received | None:
        from adapters.toolkits.health.importing import check, keep
        from adapters.toolkits.health.reading.files import read_file
        from adapters.toolkits.health.reading.hints import Hints

        hints = Hints.from_caption(said(context), context.zone(), is_health=bool(upload.purpose))
        with FILE_SLOTS.held():
            findings = read_file(upload.name, content, hints)
            if not (hints.is_health or findings.is_health or findings.failures):
                return None
            check(findings)
            return Received(" ".join(keep(self._store, context.person, findings)))

    def command(self, context: ToolContext, words: str) -> str:
        if context.in_group or not context.role.covers(Role.MEMBER):
            return "Health data is for members, in a private chat."
        if words.lower() == "erase":
            self._store.erase(context.person)
            return "Your imported health data is erased. Earlier answers stay until /forget."
        stored = {metric: self._store.series(context.person, m) for m, metric in METRICS.items()}
        lines = [
            coverage(metric, {day for day, _ in days}) for metric, days in stored.items() if days
        ]
        return "\n".join(lines) or f"I have no health data of yours. {_HOW_TO_IMPORT}"


def _answer(
    context: ToolContext,
    daily: Daily,
    period: Period,
    resolution: Resolution,
    is_now: bool,
    today: date,
) -> JsonObject:
    label, latest, warning = daily.metric.label, max(daily.figures), ""
    covered = {"last_day_covered": latest.isoformat()}
    if is_now and latest < period.first:
        period = Period(latest, period.days)
        warning = (
            f"Your {label} data ends on {spelled(latest)}, so this is the latest that I have. "
        )
    elif is_now and latest < today - timedelta(days=1):
        warning = f"Your {label} data ends on {spelled(latest)}. "
    if not (values := daily.within(period)):
        held = span(min(daily.figures), latest)
        return {"summary": f"There is no {label} data {period}. I have data {held}."} | covered

    result: JsonObject = {
        "summary": warning + describe(daily, period, today),
        "average": daily.rounded(fmean(values.values())),
        "unit": daily.unit,
        "trend": trend(daily, period),
    }
    if len(values) > 1:
        from adapters.toolkits.health.chart import chart

        context.attach(f"{daily.metric.name}.png", "image/png", chart(daily, period))
        if resolution != "summary":
            result["averages"] = breakdown(daily, period, resolution)
    return result | covered
