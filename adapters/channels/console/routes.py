"""The routes under /console/api/. Only operators who may approve get in."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from aiohttp import web

from adapters.channels.console.insights import InsightRoutes
from adapters.channels.console.reports import AuditQuery, FatesQuery, Reports, RunsQuery
from adapters.channels.console.sign_in import sign_in_routes
from adapters.channels.console.worker_queries import WorkerQueries
from adapters.channels.filter_call import FilterCall
from adapters.channels.http import console_operator, json_response, read_body
from adapters.channels.payloads import Decision, validated
from adapters.channels.spec import GatewayParts
from adapters.store.fingerprints import Fingerprint
from adapters.store.presence import running_fingerprints
from core.approvals import Decider
from core.jsontypes import Json

CHANNEL = "console"

_Answer: TypeAlias = Callable[[web.Request, Decider], Awaitable[Json]]


class ConsoleRoutes:
    def __init__(self, gateway: GatewayParts) -> None:
        self._exchange, self._credentials = gateway.exchange, gateway.credentials
        self._database = gateway.database
        self._reports = Reports(gateway.database, gateway.broker)
        self._workers = WorkerQueries(gateway.exchange, gateway.database)

    def routes(self) -> list[web.RouteDef]:
        answers: dict[tuple[str, str], _Answer] = {
            ("GET", "overview"): self._overview,
            ("POST", "approvals/{id}"): self._decide,
            ("POST", "fates"): self._fates,
            ("GET", "runs"): self._runs,
            ("GET", "runs/{id}"): self._run,
            ("POST", "runs/{id}/retry"): self._retry,
            ("GET", "audit"): self._audit,
            ("POST", "differences"): self._differences,
            ("GET", "tools"): self._tools,
            ("POST", "resources"): self._resources,
            **InsightRoutes(self._database).answers,
        }
        guarded = (
            web.route(method, f"/console/api/{path}", partial(self._serve, answer))
            for (method, path), answer in answers.items()
        )
        return [
            *guarded,
            *sign_in_routes(self._credentials.sessions),
            web.get("/console/", _to_the_page),
        ]

    async def _serve(self, answer: _Answer, request: web.Request) -> web.Response:
        response = json_response(await answer(request, await self._operator(request)))
        response.headers["Cache-Control"] = "no-store"
        return response

    async def _operator(self, request: web.Request) -> Decider:
        operator = await console_operator(request, self._credentials)
        return replace(operator.decider(CHANNEL), only_oversees=True)

    async def _overview(self, _request: web.Request, operator: Decider) -> Json:
        return await to_thread(self._reports.overview, operator)

    async def _decide(self, request: web.Request, operator: Decider) -> Json:
        verdict = (await read_body(request, Decision)).verdict
        # Not the resumed run: its reply is for whoever asked.
        await self._exchange.decide(request.match_info["id"], operator, verdict)
        return {"verdict": verdict}

    async def _fates(self, request: web.Request, _operator: Decider) -> Json:
        return await to_thread(self._reports.fates, await read_body(request, FatesQuery))

    async def _runs(self, request: web.Request, _operator: Decider) -> Json:
        return await to_thread(self._reports.runs, validated(RunsQuery, dict(request.query)))

    async def _run(self, request: web.Request, _operator: Decider) -> Json:
        return await to_thread(self._reports.run, request.match_info["id"])

    async def _retry(self, request: web.Request, _operator: Decider) -> Json:
        return {"status": (await self._exchange.retry(request.match_info["id"], None)).status}

    async def _audit(self, request: web.Request, _operator: Decider) -> Json:
        return await to_thread(self._reports.audit, validated(AuditQuery, dict(request.query)))

    async def _differences(self, request: web.Request, _operator: Decider) -> Json:
        given = await read_body(request, Fingerprint)
        return {"names": given.differences(await to_thread(running_fingerprints, self._database))}

    async def _tools(self, _request: web.Request, _operator: Decider) -> Json:
        return {"tools": await self._workers.tools()}

    async def _resources(self, request: web.Request, _operator: Decider) -> Json:
        return await self._workers.output_of((await read_body(request, FilterCall)).as_job())


async def _to_the_page(_request: web.Request) -> web.Response:
    # Relative, as the page's own addresses are: a proxy may serve Sordino under a path.
    raise web.HTTPFound("../console")
