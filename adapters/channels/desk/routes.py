"""/v1/handoffs for operators' keys, and the same routes for the console's page."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from aiohttp import web
from pydantic import BaseModel

from adapters.channels.credentials import Caller
from adapters.channels.desk.shapes import (
    Closing,
    HandoffList,
    Joining,
    Replied,
    Replying,
    details_of,
    summary_of,
)
from adapters.channels.http import (
    console_operator,
    json_response,
    operators_key,
    raw_body,
    read_body,
)
from adapters.channels.payloads import P
from adapters.channels.spec import GatewayParts
from adapters.language.catalogues import SPOKEN
from adapters.store.desk_chat import NoSuchHandoff
from adapters.store.handoffs import Filed, Handoffs, Operator
from adapters.store.takeover import Changed, Takeover
from core.language.known import Languages

_Answer: TypeAlias = Callable[[web.Request, Caller], Awaitable[BaseModel]]
_Check: TypeAlias = Callable[[web.Request], Awaitable[Caller]]


class DeskRoutes:
    def __init__(self, gateway: GatewayParts, language: str = "en") -> None:
        self._exchange, self._credentials = gateway.exchange, gateway.credentials
        self._handoffs = Handoffs(gateway.database)
        self._takeover = Takeover(gateway.database, Languages(SPOKEN, language))

    def routes(self) -> list[web.RouteDef]:
        answers: dict[tuple[str, str], _Answer] = {
            ("GET", ""): self._list,
            ("GET", "/{id}"): self._details,
            ("POST", "/{id}/take"): self._take,
            ("POST", "/{id}/typing"): self._typing,
            ("POST", "/{id}/reply"): self._reply,
            ("POST", "/{id}/close"): self._close,
            ("POST", "/{id}/reopen"): self._reopen,
        }
        checks: dict[str, _Check] = {
            "/v1": partial(operators_key, credentials=self._credentials),
            "/console/api": partial(console_operator, credentials=self._credentials),
        }
        return [
            web.route(method, f"{root}/handoffs{path}", partial(_serve, check, answer))
            for root, check in checks.items()
            for (method, path), answer in answers.items()
        ]

    async def _list(self, _request: web.Request, _caller: Caller) -> BaseModel:
        recent = await to_thread(self._handoffs.recent)
        return HandoffList(handoffs=[summary_of(filed) for filed in recent])

    async def _details(self, request: web.Request, _caller: Caller) -> BaseModel:
        filed = await self._filed(request)
        return details_of(filed, await to_thread(self._handoffs.lines, filed))

    async def _take(self, request: web.Request, caller: Caller) -> BaseModel:
        operator = _operator(caller, await _optional_body(request, Joining))
        return await self._change(partial(self._takeover.take, request.match_info["id"], operator))

    async def _typing(self, request: web.Request, _caller: Caller) -> BaseModel:
        filed = await self._filed(request)
        await to_thread(self._exchange.announce_typing, filed)
        return summary_of(filed)

    async def _reply(self, request: web.Request, caller: Caller) -> BaseModel:
        call = await read_body(request, Replying)
        said = (_operator(caller, call), call.text.strip(), call.client_msg_id)
        reply = partial(self._takeover.reply, request.match_info["id"], *said)
        changed = await self._exchange.change_desk(reply)
        return Replied(**summary_of(changed.filed).model_dump(), run_id=changed.run_id or "")

    async def _close(self, request: web.Request, _caller: Caller) -> BaseModel:
        seen = (await _optional_body(request, Closing)).seen_through
        return await self._change(partial(self._takeover.close, request.match_info["id"], seen))

    async def _reopen(self, request: web.Request, _caller: Caller) -> BaseModel:
        return await self._change(partial(self._takeover.reopen, request.match_info["id"]))

    async def _change(self, change: Callable[[], Changed]) -> BaseModel:
        return summary_of((await self._exchange.change_desk(change)).filed)

    async def _filed(self, request: web.Request) -> Filed:
        if (filed := await to_thread(self._handoffs.one, request.match_info["id"])) is None:
            raise NoSuchHandoff
        return filed


async def _serve(check: _Check, answer: _Answer, request: web.Request) -> web.Response:
    shape = await answer(request, await check(request))
    response = json_response(shape.model_dump(by_alias=True))
    response.headers["Cache-Control"] = "no-store"
    return response


async def _optional_body(request: web.Request, shape: type[P]) -> P:
    return await read_body(request, shape) if (await raw_body(request)).strip() else shape()


def _operator(caller: Caller, given: Joining) -> Operator:
    return Operator(name=given.name or caller.name, is_own_name=bool(given.name))
