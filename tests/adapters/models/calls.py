"""Short ways to open and ask a model, for the providers' tests."""

from pathlib import Path
from typing import Any

from adapters.models.options import ModelOptions
from adapters.models.providers import OpenedModel, open_model
from core.model import Message, Model, ModelEvent, ModelRequest, Restart, Text
from core.privacy.spans import Masked


def options(**settings: Any) -> ModelOptions:
    return ModelOptions(**{"cache": Path(__file__) / "no cache", **settings})


def opened(**settings: Any) -> OpenedModel:
    return open_model(options(**settings))


def request(text: str = "hi", max_tokens: int = 50, **fields: Any) -> ModelRequest:
    return ModelRequest((Message("user", Masked(text)),), max_tokens, **fields)


def ask(model: Model, text: str = "hi", **fields: Any) -> list[ModelEvent]:
    return list(model.stream(request(text, **fields)))


def answer(model: Model, text: str = "hi", **fields: Any) -> str:
    said = ""
    for event in ask(model, text, **fields):
        if isinstance(event, Text | Restart):
            said = said + event.delta if isinstance(event, Text) else ""
    return said
