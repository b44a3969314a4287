"""All routes of the HTTP API."""

from functools import partial
from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler

from adapters.channels.api import approvals, chat, completions, insights, jobs, masking
from adapters.channels.http import with_refusals
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import ChatCall
from adapters.channels.spec import GatewayParts
from adapters.channels.static import StaticFile

OPENAPI_FILE = files("adapters.channels.api") / "openapi.json"
"""`python -m tests.openapi_file` writes it."""


def api_routes(gateway: GatewayParts) -> list[web.RouteDef]:
    return [
        web.post("/v1/chat", partial(chat.answer, gateway, ChatCall)),
        web.post("/api/v1/agent/query", partial(chat.answer, gateway, chat.Query)),
        web.post("/api/v1/agent/query/stream", partial(chat.stream, gateway)),
        web.post("/v1/files", partial(chat.upload, gateway)),
        web.get("/v1/runs/{id}", partial(chat.get_run, gateway)),
        web.get("/v1/runs/{id}/trace", partial(chat.get_trace, gateway)),
        web.post("/v1/runs/{id}/rating", partial(insights.rate_run, gateway)),
        web.get("/v1/insights", partial(insights.read, gateway)),
        web.get("/v1/approvals", partial(approvals.list_pending, gateway)),
        web.post("/v1/approvals/{id}", partial(approvals.decide, gateway)),
        web.post("/v1/mask", partial(masking.serve, gateway, "mask")),
        web.post("/v1/unmask", partial(masking.serve, gateway, "unmask")),
        web.post("/api/v1/intelligence/filter", partial(jobs.filter_resources, gateway)),
        web.post("/v1/chat/completions", _as_openai(partial(completions.complete, gateway))),
        web.get("/v1/models", _as_openai(partial(completions.list_models, gateway))),
        web.get("/v1/models/{id:.+}", _as_openai(partial(completions.get_model, gateway))),
        web.get("/openapi.json", StaticFile("openapi.json", OPENAPI_FILE.read_bytes()).serve),
    ]


def _as_openai(handler: Handler) -> Handler:
    """Its refusals take the shape of OpenAI's errors."""
    return partial(with_refusals, handler=handler, body_of=HttpError.as_openai)
