"""Questions about one's own health figures, and the files that bring them."""

from datetime import date, datetime, timedelta
from statistics import fmean
from typing import Annotated, BinaryIO

from pydantic import Field

from adapters.confinement import FILE_SLOTS
from adapters.store.database import Database
from adapters.store.health import HealthStore
from adapters.toolkits.health.metrics import METRICS, MetricName
from adapters.toolkits.health.periods import MAX_DAYS, Period, period_for, span
from adapters.toolkits.health.summary import Daily, Resolution, breakdown, coverage, describe, trend
from adapters.toolkits.sender import said
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.intents import Intent
from core.language.phrases import Phrase
from core.messages import Upload
from core.routing.rules import Rule
from core.toolkit import Command, Received, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, tool

_NO_DATA = Phrase(
    "I have no health data of yours. "
    "Send me an Apple Health or Garmin export, or a CSV of health figures."
)
_ERASED = Phrase("Your imported health data is erased. Earlier answers stay until /forget.")


def build(database: Database) -> Toolkit:
    health = _Health(HealthStore(database))
    command = Command(
        "/health", Phrase("your health data; /health erase deletes it"), health.command
    )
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
            replies=True,
            rules=[Rule(read=Intent.HEALTH, reply="{reply}")],
            when=lambda context: not context.in_group and self._store.has_data(context.person),
        )
        def query_health(
            context: ToolContext,
            metric: MetricName,
            days: Annotated[int, Field(description="1 for a single day", ge=1, le=MAX_DAYS)] = 7,
            end_date: Annotated[
                str, Field(description="the last day, only if the user names it")
            ] = "",
            resolution: Resolution = "summary",
        ) -> JsonObject:
            """Get the user's own heart rate, steps, sleep or weight."""
            language, label = context.language, METRICS[metric].label
            if not (series := self._store.series(context.person, metric)):
                missing = Phrase("No {metric} data has been imported.", metric=label)
                return {"reply": language.say(missing)}
            daily, today = (
                Daily.of(METRICS[metric], series, language),
                datetime.now(context.zone()).date(),
            )
            period, is_now = period_for(
                said(context), days, end_date, today, daily.figures, language
            )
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
            return Received(" ".join(keep(self._store, context.person, findings, context.language)))

    def command(self, context: ToolContext, words: str) -> str:
        language = context.language
        if context.in_group or not context.role.covers(Role.MEMBER):
            return language.say(Phrase("Health data is for members, in a private chat."))
        if words.lower() == "erase":
            self._store.erase(context.person)
            return language.say(_ERASED)
        stored = {metric: self._store.series(context.person, m) for m, metric in METRICS.items()}
        lines = [
            coverage(metric, {day for day, _ in days}, language)
            for metric, days in stored.items()
            if days
        ]
        return "\n".join(lines) or language.say(_NO_DATA)


def _answer(
    context: ToolContext,
    daily: Daily,
    period: Period,
    resolution: Resolution,
    is_now: bool,
    today: date,
) -> JsonObject:
    language, latest, warning = context.language, max(daily.figures), ""
    covered = {"last_day_covered": latest.isoformat()}
    end = {"metric": daily.metric.label, "day": language.day(latest, "2 Jan 2006")}
    if is_now and latest < period.first:
        period = Period(latest, period.days)
        warning = Phrase(
            "Your {metric} data ends on {day}, so this is the latest that I have.", **end
        )
    elif is_now and latest < today - timedelta(days=1):
        warning = Phrase("Your {metric} data ends on {day}.", **end)
    if not (values := daily.within(period)):
        missing = Phrase(
            "There is no {metric} data {period}. I have data {held}.",
            metric=daily.metric.label,
            period=daily.span(period),
            held=span(min(daily.figures), latest, language),
        )
        return {"reply": language.say(missing)} | covered

    result: JsonObject = {
        "reply": f"{language.say(warning)} {describe(daily, period, today)}".lstrip(),
        "average": daily.rounded(fmean(values.values())),
        "unit": daily.unit,
        "trend": trend(daily, period),
    }
    if len(values) > 1:
        from adapters.toolkits.health.chart import chart

        context.attach(f"{daily.metric.name}.png", "image/png", chart(daily, period))
        if resolution != "summary":
            # The averages are there for a question that the sentences do not answer.
            result["summary"] = result.pop("reply")
            result["averages"] = breakdown(daily, period, resolution)
    return result | covered
