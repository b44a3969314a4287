"""Prometheus metrics. No label holds anything that a user, a tool or a model wrote."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, Metric
from prometheus_client import generate_latest as render
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from adapters.channels.credentials import Credentials
from adapters.channels.http import authenticate
from adapters.queue.events import Event
from adapters.store.database import Database, StoreUnavailable
from adapters.store.presence import census
from core.identity import Scope

_BUCKETS = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 5, 10, 30, 60, 180)
_GAUGES = {
    "open_messages": ("queue_depth", "Messages that are accepted and not yet answered."),
    "oldest_message_seconds": ("oldest_message_age_seconds", "How long the oldest has waited."),
    "workers": ("workers", "Workers that are alive."),
    "gateways": ("gateways", "Gateways that are alive."),
    "undeliverable_replies": ("undeliverable_replies", "Replies that a channel refused for good."),
}


class _Backlog(Collector):
    """Read from the database at each scrape."""

    def __init__(self, database: Database, broker_depth: Callable[[], int | None]) -> None:
        self._database, self._broker_depth = database, broker_depth

    def collect(self) -> Iterator[Metric]:
        count = None
        with suppress(StoreUnavailable):
            count = census(self._database)
        is_up = {"database": count is not None, "broker": self._broker_depth() is not None}
        for part, answers in is_up.items():
            yield GaugeMetricFamily(f"sordino_{part}_up", f"Whether the {part} answers.", answers)
        for field, (name, meaning) in _GAUGES.items() if count else ():
            yield GaugeMetricFamily(f"sordino_{name}", meaning, getattr(count, field))


class Metrics:
    """Every gateway hears of every finished turn, so workers need no port of their own."""

    def __init__(
        self, database: Database, broker_depth: Callable[[], int | None], credentials: Credentials
    ) -> None:
        self._credentials = credentials
        registry = self._registry = CollectorRegistry()
        registry.register(_Backlog(database, broker_depth))

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"sordino_{name}", meaning, labels, registry=registry)

        self._turns = counter("turns", "Finished turns.", "channel", "outcome")
        self._tokens = counter("tokens", "Tokens to and from models.", "direction")
        self._masked = counter("masked_spans", "Values that were masked.", "type")
        self._calls = counter("tool_calls", "Tool calls.", "tool", "outcome")
        self._stages = Histogram(
            "sordino_stage_seconds",
            "Time that a turn spent in each stage.",
            ["stage"],
            buckets=_BUCKETS,
            registry=registry,
        )

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/metrics", self._scrape)]

    def dispatch(self, event: Event) -> None:
        if (figures := event.get("figures")) is None:
            return
        run = event["run"]
        self._turns.labels(figures["via"], (run["error"] or {}).get("code", run["status"])).inc()
        for direction, count in run["metadata"]["tokens"].items():
            self._tokens.labels(direction).inc(count)
        for stage, seconds in figures["seconds"].items():
            self._stages.labels(stage).observe(seconds)
        for kind, count in figures["masked"].items():
            self._masked.labels(kind).inc(count)
        for tool, outcome, count in figures["calls"]:
            self._calls.labels(tool, outcome).inc(count)

    async def _scrape(self, request: web.Request) -> web.Response:
        await authenticate(request, self._credentials, Scope.METRICS)
        body = await asyncio.to_thread(render, self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
