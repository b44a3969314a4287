"""Opening each model once for all configurations, and recording what it reads and writes."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import cache
from typing import Any

from adapters.models.options import ModelOptions
from adapters.models.providers import OpenedModel, open_model
from bot.cli.evaluation.outcomes import Exchange
from core.model import (
    Finish,
    Message,
    Model,
    ModelEvent,
    ModelProfile,
    ModelRequest,
    Server,
    Text,
    ToolCall,
)


class Recorder:
    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self.open = cache(self._open)

    def _open(self, options: ModelOptions) -> OpenedModel:
        opened = open_model(options)
        return replace(opened, model=_Recorded(opened.model, self.exchanges))


class _Recorded:
    def __init__(self, model: Model, exchanges: list[Exchange]) -> None:
        self._model, self._exchanges = model, exchanges

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    def profile(self) -> ModelProfile:
        return self._model.profile()

    def server(self) -> Server:
        return self._model.server()

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        exchange = Exchange(
            messages=[{"role": m.role, "content": _content(m)} for m in request.messages],
            tools=[tool.name for tool in request.tools],
            reply_schema=request.schema,
        )
        self._exchanges.append(exchange)
        began = time.monotonic()
        try:
            with closing(self._model.stream(request)) as events:
                for event in events:
                    _note(exchange, event)
                    yield event
        finally:
            exchange.seconds = round(time.monotonic() - began, 2)


def _note(exchange: Exchange, event: ModelEvent) -> None:
    match event:
        case Text():
            exchange.reply += event.delta
        case ToolCall():
            exchange.reply += _written(event)
        case Finish():
            exchange.prompt_tokens = event.prompt_tokens
            exchange.cached_tokens = event.cached_tokens
            exchange.output_tokens = event.output_tokens


def _content(message: Message) -> str:
    return message.content + "".join(map(_written, message.calls))


def _written(call: ToolCall) -> str:
    return f"{call.name}({call.arguments})"
